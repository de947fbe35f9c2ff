#pragma once

#include "draw/draw_list.h"
#include "render/renderer.h"

namespace mote {

// Draws whole pictures of a simulation. An emitter with no frames is left out.
class EffectRenderer {
public:
    explicit EffectRenderer(Precision precision = Precision::exact) : renderer_(precision) {}

    // Adds the start of the simulation's last tick to the afterimage. Call it before each further tick, so that the
    // afterimage depends on ticks alone and not on the frame rate. A new stage starts afresh.
    void remember(FeedbackBuffer& past, const Simulation& simulation, std::span<const EmitterFrames> frames,
                  const Stage& stage);

    void draw(const Simulation& simulation, int subtick, std::span<const EmitterFrames> frames, const Stage& stage,
              const FeedbackBuffer& past);

    [[nodiscard]] const gl::Target& picture() const { return renderer_.picture(); }
    [[nodiscard]] std::vector<glm::vec4> read_picture() const { return renderer_.read_picture(); }
    [[nodiscard]] std::span<const DrawItem> last_items() const { return draw_list_.items(); }

private:
    Moment moment_of(const Simulation& simulation, int subtick, std::span<const EmitterFrames> frames,
                     const Stage& stage);

    DrawList draw_list_;
    Renderer renderer_;
};

}  // namespace mote

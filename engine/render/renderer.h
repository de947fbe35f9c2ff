#pragma once

#include "render/bloom_pass.h"
#include "render/history_pass.h"
#include "render/particle_pass.h"
#include "render/scenery_pass.h"

namespace mote {

// The fading picture of earlier ticks. It is in 32-bit floats, since narrower ones stall before they
// reach the background.
class History {
public:
    void forget() { is_blank_ = true; }

private:
    friend class Renderer;
    gl::Target target_{GL_RGBA32F, gl::Target::Depth::with};
    Stage stage_;
    bool is_blank_ = true;
};

// Draws whole pictures with OpenGL 3.3. It needs a current context for as long as it lives.
class Renderer {
public:
    Renderer();

    // Adds the start of the simulation's last tick to the history. Call it before each further tick,
    // so that the history depends on ticks alone and not on the frame rate. A new stage starts afresh.
    void remember(History& history, const Simulation& simulation, std::span<const EmitterFrames> frames,
                  const Stage& stage);

    void draw(const Simulation& simulation, int subtick, std::span<const EmitterFrames> frames, const Stage& stage,
              const History& history);

    // The last picture: colour over the background, with coverage in alpha. Its rows run from the bottom.
    [[nodiscard]] const gl::Target& picture() const { return picture_; }
    [[nodiscard]] std::vector<glm::vec4> read_picture() const;
    [[nodiscard]] std::span<const Batch> last_batches() const { return draw_list_.batches(); }

private:
    std::span<const Batch> batches_of(const Simulation& simulation, int subtick, std::span<const EmitterFrames> frames,
                                      const Stage& stage);
    void draw_particles(const gl::Target& target, const Simulation& simulation, int subtick,
                        std::span<const EmitterFrames> frames, const Stage& stage);

    gl::Target picture_{GL_RGBA32F, gl::Target::Depth::with};
    gl::Target scene_depth_{gl::Target::no_color, gl::Target::Depth::with};
    gl::Target overdraw_{GL_R32F, gl::Target::Depth::without};
    gl::ScreenPass heat_;
    HistoryPass history_pass_;
    SceneryPass scenery_;
    ParticlePass particles_;
    BloomPass bloom_;
    DrawList draw_list_;
};

}  // namespace mote

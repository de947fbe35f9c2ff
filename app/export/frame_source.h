#pragma once

#include "render/renderer.h"
#include "sim/player.h"

namespace mote {

// Draws an effect at ever later times. It needs a current OpenGL context.
class FrameSource {
public:
    enum class Backdrop : std::uint8_t { opaque, transparent };

    // With a transparent backdrop the stage's background is not used.
    FrameSource(Simulation simulation, std::vector<EmitterFrames> frames, const Stage& stage, Backdrop backdrop);

    // `time` counts from the end of the pre-tick. Alpha is straight.
    Image frame_at(Time time);

private:
    Player player_;
    std::vector<EmitterFrames> frames_;
    Stage stage_;
    Backdrop backdrop_;
    Renderer renderer_;
    History history_;
};

}  // namespace mote

#pragma once

#include "export/alpha.h"
#include "export/monitor.h"
#include "rendering/effect_renderer.h"
#include "sim/player.h"

namespace mote {

// Draws an effect at ever later times, which count from the end of the pre-tick. It needs a current OpenGL context.
class FrameSource {
public:
    // The renderer and the monitor must outlive it.
    FrameSource(EffectRenderer& renderer, Simulation simulation, std::vector<EmitterFrames> frames, Stage stage,
                const Monitor& monitor);

    // Leaves the fading history just as drawing that time would.
    void advance_to(Time time);

    // Adds the picture at that time, by `weight`. The stage is a whole number of times as large as the exposure.
    void expose(Time time, float weight, Exposure& exposure);

private:
    EffectRenderer& renderer_;
    Player player_;
    std::vector<EmitterFrames> frames_;
    Stage stage_;
    const Monitor& monitor_;
    FeedbackBuffer afterimage_;
};

}  // namespace mote

#pragma once

#include "export/frame_source.h"
#include "export/plan.h"

namespace mote {

// The frames of a plan, with their supersampling, motion blur and cross-fade. They are quickest to get in order.
class FrameAccumulator {
public:
    // All three must outlive it.
    FrameAccumulator(const Plan& plan, EffectRenderer& renderer, const Monitor& monitor, glm::vec3 background);

    // Passes the frames before this one, so that it and those after are just what they are in the whole sequence.
    void wind_to(int frame);

    Exposure frame(int number);
    // With no cross-fade.
    Exposure plain_frame(int number);

private:
    struct Cursor {
        std::optional<FrameSource> source;
        int next_frame = 0;
    };
    FrameSource& cue(Cursor& cursor, int frame);
    void expose(Cursor& cursor, int frame, float weight, Exposure& exposure);
    [[nodiscard]] std::vector<Time> moments_of(int frame) const;

    const Plan& plan_;
    EffectRenderer& renderer_;
    const Monitor& monitor_;
    Stage stage_;
    Cursor present_;
    Cursor loop_later_;
};

}  // namespace mote

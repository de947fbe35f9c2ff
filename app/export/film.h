#pragma once

#include "export/frame_source.h"
#include "export/plan.h"

namespace mote {

// The frames of a plan, with their supersampling, motion blur and cross-fade. They are quickest to get in order.
class Film {
public:
    // All three must outlive it.
    Film(const Plan& plan, Renderer& renderer, const Monitor& monitor, glm::vec3 background);

    // Passes the frames before this one, so that it and those after are just what they are in the whole sequence.
    void wind_to(int frame);

    Exposure frame(int number);
    // With no cross-fade.
    Exposure plain_frame(int number);

private:
    struct Reel {
        std::optional<FrameSource> source;
        int next_frame = 0;
    };
    FrameSource& cue(Reel& reel, int frame);
    void expose(Reel& reel, int frame, float weight, Exposure& exposure);
    [[nodiscard]] std::vector<Time> moments_of(int frame) const;

    const Plan& plan_;
    Renderer& renderer_;
    const Monitor& monitor_;
    Stage stage_;
    Reel present_;
    Reel loop_later_;
};

}  // namespace mote

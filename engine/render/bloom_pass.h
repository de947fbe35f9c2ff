// Bloom from a pyramid of ever smaller copies of the light above a threshold.
#pragma once

#include <vector>

#include "render/gl.h"

namespace mote {

class BloomPass {
public:
    BloomPass();
    void gather(const gl::Target& picture, float threshold, float radius);
    // Adds what was gathered to whatever target is bound.
    void add(float strength, bool fades) const;

private:
    gl::ScreenPass down_;
    gl::ScreenPass up_;
    std::vector<gl::Target> levels_;
    float last_weight_ = 1;
};

}  // namespace mote

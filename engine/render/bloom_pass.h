// Bloom from a pyramid of ever smaller copies of the light above a threshold.
#pragma once

#include <vector>

#include "render/gl.h"

namespace mote {

class BloomPass {
public:
    BloomPass();
    void add_to(const gl::Target& picture, float strength, float threshold, float radius, bool fades);

private:
    gl::ScreenPass down_;
    gl::ScreenPass up_;
    std::vector<gl::Target> levels_;
};

}  // namespace mote

#pragma once

#include "render/gl.h"

namespace mote {

// The two steps of a fading history. Both draw to whatever target is bound.
class HistoryPass {
public:
    HistoryPass();
    // Keeps a share of the history, and gives the rest to the background.
    void fade(glm::vec3 background, float kept) const;
    // Lays a share of a history that was drawn on `background` over the picture.
    void lay(const gl::Target& history, glm::vec3 background, float kept) const;

private:
    gl::ScreenPass fill_;
    gl::ScreenPass lay_;
};

}  // namespace mote

#pragma once

#include "render/gl.h"
#include "render/stage.h"

namespace mote {

// Draws the props, which leave the target's coverage as it is.
class SceneryPass {
public:
    SceneryPass();
    void draw_solids(const Stage& stage) const;
    void draw_grid(const Stage& stage) const;

private:
    gl::Shader solid_;
    gl::Shader grid_;
    gl::VertexArray no_attributes_;
};

}  // namespace mote

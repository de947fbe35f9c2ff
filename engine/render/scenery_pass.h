#pragma once

#include "render/flipbook_textures.h"
#include "render/stage.h"

namespace mote {

// Draws the props, which leave the target's coverage as it is.
class SceneryPass {
public:
    SceneryPass();
    void draw_backdrop(const Stage& stage);
    void draw_solids(const Stage& stage) const;
    void draw_grid(const Stage& stage) const;

private:
    gl::Shader solid_;
    gl::Shader grid_;
    gl::ScreenPass backdrop_;
    FlipbookTextures textures_;
    gl::VertexArray no_attributes_;
};

}  // namespace mote

#pragma once

#include <map>

#include "geometry/draw_item.h"
#include "render/flipbook_textures.h"
#include "render/geometry_shader.h"
#include "render/stage.h"

namespace mote {

// A copy of the scene's depth, for soft edges.
struct SceneDepth {
    GLuint texture = 0;
    glm::ivec2 offset{0};  // from a pixel of the target to its texel
};

// Draws items into whatever target is bound.
class ParticlePass {
public:
    void draw(const DrawItem& item, const EmitterFrames& frames, const Stage& stage, const SceneDepth& scene);
    void forget_textures() { textures_ = {}; }

private:
    std::map<std::string_view, GeometryShader> shaders_;  // each is compiled when it is first needed
    FlipbookTextures textures_;
};

}  // namespace mote

#include "render/scenery_pass.h"

#include <cmath>
#include <glm/common.hpp>

namespace mote {
namespace {

constexpr GLsizei vertices_per_face = 6;

// Something that shows against the background.
glm::vec3 contrast_to(glm::vec3 background) {
    return glm::vec3(background.r + background.g + background.b > 1.5F ? 0.0F : 0.8F);
}

void place_box(const gl::Shader& shader, const Stage& stage, glm::vec3 center, glm::vec3 size, glm::vec3 color) {
    shader.use();
    shader.set("view_projection", stage.projection * stage.view);
    shader.set("center", center);
    shader.set("size", size);
    shader.set("color", color);
}

}  // namespace

SceneryPass::SceneryPass()
    : solid_("box.vert", "solid.frag"), grid_("box.vert", "ground_grid.frag"), backdrop_("backdrop.frag") {}

void SceneryPass::draw_backdrop(const Stage& stage) {
    const std::shared_ptr<const Frames>& image = stage.scenery.backdrop;
    if (!image) return;
    const glm::vec2 shown = glm::vec2(stage.size) / glm::vec2(image->width(), image->height());
    textures_.bind(0, image, false);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    gl::set_blend(gl::over, gl::keep);
    backdrop_.use();
    backdrop_.set("shown", glm::vec3(shown / glm::max(shown.x, shown.y), 0));
    backdrop_.draw();
}

void SceneryPass::draw_solids(const Stage& stage) const {
    const Scenery& scenery = stage.scenery;
    glBindVertexArray(no_attributes_);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    glDepthMask(GL_TRUE);
    gl::set_blend(gl::replace, gl::keep);
    if (scenery.solid_ground) {
        // A little below zero, so that the grid and sprites that lie on the ground do not fight with it.
        const glm::vec3 center(scenery.focus.x, -0.001F * scenery.reach, scenery.focus.z);
        const glm::vec3 tone = glm::mix(stage.background, contrast_to(stage.background), 0.14F);
        place_box(solid_, stage, center, glm::vec3(40, 0, 40) * scenery.reach, tone);
        glDrawArrays(GL_TRIANGLES, vertices_per_face, vertices_per_face);
    }
    if (scenery.cube) {
        place_box(solid_, stage, *scenery.cube, glm::vec3(1), {0.42F, 0.45F, 0.52F});
        glDrawArrays(GL_TRIANGLES, 0, 6 * vertices_per_face);
    }
}

void SceneryPass::draw_grid(const Stage& stage) const {
    const Scenery& scenery = stage.scenery;
    if (scenery.grid == Scenery::Grid::none) return;
    const bool upright = scenery.grid == Scenery::Grid::upright;
    const glm::vec3 plane = upright ? glm::vec3(1, 1, 0) : glm::vec3(1, 0, 1);
    glBindVertexArray(no_attributes_);
    glEnable(GL_DEPTH_TEST);
    glDepthMask(GL_FALSE);
    gl::set_blend(gl::over, gl::keep);
    place_box(grid_, stage, scenery.focus * plane, plane * 3.0F * scenery.reach, contrast_to(stage.background));
    grid_.set("cell", std::pow(10.0F, std::floor(std::log10(scenery.reach / 2.5F))));
    glDrawArrays(GL_TRIANGLES, (upright ? 2 : 1) * vertices_per_face, vertices_per_face);
}

}  // namespace mote

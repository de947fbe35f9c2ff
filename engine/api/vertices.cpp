// A batch as plain triangles. It places corners as the vertex shaders do, and a test compares the two pictures.
#include <glm/geometric.hpp>
#include <glm/gtc/type_ptr.hpp>
#include <glm/matrix.hpp>

#include "api/batches.h"

namespace mote::api {
namespace {

class Mesher {
public:
    Mesher(const mote_batch& batch, const mote_camera& camera, mote_vertex* vertices, std::uint32_t* indices,
           std::uint32_t first_vertex)
        : call_(from_c(batch)),
          texture_(*batch.texture),
          view_(glm::make_mat4(camera.view)),
          axes_(glm::transpose(glm::mat3(view_))),
          is_perspective_(camera.projection[15] == 0),
          vertices_(vertices),
          indices_(indices),
          first_vertex_(first_vertex) {}

    void write() {
        switch (call_.primitive) {
            case Primitive::sprites:
                for (std::size_t i = 0; i < call_.sprites.size(); ++i) add_sprite(i);
                break;
            case Primitive::ribbons:
                for (std::size_t i = 0; i < call_.ribbons.size(); ++i) add_ribbon_point(i);
                break;
            case Primitive::surface:
                for (std::size_t i = 0; i < call_.sprites.size(); ++i) add_corner(i);
                break;
        }
    }

private:
    [[nodiscard]] glm::vec3 in_view(glm::vec3 point) const { return view_ * glm::vec4(point, 1); }

    // Within a sheet it stays half a texel inside the frame, so that a neighbour is not filtered in.
    void add_vertex(glm::vec3 position, glm::vec2 uv, float frame, glm::vec4 color) {
        const glm::vec2 cells(texture_.columns, texture_.rows);
        if (cells != glm::vec2(1)) {
            const glm::vec2 inset = call_.filter == Filter::nearest
                                        ? glm::vec2(0)
                                        : cells / glm::vec2(texture_.width, texture_.height) / 2.0F;
            const auto whole = static_cast<int>(frame);
            uv = (glm::vec2(whole % texture_.columns, whole / texture_.columns) + inset + uv * (1.0F - 2.0F * inset)) /
                 cells;
        }
        color = call_.blend == Blend::custom ? glm::min(color, 1.0F) : glm::vec4(glm::vec3(color) * color.a, color.a);
        *vertices_++ = {to_c(position), uv.x, uv.y, {color.r, color.g, color.b, color.a}};
    }

    void add_quad(std::size_t corner, std::size_t across, std::size_t down) {
        for (const std::size_t step : {std::size_t{0}, across, down, down, across, across + down})
            *indices_++ = first_vertex_ + static_cast<std::uint32_t>(corner + step);
    }

    [[nodiscard]] glm::vec2 apparent_velocity(std::size_t index) const {
        const glm::vec3 moving = call_.vectors[index] * axes_;
        const glm::vec3 center = in_view(call_.sprites[index].position);
        return glm::vec2(moving) -
               (is_perspective_ ? glm::vec2(center) * moving.z / std::min(center.z, -1e-6F) : glm::vec2(0));
    }

    void add_sprite(std::size_t index) {
        const Sprite& sprite = call_.sprites[index];
        glm::vec3 right = axes_[0];
        glm::vec3 up = axes_[1];
        float stretch = 0;
        if (call_.facing == Facing::plane) {
            const glm::vec3 side = glm::cross(glm::vec3(0, 1, 0), call_.normal);
            right = glm::length(side) > 1e-4F ? glm::normalize(side) : glm::vec3(1, 0, 0);
            up = glm::cross(call_.normal, right);
        } else if (!call_.vectors.empty()) {
            const glm::vec2 moving = apparent_velocity(index);
            const bool has_direction =
                glm::length(moving) > 1e-4F * glm::length(call_.vectors[index]) + call_.rest_speed;
            const glm::vec2 ahead = has_direction ? glm::normalize(moving) : glm::vec2(0, 1);
            right = axes_ * glm::vec3(ahead.y, -ahead.x, 0);
            up = axes_ * glm::vec3(ahead, 0);
            if (call_.facing == Facing::stretch) stretch = glm::length(moving) * call_.stretch_seconds;
        }
        if (call_.facing != Facing::stretch && sprite.rotation != 0) {
            const float cos = std::cos(sprite.rotation);
            const float sin = std::sin(sprite.rotation);
            std::tie(right, up) = std::pair(right * cos + up * sin, up * cos - right * sin);
        }
        for (const glm::vec2 corner : {glm::vec2(-0.5, -0.5), {0.5, -0.5}, {-0.5, 0.5}, {0.5, 0.5}}) {
            const float rise = corner.y * sprite.size.y + (corner.y - 0.5F) * stretch;
            add_vertex(sprite.position + right * (corner.x * sprite.size.x) + up * rise,
                       {0.5F + corner.x, 0.5F - corner.y}, sprite.frame, sprite.color);
        }
        add_quad(4 * index, 1, 2);
    }

    // Between one ribbon and the next, the triangles have no area.
    void add_ribbon_point(std::size_t index) {
        const RibbonPoint& point = call_.ribbons[index];
        const glm::vec3 across =
            glm::cross(point.tangent, is_perspective_ ? axes_ * -in_view(point.position) : axes_[2]);
        const glm::vec3 width = across / std::max(glm::length(across), 1e-12F) * point.width;
        for (const float side : {-0.5F, 0.5F})
            add_vertex(point.position + width * side, {0.5F + side, point.along}, 0, point.color);
        if (index + 1 < call_.ribbons.size()) add_quad(2 * index, 1, point.joined > 0 ? 2 : 0);
    }

    // The fixed light's diffuse part is put in the colour. Highlights need a shader.
    void add_corner(std::size_t index) {
        const Sprite& corner = call_.sprites[index];
        const auto columns = static_cast<std::size_t>(call_.grid.x);
        const glm::ivec2 place(index % columns, index / columns);
        const glm::vec3 to_eye = is_perspective_ ? axes_ * -in_view(corner.position) : axes_[2];
        const glm::vec3 facing = call_.vectors[index] * (glm::dot(call_.vectors[index], to_eye) < 0 ? -1.0F : 1.0F);
        const glm::vec3 to_light = glm::normalize(glm::vec3(0, 1, 0) + axes_ * glm::vec3(-0.7, 0, 0.7));
        const float light = 0.3F + 0.85F * std::max(glm::dot(facing, to_light), 0.0F);
        add_vertex(corner.position, glm::vec2(place) / glm::vec2(call_.grid - 1), corner.frame,
                   corner.color * glm::vec4(light, light, light, 1));
        if (place.x + 1 < call_.grid.x && place.y + 1 < call_.grid.y) add_quad(index, columns, 1);
    }

    const DrawCall call_;
    const mote_texture& texture_;
    const glm::mat4 view_;
    const glm::mat3 axes_;  // the camera's right, up and back
    const bool is_perspective_;
    mote_vertex* vertices_;
    std::uint32_t* indices_;
    const std::uint32_t first_vertex_;
};

}  // namespace
}  // namespace mote::api

mote_status mote_write_vertices(const mote_batch* batch, const mote_camera* camera, mote_vertex* vertices,
                                uint32_t* indices, uint32_t first_vertex) {
    using namespace mote::api;
    if (batch == nullptr || batch->texture == nullptr || camera == nullptr || vertices == nullptr ||
        indices == nullptr || !are_finite(camera->view) || !are_finite(camera->projection))
        return MOTE_BAD_ARGUMENT;
    Mesher(*batch, *camera, vertices, indices, first_vertex).write();
    return MOTE_OK;
}

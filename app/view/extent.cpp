#include "view/extent.h"

#include <glm/common.hpp>
#include <glm/exponential.hpp>
#include <glm/geometric.hpp>
#include <numbers>

namespace mote {
namespace {

constexpr float faintest = 0.004F;

// How far from their centre the frames show anything: 1 at the middle of a side, and the root of 2 at a corner.
float visible_radius(const Frames& frames) {
    const glm::vec2 half = glm::vec2(frames.width(), frames.height()) / 2.0F;
    float radius = 0;
    for (int y = 0; y < frames.strip.height; ++y) {
        for (int x = 0; x < frames.width(); ++x) {
            if (frames.strip.at(x, y).a == 0) continue;
            const glm::vec2 middle = glm::vec2(x, y % frames.height()) + 0.5F;
            radius = std::max(radius, glm::length((glm::abs(middle - half) + 0.5F) / half));
        }
    }
    return radius > 0 ? radius : std::numbers::sqrt2_v<float>;  // premultiplied light has no alpha to go by
}

}  // namespace

Extent::Extent(const Camera& camera, double aspect) : axes_(camera.axes()) {
    sides_ = {{{0, 0, 1}}, {{0, 0, -1}}};
    const auto spread = static_cast<float>(camera.spread());
    for (const float lean : {0.0F, spread / 2, spread}) {
        if (lean > 0 && camera.orthographic) break;
        for (const float sign : {1.0F, -1.0F}) {
            sides_.push_back({{sign, 0, lean * static_cast<float>(aspect)}});
            sides_.push_back({{0, sign, lean}});
        }
    }
}

void Extent::clear() {
    for (Side& side : sides_) side.reach = -INFINITY;
}

void Extent::add_box(glm::vec3 center, glm::vec3 half) {
    for (Side& side : sides_) {
        const float reach = glm::dot(center, side.direction) + glm::dot(half, glm::abs(side.direction));
        if (reach > side.reach && std::isfinite(reach))
            side = {side.direction, reach, center + half * glm::sign(side.direction)};
    }
}

void Extent::add(std::span<const DrawItem> items, std::span<const EmitterFrames> frames) {
    for (const DrawItem& item : items) {
        const Frames* image = frames[item.emitter].sprite.get();
        if (image == nullptr) continue;
        const auto [known, is_new] = radii_.try_emplace(image);
        if (is_new) known->second = visible_radius(*image);
        item.for_each_footprint([&, radius = item.material.moves_texture()
                                                 ? std::numbers::sqrt2_v<float>
                                                 : known->second](const Footprint& footprint) {
            if (footprint.alpha <= faintest) return;
            if (footprint.is_quad()) return add_quad(footprint, radius);
            if (footprint.outline == Footprint::Outline::disc)
                return add_box(footprint.center * axes_, {footprint.size / 2.0F, 0});
            const glm::vec3 axis = footprint.normal * axes_;
            const glm::vec3 half =
                (glm::sqrt(glm::max(1.0F - axis * axis, 0.0F)) * footprint.size.x + glm::abs(axis) * footprint.size.y) /
                2.0F;
            add_box(footprint.center * axes_, half);
            if (footprint.streak != glm::vec3(0)) add_box((footprint.center + footprint.streak) * axes_, half);
        });
    }
}

void Extent::add_quad(const Footprint& quad, float visible_radius) {
    if (quad.size.x <= 0) return;
    const glm::vec3 normal = quad.outline == Footprint::Outline::flat_quad ? quad.normal * axes_ : glm::vec3(0, 0, 1);
    glm::vec3 half =
        glm::sqrt(glm::max(1.0F - normal * normal, 0.0F)) * (visible_radius * std::max(quad.size.x, quad.size.y) / 2);
    if (quad.outline == Footprint::Outline::upright_quad) half = glm::min(half, glm::vec3(quad.size / 2.0F, 0));
    add_box(quad.center * axes_, half);
    if (quad.streak != glm::vec3(0)) add_box((quad.center + quad.streak) * axes_, half);
}

std::vector<glm::vec4> Extent::outermost() const {
    std::vector<glm::vec4> points;
    for (const Side& side : sides_) {
        if (std::isfinite(side.reach)) points.emplace_back(axes_ * side.point, 0);
    }
    return points;
}

}  // namespace mote

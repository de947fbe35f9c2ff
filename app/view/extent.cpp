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

void Extent::add(std::span<const Batch> batches, std::span<const EmitterFrames> frames) {
    for (std::size_t index = 0; index < batches.size(); ++index) {
        if (!frames[index].sprite) continue;
        const Batch& batch = batches[index];
        add_sprites(batch, *frames[index].sprite);
        for (const Sprite& corner : batch.surface) add_box(corner.position * axes_, {});
        for (const RibbonPoint& point : batch.ribbons) {
            if (point.color.a > faintest) add_box(point.position * axes_, {point.width / 2, point.width / 2, 0});
        }
    }
}

void Extent::add_sprites(const Batch& batch, const Frames& frames) {
    const auto [known, is_new] = radii_.try_emplace(&frames);
    if (is_new) known->second = visible_radius(frames);
    const Geometry& geometry = batch.emitter->program->settings.geometry;
    const SignalState& signals = batch.emitter->signals;
    const glm::vec3 normal = signals.now(geometry.normal) * axes_;
    const glm::vec3 plane = glm::length(normal) > 0
                                ? glm::sqrt(glm::max(1.0F - normal * normal / glm::dot(normal, normal), 0.0F))
                                : glm::vec3(1);
    const glm::vec3 spread = geometry.facing == Facing::plane ? plane : glm::vec3(1, 1, 0);
    for (std::size_t i = 0; i < batch.sprites.size(); ++i) {
        const Sprite& sprite = batch.sprites[i];
        if (sprite.color.a <= faintest || sprite.size.x <= 0) continue;
        const glm::vec3 center = sprite.position * axes_;
        glm::vec3 half = spread * (known->second * std::max(sprite.size.x, sprite.size.y) / 2);
        if (geometry.facing == Facing::camera && sprite.rotation == 0)
            half = glm::min(half, glm::vec3(sprite.size / 2.0F, 0));
        add_box(center, half);
        if (geometry.facing == Facing::stretch)
            add_box(center - batch.velocities[i] * axes_ * (signals.now(geometry.stretch_ms) / 1000), half);
    }
}

std::vector<glm::vec4> Extent::outermost() const {
    std::vector<glm::vec4> points;
    for (const Side& side : sides_) {
        if (std::isfinite(side.reach)) points.emplace_back(axes_ * side.point, 0);
    }
    return points;
}

}  // namespace mote

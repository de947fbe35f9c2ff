#include "draw/beams.h"

#include <bit>

#include "compile/random.h"
#include "compile/sampling.h"
#include "geometry/posing.h"

namespace mote {
namespace {

using Points = std::array<glm::vec3, Beam::most_segments + 1>;

class Bolt {
public:
    Bolt(const EmitterState& emitter, const Streams& particles, std::size_t index, RibbonWriter& out)
        : signals_(emitter.signals),
          program_(*emitter.program),
          beam_(program_.settings.beam),
          sprite_(particles.sprites()[index]),
          ages_(particles.vectors(Stream::ages)[index]),
          seed_(derive_seed(std::bit_cast<std::uint32_t>(ages_.z), Draw::beam)),
          out_(out) {
        const auto turned = [&](const Controller3& vector) {
            return flat(turned_by_orientation(particles, index, signals_.now(vector)));
        };
        start_ = sprite_.position + turned(beam_.start);
        way_ = sprite_.position + turned(beam_.end) + in_ball() * signals_.now(beam_.scatter) - start_;
        bend_ = turned(beam_.bend);
        reach_ = particles.as<float>(Stream::reaches)[index];
        // A hair over, so that the first moment of a shape does not round into the one before.
        seed_ = derive_seed(seed_, static_cast<std::uint64_t>(ages_.x * signals_.now(beam_.jitter_hz) + 1e-4F));
    }

    void write() {
        const auto segments = static_cast<std::size_t>(beam_.segments);
        Points trunk{};
        stray(trunk, 0, segments, way_, signals_.now(beam_.jitter) * reach_);
        for (std::size_t k = 0; k <= segments; ++k) {
            const float t = reach_ * static_cast<float>(k) / static_cast<float>(segments);
            trunk[k] += start_ + way_ * t + bend_ * (4 * t * (1 - t));
            add(trunk[k], program_.profile[k]);
        }
        finish();
        for (std::int64_t branch = 0; branch < beam_.branches; ++branch) {
            const auto fork = static_cast<std::size_t>((0.1F + 0.65F * draw()) * static_cast<float>(segments));
            write_branch(trunk[fork], program_.profile[fork]);
        }
    }

private:
    float draw() { return static_cast<float>(unit_from(derive_seed(seed_, draws_++))); }
    [[nodiscard]] glm::vec3 flat(glm::vec3 vector) const {
        return {vector.x, vector.y, program_.lock_xy ? 0 : vector.z};
    }

    glm::vec3 in_ball() {
        for (;;) {
            const glm::vec3 point = flat(glm::vec3{draw(), draw(), draw()} * 2.0F - 1.0F);
            if (glm::dot(point, point) <= 1) return point;
        }
    }

    // At random, at most 1 long.
    glm::vec3 across(glm::vec3 way) {
        const glm::vec3 point = in_ball();
        return point - way * (glm::dot(point, way) / std::max(glm::dot(way, way), 1e-20F));
    }

    // Midpoint displacement: each halving adds kinks that are smaller by the roughness.
    void stray(Points& offsets, std::size_t from, std::size_t to, glm::vec3 way, float size) {
        if (to - from < 2 || size == 0) return;
        const std::size_t middle = (from + to) / 2;
        offsets[middle] =
            glm::mix(offsets[from], offsets[to], static_cast<float>(middle - from) / static_cast<float>(to - from)) +
            across(way) * size;
        const float smaller = std::max(size * signals_.now(beam_.roughness), 1e-20F);
        stray(offsets, from, middle, way, smaller);
        stray(offsets, middle, to, way, smaller);
    }

    void write_branch(glm::vec3 fork, glm::vec4 profile) {
        const auto segments = static_cast<std::size_t>(beam_.branch_segments());
        const float share = signals_.now(beam_.branch_length) * (0.4F + 0.6F * draw()) * reach_;
        const glm::vec3 side = across(way_);
        const glm::vec2 lean = kernels::unit_circle(
            InstructionSet::best(), signals_.now(beam_.branch_spread) * (0.5F + 0.5F * draw()) / glm::two_pi<float>());
        const glm::vec3 way =
            (way_ * lean.x + side * (lean.y * glm::length(way_) / std::max(glm::length(side), 1e-6F))) * share;
        Points offsets{};
        stray(offsets, 0, segments, way, signals_.now(beam_.jitter) * share * 1.5F);
        for (std::size_t k = 0; k <= segments; ++k) {
            const float t = static_cast<float>(k) / static_cast<float>(segments);
            add(fork + way * t + offsets[k],
                profile * glm::vec4(signals_.now(beam_.branch_width) * (1 - t), 1, 1, 1 - t * t));
        }
        finish();
    }

    void add(glm::vec3 position, glm::vec4 profile) {
        out_.add(
            {position, sprite_.size.x * profile.x, {glm::vec3(sprite_.color), sprite_.color.a * profile.w}, ages_});
    }
    void finish() { out_.finish(beam_.tile_length ? std::optional(signals_.now(*beam_.tile_length)) : std::nullopt); }

    const SignalState& signals_;
    const EmitterProgram& program_;
    const Beam& beam_;
    const Sprite& sprite_;
    glm::vec3 ages_;
    std::uint64_t seed_;
    std::uint64_t draws_ = 0;
    RibbonWriter& out_;
    glm::vec3 start_{0};
    glm::vec3 way_{0};
    glm::vec3 bend_{0};
    float reach_ = 1;
};

}  // namespace

void write_beams(const EmitterState& emitter, const Streams& particles, RibbonWriter& out) {
    for (std::size_t index = 0; index < particles.count; ++index) Bolt(emitter, particles, index, out).write();
}

}  // namespace mote

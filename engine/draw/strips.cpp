#include "draw/strips.h"

namespace mote {
namespace {

using Point = RibbonWriter::Point;

// A cubic through the middle two of four values. Its slopes go by the lengths of the three pieces between them, so that
// unevenly spaced points give no loops.
glm::vec3 on_curve(const std::array<glm::vec3, 4>& values, glm::vec3 lengths, float t) {
    const glm::vec3 leaving = (values[2] - values[0]) * (lengths[1] / std::max(lengths[0] + lengths[1], 1e-20F));
    const glm::vec3 arriving = (values[3] - values[1]) * (lengths[1] / std::max(lengths[1] + lengths[2], 1e-20F));
    return glm::mix(values[1], values[2], t * t * (3 - 2 * t)) + leaving * (t * (1 - t) * (1 - t)) -
           arriving * (t * t * (1 - t));
}

void write_piece(const std::array<Point, 4>& near, std::int64_t steps, RibbonWriter& out) {
    const std::array positions{near[0].position, near[1].position, near[2].position, near[3].position};
    const glm::vec3 lengths(glm::distance(positions[0], positions[1]), glm::distance(positions[1], positions[2]),
                            glm::distance(positions[2], positions[3]));
    const Point& from = near[1];
    const Point& to = near[2];
    out.add(from);
    for (std::int64_t step = 1; step < steps; ++step) {
        const float t = static_cast<float>(step) / static_cast<float>(steps);
        const glm::vec3 span = glm::mix(from.span, to.span, t);
        out.add({on_curve(positions, lengths, t), glm::mix(from.width, to.width, t), glm::mix(from.color, to.color, t),
                 glm::mix(from.ages, to.ages, t), span / std::max(glm::length(span), 1e-6F)});
    }
}

}  // namespace

void write_strips(const EmitterState& emitter, const Streams& particles, DepthSort& sort, RibbonWriter& out) {
    const Strip& strip = emitter.program->settings.strip;
    const auto group_of = [groups = particles.as<float>(Stream::groups)](std::size_t index) {
        return groups.empty() ? 0 : groups[index];
    };
    const std::span<const std::uint32_t> order = sort.farthest_first(particles.count, group_of);
    for (std::size_t first = 0, last = 0; first < order.size(); first = ++last) {
        while (last + 1 < order.size() && group_of(order[last + 1]) == group_of(order[first])) ++last;
        // A random offset of the texture for each point would scramble it, so a strip has none.
        const auto point = [&](std::size_t k) {
            Point own = RibbonWriter::point_of(particles, order[std::min(k, last)]);
            own.ages.z = 0;
            return own;
        };
        std::array near{point(first), point(first), point(first + 1), point(first + 2)};
        for (std::size_t k = first; k < last; ++k) {
            write_piece(near, strip.smoothing, out);
            near = {near[1], near[2], near[3], point(k + 3)};
        }
        out.add(near[1]);
        out.finish(strip.tile_length ? std::optional(emitter.signals.now(*strip.tile_length)) : std::nullopt);
    }
}

}  // namespace mote

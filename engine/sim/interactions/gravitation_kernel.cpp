// The direct sum of the pulls of many masses on a few particles.
#include "sim/interactions/gravitation.h"
#include "simd/dispatch.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sim/interactions/gravitation_kernel.cpp"
#include <hwy/foreach_target.h>

#include "sim/forces/force_input-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mote::kernels::HWY_NAMESPACE {
namespace {

HWY_INLINE glm::vec3 center_of(const Body& body) { return body.position; }
HWY_INLINE glm::vec3 center_of(const Cluster& cluster) { return cluster.center; }

// What the weight of a mass multiplies. `inverse` is 1 / (d^2 + softening^2).
HWY_INLINE Vector lever(const Body&, const Vector& offset, Float) { return offset; }

// With the quadrupole term of the softened law. Without it the errors of a flat cloud all lean one way, and add up.
HWY_INLINE Vector lever(const Cluster& cluster, const Vector& offset, Float inverse) {
    const glm::vec3 squares = cluster.squares;
    const glm::vec3 products = cluster.products;
    const Vector u = offset * inverse;
    const Vector spread{u.x * squares.x + u.y * products.x + u.z * products.z,
                        u.x * products.x + u.y * squares.y + u.z * products.y,
                        u.x * products.z + u.y * products.y + u.z * squares.z};
    return offset * (1.0F + dot(u, spread) * 7.5F - inverse * (1.5F * (squares.x + squares.y + squares.z))) -
           spread * 3.0F;
}

// Lanes are the pulled, so each one adds up its pulls in the order of the list on any instruction set.
template <bool HasDeadZone, class Mass>
void sum_pulls(std::span<const Mass> masses, const Reach& reach, PulledGroup& group) {
    const Float softening = std::max(reach.softening * reach.softening, least_square);
    const Float dead_zone = reach.range * reach.range;
    for (std::size_t i = 0; i < group.size; i += lanes) {
        const Vector place{load(&group.position[0][i]), load(&group.position[1][i]), load(&group.position[2][i])};
        Vector field{load(&group.field[0][i]), load(&group.field[1][i]), load(&group.field[2][i])};
        for (const Mass& body : masses) {
            const Vector offset = Vector(center_of(body)) - place;
            const Float square = dot(offset, offset);
            const Float distance = sqrt(square + softening);
            const Float falloff = 1.0F / ((square + softening) * distance);
            Float weight = falloff * body.mass;
            if constexpr (HasDeadZone) weight = select(square >= dead_zone, weight, 0.0F);
            field += lever(body, offset, falloff * distance) * weight;
        }
        store(&group.field[0][i], field.x);
        store(&group.field[1][i], field.y);
        store(&group.field[2][i], field.z);
    }
}

void add_cluster_pulls(std::span<const Cluster> masses, const Reach& reach, PulledGroup& group) {
    reach.range > 0 ? sum_pulls<true>(masses, reach, group) : sum_pulls<false>(masses, reach, group);
}

void add_body_pulls(std::span<const Body> masses, const Reach& reach, PulledGroup& group) {
    reach.range > 0 ? sum_pulls<true>(masses, reach, group) : sum_pulls<false>(masses, reach, group);
}

}  // namespace
}  // namespace mote::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mote::kernels {

HWY_EXPORT(add_body_pulls);
HWY_EXPORT(add_cluster_pulls);

void add_pulls(InstructionSet instructions, std::span<const Body> masses, const Reach& reach, PulledGroup& group) {
    MOTE_KERNEL(add_body_pulls, instructions)(masses, reach, group);
}

void add_pulls(InstructionSet instructions, std::span<const Cluster> masses, const Reach& reach, PulledGroup& group) {
    MOTE_KERNEL(add_cluster_pulls, instructions)(masses, reach, group);
}

}  // namespace mote::kernels
#endif

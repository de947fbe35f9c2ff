// The direct sum of the pulls of many masses on a few particles.
#include "sim/kernels/kernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sim/kernels/gravitation.cpp"
#include <hwy/foreach_target.h>

#include "sim/kernels/forces/probe-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mote::kernels::HWY_NAMESPACE {
namespace {

// Lanes are the pulled, so each one adds up its pulls in the order of the list on any instruction set.
template <bool HasDeadZone>
void sum_pulls(std::span<const Body> masses, const Reach& reach, PulledGroup& group) {
    const Float softening = std::max(reach.softening * reach.softening, least_square);
    const Float dead_zone = reach.range * reach.range;
    for (std::size_t i = 0; i < group.size; i += lanes) {
        const Vector place{load(&group.position[0][i]), load(&group.position[1][i]), load(&group.position[2][i])};
        Vector field{load(&group.field[0][i]), load(&group.field[1][i]), load(&group.field[2][i])};
        for (const Body& body : masses) {
            const Vector offset = Vector(body.position) - place;
            const Float square = dot(offset, offset);
            Float weight = inverse_square_weight(square + softening) * body.mass;
            if constexpr (HasDeadZone) weight = select(square >= dead_zone, weight, 0.0F);
            field += offset * weight;
        }
        store(&group.field[0][i], field.x);
        store(&group.field[1][i], field.y);
        store(&group.field[2][i], field.z);
    }
}

void add_all_pulls(std::span<const Body> masses, const Reach& reach, PulledGroup& group) {
    reach.range > 0 ? sum_pulls<true>(masses, reach, group) : sum_pulls<false>(masses, reach, group);
}

}  // namespace
}  // namespace mote::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mote::kernels {

HWY_EXPORT(add_all_pulls);

void add_pulls(InstructionSet instructions, std::span<const Body> masses, const Reach& reach, PulledGroup& group) {
    MOTE_KERNEL(add_all_pulls, instructions)(masses, reach, group);
}

}  // namespace mote::kernels
#endif

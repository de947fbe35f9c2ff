// A pull toward a point. What it absorbs is left to the colliders.
#if defined(MOTE_SIM_FORCES_ATTRACTOR_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef MOTE_SIM_FORCES_ATTRACTOR_INL_H
#undef MOTE_SIM_FORCES_ATTRACTOR_INL_H
#else
#define MOTE_SIM_FORCES_ATTRACTOR_INL_H
#endif

#include "sim/forces/force_input-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mote::kernels::HWY_NAMESPACE {

// What the offset to a unit mass is multiplied by to give its pull: 1 / (d^2 + softening^2)^1.5.
HWY_INLINE Float inverse_square_weight(Float softened_square) {
    return 1.0F / (softened_square * sqrt(softened_square));
}

HWY_INLINE void apply(const Attractor& force, ForceInput& input) {
    const Vector offset = input.toward(force.position);
    const Float distance = length(offset);
    Float felt = max(distance, input.now(force.min_distance));
    if (force.max_distance) felt = min(felt, input.now(*force.max_distance));
    const float softening = input.now(force.softening);
    const Float softened = max(felt * felt + softening * softening, least_square);
    // Either way, the pull fades to nothing at the centre of the softening.
    const Float weight = force.falloff == Falloff::inverse_square
                             ? inverse_square_weight(softened)
                             : sqrt(input.now(force.radius) / (softened * sqrt(softened)));
    const Float pull = weight * felt * input.now(force.strength) * input.over_life;
    input.acceleration +=
        offset * (1.0F / max(distance, 1e-12F)) * select(distance >= input.now(force.range), pull, 0.0F);
}

}  // namespace mote::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

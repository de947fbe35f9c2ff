// A swirl with the Kaufmann profile, 2 r R / (r^2 + R^2): smooth on the axis, and 1 at the radius R.
#if defined(MOTE_SIM_FORCES_VORTEX_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef MOTE_SIM_FORCES_VORTEX_INL_H
#undef MOTE_SIM_FORCES_VORTEX_INL_H
#else
#define MOTE_SIM_FORCES_VORTEX_INL_H
#endif

#include "sim/forces/force_input-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mote::kernels::HWY_NAMESPACE {

HWY_INLINE void apply(const Vortex& force, ForceInput& input) {
    const Vector axis = input.axis(force.axis);
    const Vector offset = input.toward(force.position);
    const Vector inward = offset - axis * dot(offset, axis);
    const float radius = input.now(force.radius);
    const Float weight = input.over_life * (2 * radius) / max(dot(inward, inward) + radius * radius, least_square);
    input.acceleration += (cross(inward, axis) * input.now(force.strength) + inward * input.now(force.pull)) * weight;
}

}  // namespace mote::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

// A swirl with the Kaufmann profile, 2 r R / (r^2 + R^2): smooth on the axis, and 1 at the radius R.
#if defined(MOTE_FORCES_VORTEX_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef MOTE_FORCES_VORTEX_INL_H
#undef MOTE_FORCES_VORTEX_INL_H
#else
#define MOTE_FORCES_VORTEX_INL_H
#endif

#include "sim/kernels/forces/probe-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mote::kernels::HWY_NAMESPACE {

HWY_INLINE void apply(const Vortex& force, Probe& probe) {
    const Vector axis = probe.axis(force.axis);
    const Vector offset = probe.toward(force.position);
    const Vector inward = offset - axis * dot(offset, axis);
    const float radius = probe.now(force.radius);
    const Float weight = probe.over_life * (2 * radius) / max(dot(inward, inward) + radius * radius, least_square);
    probe.acceleration += (cross(inward, axis) * probe.now(force.strength) + inward * probe.now(force.pull)) * weight;
}

}  // namespace mote::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

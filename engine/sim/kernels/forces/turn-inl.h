// A rotation of the velocity, as the acceleration that brings it about over the step.
#if defined(MOTE_FORCES_TURN_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef MOTE_FORCES_TURN_INL_H
#undef MOTE_FORCES_TURN_INL_H
#else
#define MOTE_FORCES_TURN_INL_H
#endif

#include "sim/kernels/forces/probe-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mote::kernels::HWY_NAMESPACE {

HWY_INLINE void apply(const Turn& force, Probe& probe) {
    const Vector axis = probe.axis(force.axis);
    const Float turns = probe.seconds * probe.over_life * (probe.now(force.rate) / full_turn);
    probe.acceleration += probe.to_gain(change_from_turning(probe.velocity, axis, turns));
}

}  // namespace mote::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

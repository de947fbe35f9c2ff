// A rotation of the velocity, as the acceleration that brings it about over the step.
#if defined(MOTE_SIM_FORCES_TURN_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef MOTE_SIM_FORCES_TURN_INL_H
#undef MOTE_SIM_FORCES_TURN_INL_H
#else
#define MOTE_SIM_FORCES_TURN_INL_H
#endif

#include "sim/forces/force_input-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mote::kernels::HWY_NAMESPACE {

HWY_INLINE void apply(const Turn& force, ForceInput& input) {
    const Vector axis = input.axis(force.axis);
    const Float turns = input.seconds * input.over_life * (input.now(force.rate) / full_turn);
    input.acceleration += input.to_gain(change_from_turning(input.velocity, axis, turns));
}

}  // namespace mote::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

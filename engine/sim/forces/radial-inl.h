// Radial and tangential acceleration about the place that each particle came from.
#if defined(MOTE_SIM_FORCES_RADIAL_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef MOTE_SIM_FORCES_RADIAL_INL_H
#undef MOTE_SIM_FORCES_RADIAL_INL_H
#else
#define MOTE_SIM_FORCES_RADIAL_INL_H
#endif

#include "sim/forces/force_input-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mote::kernels::HWY_NAMESPACE {

HWY_INLINE void apply(const Radial& force, ForceInput& input) {
    const EmitterState& emitter = input.emitter;
    const Vector offset = input.position - input.memory(force);
    const Vector outward = normalized(input.is_flat() ? flattened(offset) : offset, {});
    const Vector onward = normalized(cross(input.axis(force.axis), outward), {});
    input.acceleration += (outward * ParticleAttribute(emitter, force.outward)[input.index] +
                           onward * ParticleAttribute(emitter, force.around)[input.index]) *
                          input.over_life;
}

}  // namespace mote::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

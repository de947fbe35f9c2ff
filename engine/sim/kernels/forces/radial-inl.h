// Radial and tangential acceleration about the place that each particle came from.
#if defined(MOTE_FORCES_RADIAL_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef MOTE_FORCES_RADIAL_INL_H
#undef MOTE_FORCES_RADIAL_INL_H
#else
#define MOTE_FORCES_RADIAL_INL_H
#endif

#include "sim/kernels/forces/probe-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mote::kernels::HWY_NAMESPACE {

HWY_INLINE void apply(const Radial& force, Probe& probe) {
    const EmitterState& emitter = probe.emitter;
    const Vector offset = probe.position - load_vector(emitter.pool, emitter.program->layout.home, probe.index);
    const Vector outward = normalized(probe.is_flat() ? flattened(offset) : offset, {});
    const Vector onward = normalized(cross(probe.axis(force.axis), outward), {});
    probe.acceleration +=
        (outward * Kept(emitter, force.outward)[probe.index] + onward * Kept(emitter, force.around)[probe.index]) *
        probe.over_life;
}

}  // namespace mote::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

// All the forces that an emitter can have. Those between particles were found before anything moved, and
// wait in columns.
#if defined(MOTE_FORCES_ALL_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef MOTE_FORCES_ALL_INL_H
#undef MOTE_FORCES_ALL_INL_H
#else
#define MOTE_FORCES_ALL_INL_H
#endif

#include "sim/kernels/forces/attractor-inl.h"
#include "sim/kernels/forces/flow-inl.h"
#include "sim/kernels/forces/radial-inl.h"
#include "sim/kernels/forces/turn-inl.h"
#include "sim/kernels/forces/vortex-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mote::kernels::HWY_NAMESPACE {

HWY_INLINE void apply(const MutualGravity& force, Probe& probe) {
    if (!force.is_pulled) return;
    const Vector field = load_vector(probe.emitter.pool, probe.emitter.program->layout.gravitation, probe.index);
    probe.acceleration += field * (probe.over_life * probe.now(force.strength));
}

HWY_INLINE void apply(const Flock& force, Probe& probe) {
    const Vector steering = load_vector(probe.emitter.pool, probe.emitter.program->layout.steering, probe.index);
    const Vector seeking = normalized(probe.toward(force.goal), {}) * probe.now(force.goal_strength);
    probe.acceleration += (steering + seeking) * probe.over_life;

    const Vector unlimited = probe.velocity + probe.acceleration * probe.seconds;
    const Float speed = length(unlimited);
    const Float allowed = clamp(speed, probe.now(force.min_speed), probe.now(force.max_speed));
    const Vector heading = normalized(unlimited, glm::vec3(1, 0, 0));
    probe.acceleration += probe.to_gain(heading * ((allowed - speed) * clamp(probe.over_life, 0.0F, 1.0F)));
}

// A force overloads this if it has much to work out that is the same for all particles.
template <class Settings>
HWY_INLINE Settings& prepared(Settings& settings, const EmitterState& /*emitter*/, std::size_t /*force*/) {
    return settings;  // NOLINT(bugprone-return-const-ref-from-parameter): no temporary can be bound
}

// Adds a prepared force, at a strength from its curve over life.
HWY_INLINE void feel(const auto& force, const Spline& over_life, Float life, Probe& probe) {
    constexpr float most = 1e8F;  // more than reaches the top speed in a tick
    probe.over_life = over_life.is_on() ? evaluate(over_life, life) : 1.0F;
    apply(force, probe);
    const Vector& sum = probe.acceleration;
    probe.acceleration = {clamp(sum.x, -most, most), clamp(sum.y, -most, most),
                          probe.is_flat() ? Float() : clamp(sum.z, -most, most)};
}

}  // namespace mote::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

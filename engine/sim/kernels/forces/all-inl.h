// Adds up the forces of an emitter. Those between particles were found before anything moved, and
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

inline void apply(const MutualGravity& force, Probe& probe) {
    if (!force.is_pulled) return;
    const Vector field = load_vector(probe.emitter.pool, probe.emitter.program->layout.gravitation, probe.index);
    probe.acceleration += field * (probe.over_life * probe.now(force.strength));
}

inline void apply(const Flock& force, Probe& probe) {
    const Vector steering = load_vector(probe.emitter.pool, probe.emitter.program->layout.steering, probe.index);
    const Vector seeking = normalized(probe.toward(force.goal), {}) * probe.now(force.goal_strength);
    probe.acceleration += (steering + seeking) * probe.over_life;

    const Vector unlimited = probe.velocity + probe.acceleration * probe.seconds;
    const Float speed = length(unlimited);
    const Float allowed = clamp(speed, probe.now(force.min_speed), probe.now(force.max_speed));
    const Vector heading = normalized(unlimited, glm::vec3(1, 0, 0));
    probe.acceleration += probe.to_gain(heading * ((allowed - speed) * clamp(probe.over_life, 0.0F, 1.0F)));
}

// Gravity and all the forces, for a step of `seconds` that is `life` of the way through life.
inline Vector total_acceleration(const EmitterState& emitter, const Tick& tick, std::size_t index,
                                 const Vector& position, const Vector& velocity, Float seconds, Float life) {
    constexpr float most = 1e8F;  // more than reaches the top speed in a tick
    const EmitterProgram& program = *emitter.program;
    Probe probe{emitter, tick, index, position + velocity * (seconds * 0.5F), velocity, seconds, emitter.gravity()};
    for (const Force& force : program.settings.forces) {
        probe.over_life = evaluate(program.splines.forces[probe.force], life);
        std::visit([&](const auto& settings) HWY_ATTR { apply(settings, probe); }, force);
        const Vector& sum = probe.acceleration;
        probe.acceleration = {clamp(sum.x, -most, most), clamp(sum.y, -most, most),
                              program.lock_xy ? Float() : clamp(sum.z, -most, most)};
        ++probe.force;
    }
    return probe.acceleration;
}

}  // namespace mote::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

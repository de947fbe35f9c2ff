// All the forces that an emitter can have. Those between particles were found before anything moved, and
// wait in columns.
#if defined(MOTE_SIM_FORCES_ALL_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef MOTE_SIM_FORCES_ALL_INL_H
#undef MOTE_SIM_FORCES_ALL_INL_H
#else
#define MOTE_SIM_FORCES_ALL_INL_H
#endif

#include "sim/forces/attractor-inl.h"
#include "sim/forces/flow-inl.h"
#include "sim/forces/radial-inl.h"
#include "sim/forces/turn-inl.h"
#include "sim/forces/vortex-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mote::kernels::HWY_NAMESPACE {

HWY_INLINE void apply(const MutualGravity& force, ForceInput& input) {
    if (!force.is_pulled) return;
    const Vector field = input.memory(force);
    input.acceleration += field * (input.over_life * input.now(force.strength));
}

HWY_INLINE void apply(const Flock& force, ForceInput& input) {
    const Vector steering = input.memory(force);
    const Vector seeking = normalized(input.toward(force.goal), {}) * input.now(force.goal_strength);
    input.acceleration += (steering + seeking) * input.over_life;

    const Vector unlimited = input.velocity + input.acceleration * input.seconds;
    const Float speed = length(unlimited);
    const Float allowed = clamp(speed, input.now(force.min_speed), input.now(force.max_speed));
    const Vector heading = normalized(unlimited, glm::vec3(1, 0, 0));
    input.acceleration += input.to_gain(heading * ((allowed - speed) * clamp(input.over_life, 0.0F, 1.0F)));
}

// A force overloads this if it has much to work out that is the same for all particles.
template <class Settings>
HWY_INLINE Settings& prepared(Settings& settings, const EmitterState& /*emitter*/, std::size_t /*force*/) {
    return settings;  // NOLINT(bugprone-return-const-ref-from-parameter): no temporary can be bound
}

// Adds a prepared force, at a strength from its curve over life.
HWY_INLINE void feel(const auto& force, const Spline& over_life, Float life, ForceInput& input) {
    constexpr float most = 1e8F;  // more than reaches the top speed in a tick
    input.over_life = over_life.is_on() ? evaluate(over_life, life) : 1.0F;
    apply(force, input);
    const Vector& sum = input.acceleration;
    input.acceleration = {clamp(sum.x, -most, most), clamp(sum.y, -most, most),
                          input.is_flat() ? Float() : clamp(sum.z, -most, most)};
}

}  // namespace mote::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

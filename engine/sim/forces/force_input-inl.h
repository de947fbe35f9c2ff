// What a force is given, and what it adds to.
#if defined(MOTE_SIM_FORCES_FORCE_INPUT_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef MOTE_SIM_FORCES_FORCE_INPUT_INL_H
#undef MOTE_SIM_FORCES_FORCE_INPUT_INL_H
#else
#define MOTE_SIM_FORCES_FORCE_INPUT_INL_H
#endif

#include "sim/state/particles-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mote::kernels::HWY_NAMESPACE {

// A vector of particles, as forces see them.
struct ForceInput {
    // For a step of `duration` from where the pool has them.
    HWY_INLINE ForceInput(const EmitterState& state, const Tick& now, std::size_t first, Float duration,
                          const Vector& so_far)
        : emitter(state),
          tick(now),
          index(first),
          velocity(load_vector(state.pool, Layout::velocity, first)),
          position(load_vector(state.pool, Layout::position, first) + velocity * (duration * 0.5F)),
          seconds(duration),
          acceleration(so_far) {}

    const EmitterState& emitter;
    const Tick& tick;
    std::size_t index;
    Vector velocity;  // at the start of the step
    Vector position;  // at its middle, which makes the integrator leapfrog
    Float seconds;
    Vector acceleration;  // gravity and the forces so far

    Float over_life = 1.0F;  // of the force in hand

    [[nodiscard]] HWY_INLINE float now(const Controller& controller) const { return emitter.signals.now(controller); }
    [[nodiscard]] HWY_INLINE bool is_flat() const { return emitter.program->lock_xy; }

    [[nodiscard]] HWY_INLINE Vector memory(const HasMemory auto& force) const {
        return load_vector(emitter.pool, emitter.program->memory_column(force), index);
    }

    // From the particle to a place that is relative to the effect.
    [[nodiscard]] HWY_INLINE Vector toward(const Controller3& place) const {
        const glm::vec3 effect = emitter.program->is_local() ? glm::vec3(0) : tick.position_at(subticks_per_tick / 2);
        const Vector offset = Vector(emitter.turned(place) + effect) - position;
        return is_flat() ? flattened(offset) : offset;
    }

    [[nodiscard]] HWY_INLINE Vector axis(const Controller3& direction) const { return axis_of(emitter, direction); }

    // The acceleration that changes the velocity by this much over the step.
    [[nodiscard]] HWY_INLINE Vector to_gain(const Vector& change) const {
        return change * (1.0F / max(seconds, 1e-9F));
    }
};

// The least square of a distance that is divided by, so that coincident points give finite results.
inline constexpr float least_square = 1e-12F;

}  // namespace mote::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

// What a force is given, and what it adds to.
#if defined(MOTE_FORCES_PROBE_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef MOTE_FORCES_PROBE_INL_H
#undef MOTE_FORCES_PROBE_INL_H
#else
#define MOTE_FORCES_PROBE_INL_H
#endif

#include "sim/kernels/particles-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mote::kernels::HWY_NAMESPACE {

// A vector of particles, as forces see them.
struct Probe {
    const EmitterState& emitter;
    const Tick& tick;
    std::size_t index;
    Vector position;  // at the middle of the step, which makes the integrator leapfrog
    Vector velocity;  // at its start
    Float seconds;
    Vector acceleration;  // gravity and the forces so far

    // Of the force in hand.
    std::size_t force = 0;
    Float over_life = 1.0F;

    [[nodiscard]] HWY_INLINE float now(const Controller& controller) const { return emitter.signals.now(controller); }
    [[nodiscard]] HWY_INLINE bool is_flat() const { return emitter.program->lock_xy; }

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

// What the offset to a unit mass is multiplied by to give its pull: 1 / (d^2 + softening^2)^1.5.
HWY_INLINE Float inverse_square_weight(Float softened_square) {
    return 1.0F / (softened_square * sqrt(softened_square));
}

}  // namespace mote::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

// Reading and writing the columns of a pool, a vector of particles at a time.
#if defined(MOTE_PARTICLES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef MOTE_PARTICLES_INL_H
#undef MOTE_PARTICLES_INL_H
#else
#define MOTE_PARTICLES_INL_H
#endif

#include "sim/emitter_state.h"
#include "sim/kernels/signals-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mote::kernels::HWY_NAMESPACE {

HWY_INLINE Vector load_vector(const Pool& pool, int column, std::size_t index) {
    return {load(pool.floats(column) + index), load(pool.floats(column + 1) + index),
            load(pool.floats(column + 2) + index)};
}

HWY_INLINE void store_vector(Pool& pool, int column, std::size_t index, const Vector& value) {
    store(pool.floats(column) + index, value.x);
    store(pool.floats(column + 1) + index, value.y);
    store(pool.floats(column + 2) + index, value.z);
}

// A controller that is kept from birth: a column if it varies, and else one number for all.
class Kept {
public:
    HWY_INLINE Kept(const EmitterState& emitter, const Controller& controller)
        : constant_(static_cast<float>(controller.base.number)),
          column_(controller.signal.value < 0
                      ? nullptr
                      : emitter.pool.floats(emitter.signals.signal(controller.signal.value).column)) {}

    HWY_INLINE explicit Kept(float constant) : constant_(constant), column_(nullptr) {}

    HWY_INLINE Float operator[](std::size_t index) const {
        return column_ != nullptr ? load(column_ + index) : Float(constant_);
    }

private:
    float constant_;
    const float* column_;
};

// Times of birth and death, counted from the start of one tick.
struct Span {
    HWY_INLINE Span(const Pool& pool, std::int64_t tick, std::size_t index)
        : birth_tick(load(pool.words(Layout::birth_tick) + index) - static_cast<std::uint32_t>(tick)),
          death_tick(load(pool.words(Layout::death_tick) + index) - static_cast<std::uint32_t>(tick)),
          subticks(load(pool.words(Layout::subticks) + index)) {}

    // In subticks. They are exact within 300 ticks, so comparing them with a time in this tick is exact.
    [[nodiscard]] HWY_INLINE Float birth() const {
        return to_float(birth_tick) * float{subticks_per_tick} + to_float(subticks & low_half);
    }
    [[nodiscard]] HWY_INLINE Float death() const {
        return to_float(death_tick) * float{subticks_per_tick} + to_float(shift_right<16>(subticks));
    }
    [[nodiscard]] HWY_INLINE Mask is_alive_at(Float subtick) const {
        return (birth() <= subtick) & (subtick < death());
    }

    // The part of this tick that the particle lives through.
    [[nodiscard]] HWY_INLINE Float enters() const { return max(birth(), 0.0F); }
    [[nodiscard]] HWY_INLINE Float leaves() const { return clamp(death(), 0.0F, float{subticks_per_tick}); }

    Word birth_tick;
    Word death_tick;
    Word subticks;
};

HWY_INLINE Float ms_of(Float subticks) { return subticks / float{subticks_per_ms}; }
HWY_INLINE Float seconds_of(Float subticks) { return subticks / float{subticks_per_second}; }

// How far through its life a particle is, from 0 to 1. An endless particle stays at 0.
class Ageing {
public:
    HWY_INLINE explicit Ageing(const EmitterState& emitter)
        : lifetime_ms_(emitter.program->settings.life.lifetime_ms
                           ? Kept(emitter, *emitter.program->settings.life.lifetime_ms)
                           : Kept(INFINITY)) {}

    [[nodiscard]] HWY_INLINE Float lifetime_ms(std::size_t index) const { return lifetime_ms_[index]; }
    [[nodiscard]] HWY_INLINE Float share(Float age_subticks, std::size_t index) const {
        return clamp(age_subticks / max(lifetime_ms(index) * float{subticks_per_ms}, 1.0F), 0.0F, 1.0F);
    }

private:
    Kept lifetime_ms_;
};

// What the curves over life do to motion: the particle moves at velocity * speed + added.
struct Steering {
    HWY_INLINE Steering() : speed(1.0F) {}
    HWY_INLINE Steering(const EmitterProgram& program, Float life)
        : speed(evaluate(program.splines.speed, life)),
          added(evaluate(program.splines.added_velocity[0], life, 0),
                evaluate(program.splines.added_velocity[1], life, 0),
                program.lock_xy ? Float() : evaluate(program.splines.added_velocity[2], life, 0)) {}

    [[nodiscard]] HWY_INLINE Vector applied_to(const Vector& velocity) const { return velocity * speed + added; }

    Float speed;
    Vector added;
};

}  // namespace mote::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

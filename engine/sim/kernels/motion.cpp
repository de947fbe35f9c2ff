// Takes particles to the end of a tick.
#include <glm/common.hpp>
#include <glm/vector_relational.hpp>

#include "sim/kernels/kernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sim/kernels/motion.cpp"
#include <hwy/foreach_target.h>

#include "sim/kernels/forces/all-inl.h"
#include "sim/kernels/step-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mote::kernels::HWY_NAMESPACE {
namespace {

constexpr float whole_tick = subticks_per_tick;

// The hot loop: gravity and damping alone. The dead fly on with the living, which is cheaper than
// telling them apart, and lets drawing step back to before their deaths.
template <bool Newborn, bool Capped>
std::size_t fly_freely(EmitterState& emitter, const Tick& tick, IndexRange range) {
    Pool& pool = emitter.pool;
    const Vector gravity = emitter.gravity();
    const Vector damping = emitter.signals.now(emitter.program->settings.physics.damping);
    const Flight for_a_tick(damping, seconds_of(Float(whole_tick)));
    const Word now = static_cast<std::uint32_t>(tick.number);

    // Held in locals, since a store might otherwise be taken to change the pool's own pointers.
    float* const x = pool.floats(Layout::position);
    float* const y = pool.floats(Layout::position + 1);
    float* const z = pool.floats(Layout::position + 2);
    float* const vx = pool.floats(Layout::velocity);
    float* const vy = pool.floats(Layout::velocity + 1);
    float* const vz = pool.floats(Layout::velocity + 2);
    const std::uint32_t* const death_ticks = pool.words(Layout::death_tick);
    const std::uint32_t* const subticks = pool.words(Layout::subticks);

    Word tally;
    Mask survives = everywhere(false);
    std::size_t i = range.begin;
    for (; i < range.end; i += lanes) {
        Motion motion{{load(x + i), load(y + i), load(z + i)}, {load(vx + i), load(vy + i), load(vz + i)}};
        if constexpr (Newborn) {
            motion =
                Flight(damping, seconds_of(whole_tick - to_float(load(subticks + i) & low_half))).from(motion, gravity);
        } else {
            motion = for_a_tick.from<Capped>(motion, gravity);
        }
        store(x + i, motion.position.x);
        store(y + i, motion.position.y);
        store(z + i, motion.position.z);
        store(vx + i, motion.velocity.x);
        store(vy + i, motion.velocity.y);
        store(vz + i, motion.velocity.z);
        survives = load(death_ticks + i) - now > 0U;
        tally = tally - all_bits(survives);
    }
    return sum_of(tally) - count_of(survives & !first_lanes(range.end + lanes - i));  // less the padding
}

// Notes kills and impacts in their columns. Returns the tick of death, counted from this one.
Word record_collisions(EmitterState& emitter, const Tick& tick, std::size_t index, const Span& span, const Step& step) {
    Pool& pool = emitter.pool;
    const Layout& layout = emitter.program->layout;
    const auto subtick_before_end = [&](Float seconds) HWY_ATTR {
        return to_word(
            clamp(round(span.leaves() - seconds * float{subticks_per_second}), span.enters(), span.leaves()));
    };
    if (layout.impact != Layout::absent) {
        const Word replaced = load(pool.words(layout.events) + index) & replaced_flag;
        const Word impact = subtick_before_end(step.impact_seconds_left) | collided_flag;
        store(pool.words(layout.events) + index, replaced | select(step.collided, impact, 0U));
        store_vector(pool, layout.impact, index, step.impact.position);
        store_vector(pool, layout.impact + 3, index, step.impact.velocity);
    }
    if (!any(step.killed)) return span.death_tick;
    const Word death_tick = select(step.killed, 0U, span.death_tick);
    const Word subticks = (span.subticks & low_half) | shift_left<16>(subtick_before_end(step.seconds_left));
    store(pool.words(Layout::death_tick) + index, death_tick + static_cast<std::uint32_t>(tick.number));
    store(pool.words(Layout::subticks) + index, select(step.killed, subticks, span.subticks));
    return death_tick;
}

// Turns the velocity itself, so that bounces and children follow the heading.
void follow_heading(EmitterState& emitter, const Course& course, Float since_birth, Mask flying, std::size_t index) {
    const Layout& layout = emitter.program->layout;
    Pool& pool = emitter.pool;
    const Float before = load(pool.floats(layout.heading) + index);
    const Float now = select(flying, course.heading(since_birth, index), before);
    store(pool.floats(layout.heading) + index, now);
    for (const int column : {Layout::velocity, layout.aim}) {
        if (column == Layout::absent) continue;
        const Vector vector = load_vector(pool, column, index);
        store_vector(pool, column, index, select(flying, course.turned(vector, now - before), vector));
    }
}

// Everything else. A particle moves only while it lives, so it ends the tick where it died.
std::size_t fly_tracked(EmitterState& emitter, const Tick& tick, IndexRange range) {
    const EmitterProgram& program = *emitter.program;
    const Emitter& settings = program.settings;
    Pool& pool = emitter.pool;
    const Vector gravity = emitter.gravity();
    const Vector damping = emitter.signals.now(settings.physics.damping);
    const Flight for_a_tick(damping, seconds_of(Float(whole_tick)));
    const bool has_own_damping = !settings.physics.particle_damping.is(0);
    const Kept own_damping(emitter, settings.physics.particle_damping);
    const Ageing ageing(emitter);
    const Course course(emitter);
    const bool is_steered = program.is_steered();

    Flight own_flight = for_a_tick;
    Obstacles room;
    const std::span<const Obstacle> obstacles = place_obstacles(emitter, tick, room);

    std::size_t survivors = 0;
    for (std::size_t i = range.begin; i < range.end; i += lanes) {
        const Span span(pool, tick.number, i);
        const Float subticks = max(span.leaves() - span.enters(), 0.0F);
        const Mask flying = first_lanes(range.end - i) & (subticks > 0.0F);
        const Float since_birth = span.enters() + subticks * 0.5F - span.birth();
        if (program.layout.heading != Layout::absent) follow_heading(emitter, course, since_birth, flying, i);
        const Motion start{load_vector(pool, Layout::position, i), load_vector(pool, Layout::velocity, i)};

        Step step;
        step.motion = start;
        step.acceleration = gravity;
        step.damping = damping;
        step.seconds_left = seconds_of(subticks);
        if (has_own_damping) step.damping += Vector(own_damping[i], own_damping[i], own_damping[i]);
        const Float life = ageing.share(since_birth, i);
        if (is_steered) step.steering = course.steering(since_birth, step.seconds_left, i);
        if (!settings.forces.empty()) {
            step.acceleration =
                total_acceleration(emitter, tick, i, start.position, start.velocity, step.seconds_left, life);
        }
        const bool is_uniform = !has_own_damping && !any(flying & (subticks < whole_tick));
        if (!is_uniform) own_flight = Flight(step.damping, step.seconds_left);
        const Flight& flight = is_uniform ? for_a_tick : own_flight;

        Word death_tick = span.death_tick;
        if (obstacles.empty()) {
            step.motion = step.flown(flight);
        } else {
            step.fly_among(obstacles, flight, flying);
            death_tick = record_collisions(emitter, tick, i, span, step);
        }
        store_vector(pool, program.layout.previous, i, start.position);
        store_vector(pool, Layout::position, i, select(flying, step.motion.position, start.position));
        store_vector(pool, Layout::velocity, i, select(flying, step.motion.velocity, start.velocity));
        survivors += count_of(first_lanes(range.end - i) & (death_tick > 0U));
    }
    return survivors;
}

std::size_t move_block(EmitterState& emitter, const Tick& tick, IndexRange range) {
    if (emitter.program->is_tracked()) return fly_tracked(emitter, tick, range);
    const bool newborn = emitter.pool.birth(range.begin, tick.number) >= 0;
    if (newborn) return fly_freely<true, true>(emitter, tick, range);
    // Nothing can pass the top speed if its terminal speed is well under that.
    const glm::vec3 damping = emitter.signals.now(emitter.program->settings.physics.damping);
    const bool stays_slow = glm::all(glm::lessThanEqual(glm::abs(emitter.gravity()), damping * (top_speed / 2)));
    return stays_slow ? fly_freely<false, false>(emitter, tick, range) : fly_freely<false, true>(emitter, tick, range);
}

}  // namespace
}  // namespace mote::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mote::kernels {

HWY_EXPORT(move_block);

std::size_t move(EmitterState& emitter, const Tick& tick, IndexRange range) {
    return MOTE_KERNEL(move_block, tick.machine.instructions)(emitter, tick, range);
}

}  // namespace mote::kernels
#endif

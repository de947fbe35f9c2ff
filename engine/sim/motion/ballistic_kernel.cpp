// Takes particles that feel only gravity and damping to the end of a tick.
#include <glm/common.hpp>
#include <glm/vector_relational.hpp>
#include "sim/motion/motion.h"
#include "simd/dispatch.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sim/motion/ballistic_kernel.cpp"
#include <hwy/foreach_target.h>

#include "sim/motion/flight-inl.h"
#include "sim/state/particles-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mote::kernels::HWY_NAMESPACE {
namespace {

constexpr float whole_tick = subticks_per_tick;

// The hot loop. The dead fly on with the living, which is cheaper than
// telling them apart, and lets drawing step back to before their deaths.
template <bool Newborn, bool Capped>
std::size_t fly_freely(EmitterState& emitter, const Tick& tick, IndexRange range) {
    Pool& pool = emitter.pool;
    const Vector gravity = emitter.gravity();
    const Vector damping = emitter.signals.now(emitter.program->settings.physics.damping);
    const Flight for_a_tick(damping, seconds_of(Float(whole_tick)));
    const Word now = static_cast<std::uint32_t>(tick.number);

    const Triple position = triple_of(pool, Layout::position);
    const Triple velocity = triple_of(pool, Layout::velocity);
    const std::uint32_t* const death_ticks = pool.words(Layout::death_tick);
    const std::uint32_t* const subticks = pool.words(Layout::subticks);

    Word tally;
    Mask survives = everywhere(false);
    std::size_t i = range.begin;
    for (; i < range.end; i += lanes) {
        survives = load(death_ticks + i) - now > 0U;
        tally = tally - all_bits(survives);
        Motion motion{position.at(i), velocity.at(i)};
        if constexpr (Newborn) {
            motion =
                Flight(damping, seconds_of(whole_tick - to_float(load(subticks + i) & low_half))).from(motion, gravity);
        } else {
            motion = for_a_tick.from<Capped>(motion, gravity);
        }
        position.store(i, motion.position);
        velocity.store(i, motion.velocity);
    }
    return sum_of(tally) - count_of(survives & !first_lanes(range.end + lanes - i));  // less the padding
}

std::size_t move_free_block(EmitterState& emitter, const Tick& tick, IndexRange range) {
    // Nothing can pass the top speed if its terminal speed is well under that.
    const glm::vec3 damping = emitter.signals.now(emitter.program->settings.physics.damping);
    const bool stays_slow = glm::all(glm::lessThanEqual(glm::abs(emitter.gravity()), damping * (top_speed / 2)));
    return stays_slow ? fly_freely<false, false>(emitter, tick, range) : fly_freely<false, true>(emitter, tick, range);
}

std::size_t move_newborn_block(EmitterState& emitter, const Tick& tick, IndexRange range) {
    return fly_freely<true, true>(emitter, tick, range);
}

}  // namespace
}  // namespace mote::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mote::kernels {

HWY_EXPORT(move_free_block);
HWY_EXPORT(move_newborn_block);

std::size_t move_ballistic(EmitterState& emitter, const Tick& tick, IndexRange range) {
    return MOTE_KERNEL(move_free_block, tick.machine.instructions)(emitter, tick, range);
}

std::size_t move_newborn_ballistic(EmitterState& emitter, const Tick& tick, IndexRange range) {
    return MOTE_KERNEL(move_newborn_block, tick.machine.instructions)(emitter, tick, range);
}

}  // namespace mote::kernels
#endif

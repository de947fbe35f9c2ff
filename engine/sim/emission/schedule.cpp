#include "sim/emission/schedule.h"

#include <algorithm>
#include <glm/geometric.hpp>

#include "compile/random.h"
#include "compile/timing.h"
#include "sim/emission/duration.h"
#include "sim/emission/offset_travel.h"

namespace mote {
namespace {

// Rates are counted in billionths of a hertz, and particles in millionths.
constexpr std::int64_t rate_steps = 1'000'000'000;
constexpr std::int64_t one_emission = rate_steps * ticks_per_second;
constexpr std::int64_t one_particle = 1'000'000;

// `now` is the start of the tick, counted from the end of the delay.
void plan_burst(const Burst& burst, const Life& life, double count, Time now, Time loop, std::uint64_t seed,
                std::vector<SpawnBatch>& batches) {
    const auto particles = static_cast<std::uint64_t>(std::llround(count));
    if (particles == 0) return;
    const Time cycle = or_never(life.cycle_ms);
    const Time every = time_from_ms(burst.every_ms);
    const Time from = now - time_from_ms(burst.at_ms);
    const Time to = from + subticks_per_tick;
    for (std::int64_t lap = std::max<std::int64_t>(0, floor_divide(from, cycle)); lap * cycle < to; ++lap) {
        const Time lap_start = lap * cycle;
        const std::int64_t first = std::max<std::int64_t>(0, ceil_divide(from - lap_start, every));
        const std::int64_t end = std::min(firings(burst, life), ceil_divide(to - lap_start, every));
        const std::uint64_t lap_seed = derive_seed(seed, static_cast<std::uint64_t>(lap_start % loop / cycle));
        for (std::int64_t firing = first; firing < end; ++firing) {
            batches.push_back({.count = particles,
                               .seed = derive_seed(lap_seed, static_cast<std::uint64_t>(firing)),
                               .start = static_cast<double>(lap_start + firing * every - from)});
        }
    }
}

double distance_travelled(const EmitterProgram& program, const SignalState& signals, const Tick& tick) {
    glm::dvec3 travel = tick.travel();
    if (program.settings.shape.count_travel)
        travel += offset_velocity(program, signals, tick, tick.rotation, 0.5F) * tick_seconds;
    return glm::length(travel);
}

}  // namespace

void Schedule::Stream::begin_loop(bool emits_at_once) {
    asked = 0;
    carried = 0;
    if (emits_at_once) until_next = 0;
}

void Schedule::Stream::flow(double hz, double emit_count, Time from, Time to, std::uint64_t seed,
                            std::vector<SpawnBatch>& batches) {
    if (hz == 0) return;
    const std::int64_t per_tick = std::llround(std::min(hz, highest_hz) * rate_steps);
    const auto gained_by = [&](Time time) {
        return per_tick / subticks_per_tick * time + per_tick % subticks_per_tick * time / subticks_per_tick;
    };
    const std::int64_t gain = gained_by(to) - gained_by(from);
    if (gain > until_next) {
        const std::int64_t emissions = ceil_divide(gain - until_next, one_emission);
        const std::int64_t each = std::llround(emit_count * one_particle);
        const std::int64_t fractions = carried + emissions * (each % one_particle);
        const auto count = static_cast<std::uint64_t>(emissions * (each / one_particle) + fractions / one_particle);
        const double subticks_per_step = subticks_per_tick / static_cast<double>(per_tick);
        if (count > 0) {
            batches.push_back({.count = count,
                               .seed = seed,
                               .first_number = asked,
                               .start = static_cast<double>(from) + static_cast<double>(until_next) * subticks_per_step,
                               .spacing = one_emission * subticks_per_step,
                               .per_emission = static_cast<double>(each) / one_particle,
                               .carried = static_cast<double>(carried) / one_particle});
        }
        asked += count;
        carried = fractions % one_particle;
        until_next += emissions * one_emission;
    }
    until_next -= gain;
}

void Schedule::plan(const EmitterProgram& program, const SignalState& signals, std::uint64_t seed, const Tick& tick,
                    std::vector<SpawnBatch>& batches) {
    const Life& life = program.settings.life;

    const Time loop = program.loop.ticks > 0 ? start_of_tick(program.loop.ticks) : never;
    const Time now = start_of_tick(tick.number) - time_from_ms(life.delay_ms);
    const Time duration = or_never(life.duration_ms);
    // A duration that fills its cycle never pauses the stream, which then flows as if there were neither.
    const bool pauses = !life.cycle_ms || duration < time_from_ms(*life.cycle_ms);
    const Time cycle = pauses ? or_never(life.cycle_ms) : never;
    const double emission = program.births == Births::fixed ? 1 : tick.emission;
    const double emit_count = signals.exact(life.emit_count);
    const double per_unit = signals.exact(life.emit_per_unit);
    const double travel_hz =
        per_unit > 0 ? per_unit * distance_travelled(program, signals, tick) * ticks_per_second : 0;

    if (loop != never && ceil_divide(now, loop) * loop < now + subticks_per_tick) {
        steady_.begin_loop(!pauses || !life.duration_ms);
        by_distance_.begin_loop(!pauses || !life.duration_ms);
    }
    for (Time lap = now < cycle ? 0 : now / cycle * cycle; lap < now + subticks_per_tick; lap += cycle) {
        if (lap >= now) steady_.until_next = by_distance_.until_next = 0;
        const Time from = std::max<Time>(0, lap - now);
        const Time to = std::min<Time>(subticks_per_tick, pauses ? lap + duration - now : never);
        if (from >= to) continue;
        steady_.flow(signals.exact(life.emit_hz) * rate_factor(program, tick) * program.loop.rate_scale * emission,
                     emit_count, from, to, derive_seed(seed, Draw::steady_stream), batches);
        by_distance_.flow(travel_hz * emission, emit_count, from, to, derive_seed(seed, Draw::distance_stream),
                          batches);
    }
    for (std::size_t i = 0; i < life.bursts.size(); ++i) {
        const Burst& burst = life.bursts[i];
        plan_burst(burst, life, signals.exact(burst.count) * emission, now, loop,
                   derive_seed(derive_seed(seed, Draw::burst), i), batches);
    }
}

}  // namespace mote

#include "sim/schedule.h"

#include <algorithm>
#include <glm/geometric.hpp>

#include "sim/duration.h"
#include "sim/random.h"

namespace mote {
namespace {

// Rates are counted in billionths of a hertz, and particles in millionths.
constexpr std::int64_t rate_steps = 1'000'000'000;
constexpr std::int64_t one_emission = rate_steps * ticks_per_second;
constexpr std::int64_t one_particle = 1'000'000;
constexpr double highest_hz = 1e9;
constexpr Time never = INT64_MAX / 4;

Time or_never(const std::optional<double>& ms) { return ms ? time_from_ms(*ms) : never; }

std::int64_t floor_divide(Time value, Time divisor) { return value / divisor - (value % divisor < 0 ? 1 : 0); }
std::int64_t ceil_divide(Time value, Time divisor) { return -floor_divide(-value, divisor); }

std::int64_t most_cycles_within(const Life& life, std::int64_t ticks) {
    return life.cycle_ms ? ceil_divide(start_of_tick(ticks), time_from_ms(*life.cycle_ms)) + 1 : 1;
}

// How often a burst fires in one cycle.
std::int64_t firings(const Burst& burst, const Life& life) {
    const Time every = time_from_ms(burst.every_ms);
    const Time cycle = or_never(life.cycle_ms);
    if (burst.times) return std::min(*burst.times, ceil_divide(cycle, every));
    const Time end = std::min(cycle, or_never(life.duration_ms));
    return std::max<std::int64_t>(1, ceil_divide(end - time_from_ms(burst.at_ms), every));
}

std::int64_t most_firings_within(const Burst& burst, const Life& life, std::int64_t ticks) {
    const std::int64_t in_a_cycle = ceil_divide(start_of_tick(ticks), time_from_ms(burst.every_ms));
    return std::min(firings(burst, life), in_a_cycle) * most_cycles_within(life, ticks);
}

// The ceiling, with a margin for a reading that was rounded to a float.
double at_most(const Controller& controller) {
    const double highest = std::max(0.0, reach(controller).max);
    return std::ceil(controller.is_constant() ? highest : highest * 1.00001);
}

// `now` is the start of the tick, counted from the end of the delay.
void plan_burst(const Burst& burst, const Life& life, double count, Time now, Time loop, std::uint64_t seed,
                std::vector<Run>& runs) {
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
            runs.push_back({.count = particles,
                            .seed = derive_seed(lap_seed, static_cast<std::uint64_t>(firing)),
                            .start = static_cast<double>(lap_start + firing * every - from)});
        }
    }
}

}  // namespace

double most_births_within(const Life& life, std::int64_t ticks, double rate_scale) {
    const double hz = at_most(life.emit_hz) * rate_scale + (at_most(life.emit_per_unit) > 0 ? highest_hz : 0);
    const double restarts = hz > 0 ? 2 * static_cast<double>(most_cycles_within(life, ticks)) : 0;
    double births =
        (std::ceil(hz * static_cast<double>(ticks) / ticks_per_second) + restarts) * at_most(life.emit_count) +
        at_most(life.minimum);
    for (const Burst& burst : life.bursts) {
        births += at_most(burst.count) * static_cast<double>(most_firings_within(burst, life, ticks));
    }
    return births;
}

std::size_t most_runs_in_a_tick(const Life& life) {
    std::int64_t runs = 2 * most_cycles_within(life, 1) + 1;  // and one for the minimum
    for (const Burst& burst : life.bursts) runs += most_firings_within(burst, life, 1);
    return static_cast<std::size_t>(runs);
}

std::optional<Time> end_of_emission(const Life& life) {
    const bool streams = at_most(life.emit_count) > 0 && at_most(life.emit_hz) + at_most(life.emit_per_unit) > 0;
    Time end = streams || at_most(life.minimum) > 0 ? or_never(life.duration_ms) : 0;
    for (const Burst& burst : life.bursts) {
        if (at_most(burst.count) == 0) continue;
        if (!burst.times && !life.duration_ms) return std::nullopt;
        end = std::max(end, time_from_ms(burst.at_ms) + (firings(burst, life) - 1) * time_from_ms(burst.every_ms) + 1);
    }
    if (end == 0) return 0;
    if (end >= never || life.cycle_ms) return std::nullopt;
    return time_from_ms(life.delay_ms) + end;
}

void Schedule::Stream::begin_loop(bool emits_at_once) {
    asked = 0;
    carried = 0;
    if (emits_at_once) until_next = 0;
}

void Schedule::Stream::flow(double hz, double emit_count, Time from, Time to, std::uint64_t seed,
                            std::vector<Run>& runs) {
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
            runs.push_back({.count = count,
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

void Schedule::plan(const EmitterProgram& program, const SignalState& signals, const Tick& tick,
                    std::vector<Run>& runs) {
    const Life& life = program.settings.life;
    const std::uint64_t seed = program.seed;
    const Time loop = program.loop.ticks > 0 ? start_of_tick(program.loop.ticks) : never;
    const Time now = start_of_tick(tick.number) - time_from_ms(life.delay_ms);
    const Time duration = or_never(life.duration_ms);
    // A duration that fills its cycle never pauses the stream, which then flows as if there were neither.
    const bool pauses = !life.cycle_ms || duration < time_from_ms(*life.cycle_ms);
    const Time cycle = pauses ? or_never(life.cycle_ms) : never;
    const double emission = program.is_linked() ? 1 : tick.emission;
    const double emit_count = signals.exact(life.emit_count);
    const double per_unit = signals.exact(life.emit_per_unit);
    const double travel_hz = per_unit > 0 ? per_unit * glm::length(glm::dvec3(tick.travel())) * ticks_per_second : 0;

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
                     emit_count, from, to, derive_seed(seed, Draw::steady_stream), runs);
        by_distance_.flow(travel_hz * emission, emit_count, from, to, derive_seed(seed, Draw::distance_stream), runs);
    }
    for (std::size_t i = 0; i < life.bursts.size(); ++i) {
        const Burst& burst = life.bursts[i];
        plan_burst(burst, life, signals.exact(burst.count) * emission, now, loop,
                   derive_seed(derive_seed(seed, Draw::burst), i), runs);
    }
}

}  // namespace mote

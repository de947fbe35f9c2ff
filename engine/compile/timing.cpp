#include "compile/timing.h"

#include <algorithm>
#include <cmath>

namespace mote {
namespace {

std::int64_t most_cycles_within(const Life& life, std::int64_t ticks) {
    return life.cycle_ms ? ceil_divide(start_of_tick(ticks), time_from_ms(*life.cycle_ms)) + 1 : 1;
}

std::int64_t most_firings_within(const Burst& burst, const Life& life, std::int64_t ticks) {
    const std::int64_t in_a_cycle = ceil_divide(start_of_tick(ticks), time_from_ms(burst.every_ms));
    return std::min(firings(burst, life), in_a_cycle) * most_cycles_within(life, ticks);
}

// The ceiling, with a margin for a reading that was rounded to a float.
double at_most(const Controller& controller, const SignalState* signals = nullptr) {
    const double highest = std::max(0.0, (signals != nullptr ? signals->reach_now(controller) : reach(controller)).max);
    return std::ceil(controller.is_constant() ? highest : highest * 1.00001);
}

}  // namespace

std::int64_t firings(const Burst& burst, const Life& life) {
    const Time every = time_from_ms(burst.every_ms);
    const Time cycle = or_never(life.cycle_ms);
    if (burst.times) return std::min(*burst.times, ceil_divide(cycle, every));
    const Time end = std::min(cycle, or_never(life.duration_ms));
    return std::max<std::int64_t>(1, ceil_divide(end - time_from_ms(burst.at_ms), every));
}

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

std::size_t most_batches_in_a_tick(const Life& life) {
    std::int64_t batches = 2 * most_cycles_within(life, 1) + 1;  // and one for the minimum
    for (const Burst& burst : life.bursts) batches += most_firings_within(burst, life, 1);
    return static_cast<std::size_t>(batches);
}

std::optional<Time> end_of_emission(const Life& life, const SignalState* signals) {
    const bool streams = at_most(life.emit_count, signals) > 0 &&
                         at_most(life.emit_hz, signals) + at_most(life.emit_per_unit, signals) > 0;
    Time end = streams || at_most(life.minimum, signals) > 0 ? or_never(life.duration_ms) : 0;
    for (const Burst& burst : life.bursts) {
        if (at_most(burst.count, signals) == 0) continue;
        if (!burst.times && !life.duration_ms) return std::nullopt;
        end = std::max(end, time_from_ms(burst.at_ms) + (firings(burst, life) - 1) * time_from_ms(burst.every_ms) + 1);
    }
    if (end == 0) return 0;
    if (end >= never || life.cycle_ms) return std::nullopt;
    return time_from_ms(life.delay_ms) + end;
}

Time time_in_cycle(const Life& life, std::int64_t tick) {
    const Time now = start_of_tick(tick) - time_from_ms(life.delay_ms);
    return now > 0 && life.cycle_ms ? now % time_from_ms(*life.cycle_ms) : now;
}

Progress::Progress(const Life& life, std::int64_t tick) {
    if (!life.duration_ms && !life.cycle_ms) return;
    const double length_ms = std::min(life.duration_ms.value_or(INFINITY), life.cycle_ms.value_or(INFINITY));
    const auto share = [length = std::max<Time>(time_from_ms(length_ms), 1)](Time time) {
        return static_cast<float>(static_cast<double>(time) / static_cast<double>(length));
    };
    start = share(time_in_cycle(life, tick));
    slope = share(subticks_per_tick);
    if (life.cycle_ms) cycle = share(time_from_ms(*life.cycle_ms));
}

}  // namespace mote

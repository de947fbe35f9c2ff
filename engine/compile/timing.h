// What follows from the times in an emitter's Life section, before anything is played.
#pragma once

#include <optional>

#include "compile/signals.h"
#include "compile/time.h"
#include "effect/life.h"

namespace mote {

inline constexpr double highest_hz = 1e9;
inline constexpr Time never = INT64_MAX / 4;

inline Time or_never(const std::optional<double>& ms) { return ms ? time_from_ms(*ms) : never; }

inline std::int64_t floor_divide(Time value, Time divisor) { return value / divisor - (value % divisor < 0 ? 1 : 0); }
inline std::int64_t ceil_divide(Time value, Time divisor) { return -floor_divide(-value, divisor); }

// How often a burst fires in one cycle.
std::int64_t firings(const Burst& burst, const Life& life);

double most_births_within(const Life& life, std::int64_t ticks, double rate_scale);
std::size_t most_batches_in_a_tick(const Life& life);

// The time after which nothing more is emitted, or none if there is no such time. What a game has set is taken from
// `signals`, if they are given.
std::optional<Time> end_of_emission(const Life& life, const SignalState* signals = nullptr);

// The start of the tick, counted from the start of its cycle. It is negative during the delay.
Time time_in_cycle(const Life& life, std::int64_t tick);

// How far through its duration an emitter is at a share of one tick: start + slope * share, which begins again
// at each multiple of `cycle`. With neither a duration nor a cycle it stays at 0.
struct Progress {
    Progress(const Life& life, std::int64_t tick);

    float start = 0;
    float slope = 0;
    float cycle = 0;  // 0 when it plays once
};

}  // namespace mote

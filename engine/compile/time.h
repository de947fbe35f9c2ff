// The simulation counts whole ticks, and whole subticks within a tick. A millisecond is a whole number
// of subticks too, so a death and a birth that should coincide do so exactly, however late the clock.
#pragma once

#include <cmath>
#include <cstdint>

namespace mote {

inline constexpr int ticks_per_second = 60;
inline constexpr int subticks_per_tick = 51200;
inline constexpr int subticks_per_ms = subticks_per_tick * ticks_per_second / 1000;
inline constexpr int subticks_per_second = subticks_per_tick * ticks_per_second;
inline constexpr float tick_seconds = 1.0F / ticks_per_second;

// Subticks since the simulation began, pre-tick included.
using Time = std::int64_t;

// A loop of no ticks never comes round.
constexpr std::int64_t phase_in_loop(std::int64_t tick, std::int64_t loop_ticks) {
    return loop_ticks > 0 ? tick % loop_ticks : tick;
}

inline Time time_from_ms(double ms) { return std::llround(ms * subticks_per_ms); }
inline Time time_from_seconds(double seconds) { return std::llround(seconds * subticks_per_second); }
constexpr double seconds_of(Time time) { return static_cast<double>(time) / subticks_per_second; }
constexpr Time start_of_tick(std::int64_t tick) { return tick * subticks_per_tick; }
constexpr std::int64_t tick_at(Time time) { return time / subticks_per_tick; }
constexpr int subtick_at(Time time) { return static_cast<int>(time % subticks_per_tick); }
constexpr float tick_share(int subtick) { return static_cast<float>(subtick) / subticks_per_tick; }

}  // namespace mote

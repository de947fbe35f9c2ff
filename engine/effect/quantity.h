#pragma once

#include <cstdint>
#include <numbers>
#include <string_view>

#include "effect/controller.h"

namespace mote {

enum class Unit : std::uint8_t {
    none,
    factor,
    length,
    speed,
    acceleration,
    per_second,
    per_length,
    hertz,
    milliseconds,
    ticks,
    angle,
    angular_speed,
};

// The symbol of the unit that files use.
constexpr std::string_view symbol(Unit unit) {
    switch (unit) {
        case Unit::none: return "";
        case Unit::factor: return "×";
        case Unit::length: return "u";
        case Unit::speed: return "u/s";
        case Unit::acceleration: return "u/s²";
        case Unit::per_second: return "/s";
        case Unit::per_length: return "/u";
        case Unit::hertz: return "Hz";
        case Unit::milliseconds: return "ms";
        case Unit::ticks: return "ticks";
        case Unit::angle: return "rad";
        case Unit::angular_speed: return "rad/s";
    }
    return "";
}

struct Quantity {
    Unit unit = Unit::none;
    Range limits;  // a number outside is refused, and a reading is clamped
    Range slider;  // the usual values

    [[nodiscard]] constexpr Quantity as(Unit other) const { return {other, limits, slider}; }
    [[nodiscard]] constexpr Quantity sliding(double min, double max) const { return {unit, limits, {min, max}}; }
    [[nodiscard]] constexpr Quantity within(double min, double max) const { return {unit, {min, max}, slider}; }
};

namespace quantities {

inline constexpr double pi = std::numbers::pi;
inline constexpr double huge = 1e6;

inline constexpr Quantity extent{Unit::length, {0, huge}, {0, 4}};
inline constexpr Quantity place{Unit::length, {-huge, huge}, {-5, 5}};
inline constexpr Quantity direction{Unit::none, {-huge, huge}, {-1, 1}};
inline constexpr Quantity velocity{Unit::speed, {-huge, huge}, {-10, 10}};
inline constexpr Quantity speed{Unit::speed, {0, huge}, {0, 10}};
inline constexpr Quantity acceleration{Unit::acceleration, {-huge, huge}, {-20, 20}};
inline constexpr Quantity angle{Unit::angle, {-huge, huge}, {-pi, pi}};
inline constexpr Quantity angular_speed{Unit::angular_speed, {-huge, huge}, {-4 * pi, 4 * pi}};
inline constexpr Quantity duration{Unit::milliseconds, {0, 1e9}, {0, 4000}};
inline constexpr Quantity share{Unit::none, {0, 1}, {0, 1}};
inline constexpr Quantity factor{Unit::factor, {0, 1e4}, {0, 2}};
inline constexpr Quantity signed_factor{Unit::factor, {-1e4, 1e4}, {0, 1}};
inline constexpr Quantity channel{Unit::none, {0, huge}, {0, 1}};
inline constexpr Quantity count{Unit::none, {0, 2e7}, {0, 100}};

}  // namespace quantities

}  // namespace mote

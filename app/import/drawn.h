#pragma once

#include <vector>

#include "effect/emitter.h"

namespace mote::import {

// A random number: the mean, plus an independent even draw within each swing either way.
struct Drawn {
    Drawn(double value = 0, double swing = 0);
    static Drawn between(double one, double other) { return {(one + other) / 2, (other - one) / 2}; }

    [[nodiscard]] bool is_fixed() const { return swings.empty(); }
    [[nodiscard]] bool is_zero() const { return is_fixed() && mean == 0; }
    [[nodiscard]] double swing() const;
    [[nodiscard]] double least() const { return mean - swing(); }
    [[nodiscard]] double most() const { return mean + swing(); }
    bool operator==(const Drawn&) const = default;

    // It draws afresh each period or, with none, at each reading.
    [[nodiscard]] Controller controller(double period_ms = 0) const;
    // For what the other tool clamps too, and so needs no note.
    [[nodiscard]] Controller controller_within(double min, double max) const;

    double mean;
    std::vector<double> swings;  // each is above 0
};

Drawn operator+(Drawn first, const Drawn& second);
Drawn operator*(const Drawn& drawn, double factor);

// Launches in the XY plane, anticlockwise from +X. What a spread cannot express goes into a heading that is turned
// at birth. If the heading is in use, that part is left out, and the result is false.
bool aim(Emitter& emitter, const Drawn& degrees);

// Sprites that face their launch lead with their top, and those of other tools with their right side.
inline constexpr double right_side_leading = 90;

}  // namespace mote::import

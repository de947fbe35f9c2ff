#pragma once

#include <cmath>

#include "import/notes.h"
#include "import/sprites.h"

namespace mote::import {

// What the conversion of one file works with.
struct Job {
    std::string name;
    double pixel = 0;  // in units
    Sprites sprites;
    Notes notes;
};

inline constexpr double degree = quantities::pi / 180;

// The other tools play in whole frames, at 60 a second.
inline constexpr double frame_ms = 1000.0 / 60;

// For a duration, so that rounding cannot carry its end into another frame.
inline double a_hair_short(double ms) { return std::floor(ms * 100 + 1e-4) / 100; }

// At least one.
inline double in_whole_frames(double ms) {
    return a_hair_short(std::max(1.0, std::ceil(ms / frame_ms - 1e-4)) * frame_ms);
}

}  // namespace mote::import

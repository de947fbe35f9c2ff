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

// At least one. It ends a hair early, so that rounding cannot carry it into another.
inline double in_whole_frames(double ms) {
    return std::floor(std::max(1.0, std::ceil(ms / frame_ms - 1e-4)) * frame_ms * 100 + 1e-4) / 100;
}

}  // namespace mote::import

// Heights as directions: the maps that light, warp and distortion read.
#pragma once

#include "image/frames.h"

namespace mote {

// One number for each pixel, in rows from the top.
struct Levels {
    int width = 0;
    int height = 0;
    std::vector<float> values;
};

// Red is the fall to the right and green the fall upward, from 1 to 255 for the steepest and 128 for none. Blue is
// full, so that it is a normal map too. Each of the frames, which lie one below the other, is taken to tile.
Image slope_map(const Levels& heights, int frames = 1);

// The same of some frames' brightness times their alpha, which is smoothed first to hide its 8-bit steps.
Frames slopes_of(const Frames& frames);

bool is_grey(const Image& image);

}  // namespace mote

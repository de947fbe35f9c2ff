#pragma once

#include "effect/material.h"
#include "image/image.h"

namespace mote {

// What a material's shader looks up in a table. Each is off if its stage is.
struct Ramps {
    Gradient gradient;
    Curve easing;
    bool operator==(const Ramps&) const = default;
};

Ramps ramps_of(const MaterialSettings& material);

// 256 readings of each, in 1024ths. The high bytes of the gradient are in the first row and its low bytes in the
// second, and the easing follows likewise. So it is an ordinary image to a game, and yet holds colours far above 1.
Image ramps_image(const Ramps& ramps);

}  // namespace mote

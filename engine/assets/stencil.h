#pragma once

#include "image/image.h"
#include "sim/program.h"

namespace mote {

// The pixels whose brightest channel times alpha is above the threshold; for an outline, only those of
// them that lie beside a darker one.
Stencil make_stencil(const Image& image, double threshold, bool outline);

}  // namespace mote

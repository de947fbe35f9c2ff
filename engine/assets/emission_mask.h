#pragma once

#include "compile/program.h"
#include "image/image.h"

namespace mote {

// The pixels whose brightest channel times alpha is above the threshold; for an outline, only those of
// them that lie beside a darker one.
EmissionMask make_emission_mask(const Image& image, double threshold, bool outline);

}  // namespace mote

#pragma once

#include "image/image.h"

namespace mote::import {

bool is_tiff(std::string_view bytes);

// The first image, with straight alpha. Throws std::runtime_error with the cause.
Image decode_tiff(std::string_view bytes, int largest_side);

}  // namespace mote::import

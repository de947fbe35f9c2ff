// What stb does not look at in a JPEG: whether it is whole, and which way up it is.
#pragma once

#include "image/image.h"

namespace mote {

// How the stored pixels are made upright: they are mirrored first, and then rows and columns change places.
struct Orientation {
    bool mirrors_x = false;
    bool mirrors_y = false;
    bool transposes = false;
    bool operator==(const Orientation&) const = default;
};

// Reads up to the end mark, so what a phone appends, such as a video, is passed over. Throws std::runtime_error if
// the file ends sooner.
Orientation inspect_jpeg(std::string_view bytes);

Image upright(Image stored, Orientation orientation);

}  // namespace mote

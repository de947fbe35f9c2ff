#pragma once

#include <string_view>

namespace mote {

// What stb does not look at: that the file is whole, that the checksums of its pixels are right, and that they
// do not unpack to far more than its size calls for. Throws std::runtime_error with the cause.
void check_png(std::string_view bytes);

}  // namespace mote

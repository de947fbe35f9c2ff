#pragma once

#include "geometry/streams.h"

namespace mote {

// A ribbon along each row and each column of a grid of sprites. It needs room for two points a sprite, and returns how
// many it wrote.
std::size_t write_grid_lines(std::span<const Sprite> sprites, std::size_t columns, RibbonPoint* points);

}  // namespace mote

#pragma once

#include "draw/ribbon_writer.h"

namespace mote {

// A ribbon along each row and each column of a grid of particles.
void write_grid_lines(const Streams& particles, std::size_t columns, RibbonWriter& out);

}  // namespace mote

#include "draw/grid_lines.h"

namespace mote {

void write_grid_lines(const Streams& particles, std::size_t columns, RibbonWriter& out) {
    const auto add_line = [&](std::size_t first, std::size_t step, std::size_t count) {
        for (std::size_t index = first; index < first + count * step; index += step)
            out.add(RibbonWriter::point_of(particles, index));
        out.finish_evenly();
    };
    const std::size_t rows = particles.count / columns;
    for (std::size_t row = 0; row < rows; ++row) add_line(row * columns, 1, columns);
    for (std::size_t column = 0; column < columns && rows > 1; ++column) add_line(column, columns, rows);
}

}  // namespace mote

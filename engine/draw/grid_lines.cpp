#include "draw/grid_lines.h"

#include "geometry/ribbon.h"

namespace mote {

std::size_t write_grid_lines(std::span<const Sprite> sprites, std::size_t columns, RibbonPoint* points) {
    RibbonPoint* out = points;
    const auto add_line = [&](std::size_t first, std::size_t step, std::size_t count) {
        RibbonPoint* const head = out;
        for (std::size_t k = 0; k < count; ++k) {
            const Sprite& sprite = sprites[first + k * step];
            const float along = static_cast<float>(k) / static_cast<float>(count - 1);
            *out++ = {sprite.position, sprite.size.x, {}, along, sprite.color, 1};
        }
        finish_ribbon({head, out});
    };
    const std::size_t rows = sprites.size() / columns;
    for (std::size_t row = 0; row < rows; ++row) add_line(row * columns, 1, columns);
    for (std::size_t column = 0; column < columns && rows > 1; ++column) add_line(column, columns, rows);
    return static_cast<std::size_t>(out - points);
}

}  // namespace mote

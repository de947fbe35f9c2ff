#include <tuple>

#include "assets/image_recipe.h"

namespace mote {
namespace {

FrameGrid grid_of(const Emitter& emitter) {
    const Flipbook& flipbook = emitter.texture.flipbook;
    FrameGrid grid{.columns = static_cast<int>(flipbook.columns),
                   .is_drawn_square = emitter.geometry.primitive == Primitive::sprite &&
                                      !drawn_parts(emitter).joins_particles() && emitter.geometry.aspect.is(1)};
    if (flipbook.rows) grid.rows = static_cast<int>(*flipbook.rows);
    if (flipbook.frames) grid.count = static_cast<int>(*flipbook.frames);
    return grid;
}

}  // namespace

bool ImageRecipe::covers(const ImageRecipe& other) const {
    const auto cut = [](const std::optional<FrameGrid>& grid) {
        return grid ? std::optional(std::tuple(grid->columns, grid->rows, grid->count)) : std::nullopt;
    };
    return cut(frames) == cut(other.frames) && (!other.mask || mask == other.mask);
}

ImageRecipe image_recipe(const Emitter& emitter) {
    ImageRecipe recipe;
    if (!emitter.texture.path.empty()) recipe.frames = grid_of(emitter);
    if (const Shape& shape = emitter.shape; shape.type == ShapeType::image && !shape.path.empty())
        recipe.mask = {shape.threshold, shape.fill == Fill::edge};
    return recipe;
}

}  // namespace mote

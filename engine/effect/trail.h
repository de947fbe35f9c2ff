#pragma once

#include "effect/field.h"
#include "effect/texture_recipe.h"

namespace mote {

struct Trail {
    double length_ms = 0;
    std::int64_t segments = 16;
    bool draw_head = true;
    Controller width_start = 1;
    Controller width_end = 0;
    Curve width_curve;
    Controller alpha_start = 1;
    Controller alpha_end = 0;
    Curve alpha_curve;
    Gradient color_gradient;
    std::string path;
    std::optional<TextureRecipe> recipe;
    Controller tiles = 1;
    bool operator==(const Trail&) const = default;
};

template <>
const Table& table_of<Trail>();

}  // namespace mote

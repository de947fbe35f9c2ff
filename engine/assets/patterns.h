// Draws texture recipes. It only adds, multiplies, divides and takes square roots, which every machine rounds alike.
#pragma once

#include "effect/texture_recipe.h"
#include "image/slopes.h"

namespace mote {

// From 0 to 1.
Levels pattern_levels(const TextureRecipe& recipe);

Image pattern_image(const TextureRecipe& recipe);

}  // namespace mote

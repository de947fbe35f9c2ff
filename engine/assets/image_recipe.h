#pragma once

#include <optional>

#include "effect/emitter.h"
#include "image/frames.h"

namespace mote {

struct MaskRecipe {
    double threshold = 0;
    bool is_outline = false;
    bool operator==(const MaskRecipe&) const = default;
};

// How an emitter's image files are prepared as they are loaded.
struct ImageRecipe {
    std::optional<FrameGrid> frames;
    std::optional<MaskRecipe> mask;

    // Whether what this one gives would serve for the other too.
    [[nodiscard]] bool covers(const ImageRecipe& other) const;
};

ImageRecipe image_recipe(const Emitter& emitter);

}  // namespace mote

#pragma once

#include <array>
#include <memory>
#include <optional>

#include "image/image.h"

namespace mote {

// Frames of equal size, one below the other.
struct Frames {
    Image strip;
    int count = 1;
    std::string warning = {};  // about how the image was cut
    int columns = 1;           // of the image that they were cut from
    int rows = 1;
    bool is_built_in = true;

    [[nodiscard]] int width() const { return strip.width; }
    [[nodiscard]] int height() const { return strip.height / count; }
};

struct EmitterFrames {
    std::shared_ptr<const Frames> sprite;
    std::shared_ptr<const Frames> ribbon;
    std::array<std::shared_ptr<const Frames>, 7> material = {};  // by MaterialImage, and null where a stage is off
};

struct FrameGrid {
    int columns = 1;
    std::optional<int> rows = {};   // as many as make the frames square
    std::optional<int> count = {};  // every cell
    bool is_drawn_square = true;    // if so, a single picture of another shape gets a warning
    bool operator==(const FrameGrid&) const = default;
};

inline constexpr int most_frames = 2048;

Frames cut_frames(const Image& image, const FrameGrid& grid);

// What is drawn for an empty path.
Frames soft_disc();
Frames soft_line();
Frames plain_white();

// What is drawn for an image that cannot be read.
Frames placeholder();

}  // namespace mote

#pragma once

#include <memory>
#include <ostream>

#include "export/changed_area.h"
#include "image/image.h"

struct GifFileType;

namespace mote {

// Encodes a GIF that repeats for ever, a frame at a time, through giflib.
class GifStream {
public:
    // The index after a palette's colours, which shows what is beneath.
    static constexpr std::uint8_t clear = 255;

    struct Frame {
        PixelArea area;
        std::vector<std::uint8_t> indices;  // of the area
        int hundredths = 0;                 // of a second
        bool is_wiped_after = false;
    };

    // `out` must outlive it, and is where a failed write shows. There are at most `clear` colours.
    GifStream(std::ostream& out, int width, int height, std::span<const Rgba> colors);

    void add(Frame frame);
    void finish() { gif_.reset(); }

private:
    void check(int result) const;

    std::unique_ptr<GifFileType, void (*)(GifFileType*)> gif_;
};

}  // namespace mote

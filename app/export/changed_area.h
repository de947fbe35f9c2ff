// Animations store only the part of a frame that differs from what is shown already.
#pragma once

#include <algorithm>
#include <vector>

namespace mote {

struct PixelArea {
    int left = 0;
    int top = 0;
    int width = 1;
    int height = 1;
};

// Between two pictures of one size, in rows of `width`. Every frame needs a pixel, so equal pictures give the first.
template <class Pixel>
PixelArea changed_area(const std::vector<Pixel>& before, const std::vector<Pixel>& after, int width) {
    const auto height = static_cast<int>(std::ssize(after) / width);
    int left = width;
    int right = -1;
    int top = height;
    int bottom = -1;
    std::size_t index = 0;
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x, ++index) {
            if (before[index] == after[index]) continue;
            left = std::min(left, x);
            right = std::max(right, x);
            top = std::min(top, y);
            bottom = y;
        }
    }
    return right < 0 ? PixelArea{} : PixelArea{left, top, right - left + 1, bottom - top + 1};
}

}  // namespace mote

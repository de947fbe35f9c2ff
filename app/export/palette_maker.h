#pragma once

#include <unordered_map>

#include "export/indexed_palette.h"

namespace mote {

// Chooses one palette for any number of pictures, in bounded memory. Clear pixels do not count.
class PaletteMaker {
public:
    // Some pixels, as far as their mean and their weight go.
    struct Tally {
        glm::dvec3 sum{0};
        double count = 0;

        Tally& operator+=(const Tally& other);
        [[nodiscard]] glm::dvec3 mean() const { return sum / count; }
    };

    void add(const Image& image);

    // Of at most `size` colours. Pictures that have no more than that keep them exactly.
    [[nodiscard]] IndexedPalette make(std::size_t size) const;

private:
    void merge_similar_colors();

    std::unordered_map<std::uint32_t, Tally> tallies_;  // by colour, within the mask
    std::uint32_t mask_ = 0xFFFFFF;
};

}  // namespace mote

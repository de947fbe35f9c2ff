#include <gmock/gmock.h>

#include "export/palette_maker.h"

namespace mote::test {
namespace {

Rgba solid_color(int red, int green, int blue) {
    return {static_cast<std::uint8_t>(red), static_cast<std::uint8_t>(green), static_cast<std::uint8_t>(blue), 255};
}

int squared_distance(glm::ivec3 first, Rgba second) {
    const glm::ivec3 apart = first - levels_of(second);
    return apart.r * apart.r + apart.g * apart.g + apart.b * apart.b;
}

TEST(Palettes, FewColoursAreKeptExactlyAndNotDitheredAndClearPixelsDoNotCount) {
    Image greys(256, 2, {255, 0, 0, 0});
    for (int x = 0; x < 255; ++x) greys.at(x, 0) = greys.at(x, 1) = solid_color(x, x, x);
    PaletteMaker maker;
    maker.add(greys);
    const IndexedPalette palette = maker.make(255);
    const std::vector<std::uint8_t> indices = palette.dither(greys, 255);
    for (int x = 0; x < 255; ++x) EXPECT_EQ(palette.colors().at(indices[greys.index(x, 1)]), greys.at(x, 1));
    EXPECT_EQ(indices.back(), 255);
}

TEST(Palettes, PicturesWithNothingInThemStillHaveAColour) {
    PaletteMaker maker;
    maker.add(Image(2, 2));
    EXPECT_EQ(maker.make(255).colors().size(), 1U);
}

TEST(Palettes, AnEvenCubeOfTwoMillionColoursGetsTheCentresOfItsEighths) {
    PaletteMaker maker;
    Image slice(128, 128);
    for (int blue = 0; blue < 128; ++blue) {
        for (int pixel = 0; pixel < 128 * 128; ++pixel)
            slice.at(pixel % 128, pixel / 128) = solid_color(pixel % 128, pixel / 128, blue);
        maker.add(slice);
    }
    const IndexedPalette palette = maker.make(8);
    for (int corner = 0; corner < 8; ++corner) {
        const glm::ivec3 center = 32 + 64 * glm::ivec3(corner % 2, corner / 2 % 2, corner / 4);
        EXPECT_LE(squared_distance(center, palette.colors().at(palette.nearest(center))), 3);
    }
}

TEST(Palettes, TheSearchFindsTheNearestOfAll) {
    std::vector<Rgba> colors(IndexedPalette::most_colors);
    std::ranges::generate(colors, [n = 0]() mutable {
        ++n;
        return solid_color(n * 37, n * n, n * 101 + 7);
    });
    const IndexedPalette palette(colors);
    for (int n = 0; n < 2000; ++n) {
        const glm::ivec3 color(n % 256, n * 7 % 251, n * 13 % 241);
        const auto distance = [&](Rgba entry) { return squared_distance(color, entry); };
        ASSERT_EQ(distance(colors[palette.nearest(color)]), distance(std::ranges::min(colors, {}, distance)));
    }
}

TEST(Palettes, AColourBetweenTwoIsDitheredIntoBoth) {
    const IndexedPalette palette({solid_color(10, 10, 10), solid_color(14, 14, 14)});
    const std::vector<std::uint8_t> indices = palette.dither(Image(8, 8, solid_color(12, 12, 12)), 255);
    EXPECT_EQ(std::ranges::count(indices, 0), 32);
    EXPECT_EQ(std::ranges::count(indices, 1), 32);
}

}  // namespace
}  // namespace mote::test

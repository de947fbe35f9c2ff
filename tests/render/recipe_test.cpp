// Texture recipes, and the other images of a material as they are loaded.
#include <fmt/format.h>

#include <bit>

#include "assets/image_library.h"
#include "assets/patterns.h"
#include "compile/random.h"
#include "editor/doctor.h"
#include "format/pr4.h"
#include "support/effects.h"
#include "support/system.h"

namespace mote::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

// The largest step between two columns, and between two rows, each of which may be the last and the first.
int largest_step(const Image& image, int from, int to) {
    int largest = 0;
    for (int along = 0; along < image.width; ++along) {
        largest = std::max({largest, std::abs(image.at(from, along).a - image.at(to, along).a),
                            std::abs(image.at(along, from).a - image.at(along, to).a)});
    }
    return largest;
}

TEST(Recipes, NoiseTilesWhenWarpedAndSpansBlackToWhite) {
    for (const Pattern pattern : {Pattern::perlin, Pattern::cellular, Pattern::streaks, Pattern::hexagons}) {
        const Image image = pattern_image({.pattern = pattern, .size = 96, .count = 3, .octaves = 2, .warp = 0.5});
        int inside = 0;
        for (int at = 0; at + 1 < image.width; ++at) inside = std::max(inside, largest_step(image, at, at + 1));
        EXPECT_LE(largest_step(image, image.width - 1, 0), inside * 11 / 10) << static_cast<int>(pattern);
        const auto [least, most] = std::ranges::minmax(image.pixels, {}, &Rgba::a);
        EXPECT_THAT(std::pair(least.a, most.a), testing::Pair(0, 255));
    }
}

TEST(Recipes, HardShapesCoverTheAreasOfTheirFormulasAndLeaveTheEdgeClear) {
    constexpr double pi = std::numbers::pi;
    const double lens = 2 * std::acos(0.5) - std::sqrt(3.0) / 2;  // of two unit circles, 1 apart
    const std::pair<Pattern, double> areas[] = {{Pattern::disc, pi},
                                                {Pattern::ring, pi * 0.75},
                                                {Pattern::spike, 1},
                                                {Pattern::star, 4 * 0.5 * std::sin(pi / 4)},
                                                {Pattern::crescent, pi - lens}};
    for (const auto& [pattern, area] : areas) {
        const Image image = pattern_image({.pattern = pattern, .size = 256, .thickness = 0.5, .sharpness = 1});
        const auto covered = std::ranges::count_if(image.pixels, [](Rgba pixel) { return pixel.a > 0; });
        EXPECT_NEAR(static_cast<double>(covered) * std::pow(2.0 / 256 * (1 + 3.0 / 256), 2), area, 0.02)
            << static_cast<int>(pattern);
        for (int along = 0; along < 256; ++along)
            ASSERT_EQ(image.at(along, 0).a + image.at(along, 255).a + image.at(0, along).a + image.at(255, along).a, 0);
    }
}

TEST(Recipes, ARampTurnsAndItsLevelsStretchAndInvertIt) {
    const Image image = pattern_image(
        {.pattern = Pattern::ramp, .size = 16, .quarter_turns = 1, .black = 0.75, .white = 0.25, .opaque = true});
    for (int x = 0; x < 16; ++x) {
        const std::uint8_t grey = to_byte((static_cast<float>(x) + 0.5F) / 8 - 0.5F);
        EXPECT_EQ(image.at(x, 5), (Rgba{grey, grey, grey, 255})) << x;
    }
}

// Saved effects depend on these bytes.
TEST(Recipes, GiveTheSameBytesEverywhere) {
    std::uint64_t hash = 0;
    for (std::size_t pattern = 0; pattern < choices_of<Pattern>().size(); ++pattern) {
        const TextureRecipe recipe{
            .pattern = static_cast<Pattern>(pattern), .size = 48, .count = 5, .sharpness = 0.3, .warp = 0.4, .seed = 7};
        for (const Image& image : {pattern_image(recipe), slope_map(pattern_levels(recipe))}) {
            for (const Rgba pixel : image.pixels) hash = derive_seed(hash, std::bit_cast<std::uint32_t>(pixel));
        }
    }
    EXPECT_EQ(hash, 17153013575414382710ULL);
}

TEST(Recipes, SlopesPointDownhill) {
    const Image map = slope_map(pattern_levels({.pattern = Pattern::disc, .size = 33}));
    EXPECT_EQ(map.at(16, 16), (Rgba{128, 128, 255, 255}));
    EXPECT_EQ(map.at(24, 16), (Rgba{255, 128, 255, 255}));
    EXPECT_EQ(map.at(16, 24), (Rgba{128, 1, 255, 255}));
}

TEST(Recipes, StandInForTheTextureAndTheTrailUnlessThereIsAPath) {
    const Effect effect = one_emitter(R"({"texture": {"recipe": {"pattern": "star", "size": 16}},
        "trail": {"length_ms": 100, "recipe": {"size": 8}}, "material": {"mask": {"path": "gone.png", "recipe": {}}}})");
    const EmitterFrames frames = ImageLibrary().images_for(effect, {}).frames[0];
    EXPECT_EQ(frames.sprite->strip, pattern_image({.pattern = Pattern::star, .size = 16}));
    EXPECT_EQ(frames.ribbon->strip, pattern_image({.size = 8}));
    EXPECT_EQ(frames.material[static_cast<std::size_t>(MaterialImage::mask)]->strip, placeholder().strip);
}

TEST(Recipes, HaveLimitsThatNameTheKey) {
    EXPECT_THAT(error_from([] { one_emitter(R"({"material": {"mask": {"recipe": {"size": 1025}}}})"); }),
                AllOf(HasSubstr("emitters[0].material.mask.recipe.size"), HasSubstr("8 to 1024")));
    EXPECT_THAT(error_from([] { one_emitter(R"({"material": {"scroll": [1, 0, 0]}})"); }),
                AllOf(HasSubstr("material.scroll"), HasSubstr("two values")));
}

TEST(MaterialImages, AMissingOrBrokenOneIsAPlaceholderWithAMessageThatNamesItsSlot) {
    const TemporaryFolder folder;
    write_file(folder / "broken.png", "\x89PNG\r\n\x1a\n and no more");
    for (const std::string stage : {"warp", "layer", "mask", "dissolve", "distortion", "light"}) {
        for (const std::string file : {"broken.png", "missing.png"}) {
            const Effect effect =
                one_emitter(fmt::format(R"({{"material": {{"{}": {{"path": "{}"}}}}}})", stage, file));
            const EffectImages images = ImageLibrary().images_for(effect, folder.path());
            ASSERT_EQ(images.problems.size(), 1U);
            EXPECT_THAT(images.problems[0].text(),
                        AllOf(HasSubstr("emitters[0].material." + stage + ".path"), HasSubstr(file)));
            EXPECT_EQ(std::ranges::count_if(
                          images.frames[0].material,
                          [](const auto& frames) { return frames && frames->strip == placeholder().strip; }),
                      1);
            EXPECT_THAT(write_pr4(effect), HasSubstr(file));
        }
    }
}

TEST(MaterialDoctor, MendsWhatCannotShowAndListsWhatPlainVerticesLose) {
    Effect effect = one_emitter(
        R"({"material": {"polar": true, "gradient_map": {}, "dissolve": {"start": 1}, "rim": {"enabled": false}}})");
    const Examination examination = examine(effect, {}, 1, false);
    ASSERT_THAT(examination.findings, ElementsAre(testing::Field(&Finding::text, HasSubstr("wholly dissolved"))));
    EXPECT_THAT(examination.costs.back().text,
                testing::EndsWith("plain vertices: polar coordinates, gradient map, dissolve."));
    examination.findings[0].mend(effect);
    EXPECT_THAT(examine(effect, {}, 1, false).findings, testing::IsEmpty());
}

}  // namespace
}  // namespace mote::test

#include "export/exporting.h"

namespace mote::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

TEST_F(Exporting, ScrollingOnAParticleThatNeverDiesIsRoundedToLoopExactly) {
    use(R"({"emitters": [{"name": "shield", "life": {"lifetime_ms": null, "emit_hz": 0, "bursts": [{"count": 1}]},
        "material": {"scroll": [0.7, 0], "mask": {"recipe": {"size": 32}, "scroll": [0, -2.2]}}}]})");
    const std::string said = bake("a_%d.png", "--size 32x32 --fps 4 --loop 1000 --frames 5");
    EXPECT_THAT(said, AllOf(HasSubstr("material.scroll[0] goes from 0.7 to 1."),
                            HasSubstr("material.mask.scroll[1] goes from -2.2 to -2."), HasSubstr("seam is 0/255"),
                            testing::Not(HasSubstr("cross-fade"))));
    EXPECT_EQ(image("a_4.png"), image("a_0.png"));
    EXPECT_GT(largest_difference(image("a_1.png"), image("a_0.png")), 50);
}

TEST_F(Exporting, ATransparentPictureSaysThatItLeavesADistortionOutWhichCanBeWrittenAsOffsets) {
    EXPECT_THAT(render("none.png", "--size 16x16 --offsets").err, HasSubstr("no offsets to write"));
    use(R"({"emitters": [{"name": "haze", "life": {"emit_hz": 0, "bursts": [{"count": 1}]}, "geometry": {"size_start": 2},
        "texture": {"path": "white.png"}, "material": {"distortion": {"recipe": {"pattern": "disc", "size": 64}, "strength": 0.25}}}]})");
    EXPECT_THAT(bake("a.png", "--size 64x64 --ortho 4 --background transparent"),
                AllOf(HasSubstr("cannot hold the distortion of \"haze\""), HasSubstr("--offsets")));
    EXPECT_EQ(image("a.png").at(40, 32).a, 0);
    bake("offsets.png", "--size 64x64 --ortho 4 --background transparent --offsets");
    EXPECT_EQ(image("offsets.png").at(0, 0), (Rgba{128, 128, 128, 255}));
    // The steepest slope shifts by a sixteenth of the frame, which is half of the range.
    EXPECT_NEAR(image("offsets.png").at(39, 32).r, 128 + 63.5, 1.5);
    EXPECT_NEAR(image("offsets.png").at(32, 39).g, 128 - 63.5, 1.5);
}

}  // namespace
}  // namespace mote::test

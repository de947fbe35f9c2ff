// The pixels of each primitive and facing. The view shows 4 units in 64 pixels.
#include "render/drawing.h"

namespace mote::test {
namespace {

using Primitives = Drawing;

bool is_lit_at(const Image& image, double x, double y) { return color_at(image, x, y) != glm::vec3(0); }

TEST_F(Primitives, ASpriteStandsOnItsPivotAndTurnsAboutIt) {
    Emitter spike = square(R"({"geometry": {"size_start": 0.5, "aspect": 3, "pivot": [0, -0.5, 0]}})");
    EXPECT_TRUE(is_lit_at(draw(spike), 0, 1.4));
    EXPECT_FALSE(is_lit_at(draw(spike), 0, -0.1));
    spike.geometry.rotation = quantities::pi / 2;
    EXPECT_TRUE(is_lit_at(draw(spike), -1.4, 0));
    EXPECT_EQ(extent_of(draw(spike)), std::pair(24, 8));
}

TEST_F(Primitives, AFreeSpriteIsForeshortenedAndAnAxisSpriteTurnsToTheCamera) {
    Emitter card = square(R"({"geometry": {"facing": "free", "orientation": [0, 1.0471976, 0]}})");
    EXPECT_EQ(extent_of(draw(card)), std::pair(16, 32));
    card.geometry.facing = Facing::axis;
    EXPECT_EQ(extent_of(draw(card)), std::pair(32, 32));
    card.geometry.orientation = {quantities::pi / 3, 0, 0};
    EXPECT_EQ(extent_of(draw(card)), std::pair(32, 16));
}

TEST_F(Primitives, AJointDrawsNothing) {
    EXPECT_EQ(extent_of(draw(square(R"({"geometry": {"primitive": "none"}})"))), std::pair(0, 0));
}

TEST_F(Primitives, ARingFillsItsArcBetweenItsRadiiWithItsColoursAndFades) {
    Emitter ring = square(R"({"geometry": {"primitive": "ring", "size_start": 4},
        "ring": {"inner_radius": 0.25, "arc": 3.14159265, "color_gradient": [[0, [1, 0, 0]], [1, [0, 0, 1]]]}})");
    const Image half = draw(ring);
    EXPECT_EQ(extent_of(half), std::pair(64, 32));
    EXPECT_FALSE(is_lit_at(half, 0, 0.9));
    EXPECT_THAT(color_at(half, 0, 1.25), is_near({0.78, 0, 0.22}, 0.02));  // the pixel's centre is at 1.22
    ring.ring.color_gradient = {};
    ring.ring.fade_start = 1;
    EXPECT_NEAR(color_at(draw(ring), 0, 1.5).r, 0.5, 0.02);
    ring.ring.fade_start = 0;
    ring.ring.taper = 1;
    EXPECT_TRUE(is_lit_at(draw(ring), 0, 1.1));
    EXPECT_FALSE(is_lit_at(draw(ring), 1.5, 0.2));
}

TEST_F(Primitives, ARingWithEqualRadiiIsACylinderWithTheTopOfItsTextureOnTheOuterEdge) {
    add_halves("halves.png", 8, 8);
    const Image image = draw(square(R"({"geometry": {"primitive": "ring", "facing": "plane", "depth_scale": 1.5},
        "texture": {"path": "halves.png", "blend": "alpha"}, "ring": {"inner_radius": 0.5, "outer_height": 0.5}})"));
    EXPECT_EQ(extent_of(image), std::pair(32, 24));
    EXPECT_EQ(color_at(image, 0, 1.3), glm::vec3(1, 0, 0));
    EXPECT_EQ(color_at(image, 0, 0.2), glm::vec3(0, 1, 0));
}

TEST_F(Primitives, AStripIsAsWideAsItsParticlesAndEndsAtThem) {
    Emitter strip = square(R"({"shape": {"type": "line", "offset": [0, -1, 0], "end": [0, 2, 0], "divisions": 3},
        "geometry": {"primitive": "strip", "size_start": 1, "orientation": [0, 1.0471976, 0]}})");
    strip.life.capacity = 3;
    strip.life.bursts[0].count = 3;
    EXPECT_EQ(extent_of(draw(strip)), std::pair(16, 32));
    strip.geometry.facing = Facing::free;
    EXPECT_EQ(extent_of(draw(strip)), std::pair(8, 32));
}

TEST_F(Primitives, ABeamRunsFromItsStartToItsEnd) {
    add_halves("halves.png", 8, 8);
    const Image image =
        draw(square(R"({"geometry": {"primitive": "beam", "size_start": 0.5}, "texture": {"path": "halves.png"},
        "beam": {"start": [-1.5, 1, 0], "end": [1, 1, 0]}})"));
    EXPECT_EQ(extent_of(image), std::pair(40, 8));
    EXPECT_EQ(color_at(image, -1.2, 1), glm::vec3(1, 0, 0));
    EXPECT_EQ(color_at(image, 0.8, 1), glm::vec3(0, 1, 0));
}

}  // namespace
}  // namespace mote::test

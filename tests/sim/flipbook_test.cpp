// Parts of a flipbook, and mirrored pictures.
#include <map>

#include "support/effects.h"

namespace mote::test {
namespace {

using testing::ElementsAre;
using testing::Key;

// They live for a second, and the image has 4 columns and 11 frames.
std::vector<Sprite> sheet_sprites(int count, double ms, const std::string& flipbook, const std::string& texture = "") {
    const Effect effect = burst_of(count, R"({"life": {"lifetime_ms": 1000}, "texture": {)" + texture +
                                              R"("flipbook": {"columns": 4, )" + flipbook + "}}}");
    const ImageFacts facts{.frames = 11, .mask = {}};
    Simulation simulation(compile(effect, {&facts, 1}));
    run_ticks(simulation, tick_at(time_from_ms(ms)) + 1);
    return records_of(simulation, subtick_at(time_from_ms(ms))).sprites;
}

std::vector<float> frames_through_life(const std::string& flipbook) {
    std::vector<float> frames;
    for (const double ms : {125.0, 375.0, 625.0, 875.0})
        frames.push_back(std::round(sheet_sprites(1, ms, flipbook).at(0).frame * 100) / 100);
    return frames;
}

std::map<float, int> frame_counts(double ms, const std::string& flipbook) {
    std::map<float, int> counts;
    for (const Sprite& sprite : sheet_sprites(3000, ms, flipbook)) ++counts[sprite.frame];
    return counts;
}

TEST(FlipbookRange, PlaysForwardBackwardAndInALoop) {
    EXPECT_THAT(frames_through_life(R"("first_frame": 4, "last_frame": 7)"), ElementsAre(4, 5, 6, 7));
    EXPECT_THAT(frames_through_life(R"("first_frame": 7, "last_frame": 4)"), ElementsAre(7, 6, 5, 4));
    EXPECT_THAT(frames_through_life(R"("first_frame": 9)"), ElementsAre(9, 9, 10, 10));
    EXPECT_THAT(frames_through_life(R"("first_frame": 50, "last_frame": 60)"), ElementsAre(10, 10, 10, 10));
    EXPECT_THAT(frames_through_life(R"("first_frame": 4, "last_frame": 6, "playback": "frame_rate", "frame_rate": 4)"),
                ElementsAre(4, 5, 6, 4));
    EXPECT_THAT(frame_counts(0, R"("first_frame": 2, "last_frame": 4, "random_start": true)"),
                ElementsAre(Key(2), Key(3), Key(4)));
}

TEST(FlipbookRange, NeverBlendsIntoAFrameOutsideIt) {
    const std::string blended = R"("playback": "frame_rate", "frame_rate": 4, "blend_frames": true, )";
    EXPECT_THAT(frames_through_life(blended + R"("first_frame": 4, "last_frame": 6)"), ElementsAre(4.5, 5.5, 6, 4.5));
    EXPECT_THAT(frames_through_life(blended + R"("first_frame": 6, "last_frame": 4)"), ElementsAre(5.5, 4.5, 4, 5.5));
}

TEST(FlipbookRange, EachParticlePlaysOneRowPickedEvenly) {
    const std::map<float, int> at_first = frame_counts(0, R"("random_row": true)");
    ASSERT_THAT(at_first, ElementsAre(Key(0), Key(4), Key(8)));
    for (const auto& [frame, count] : at_first) EXPECT_NEAR(count, 1000, 90);
    // The last row is a frame short.
    EXPECT_EQ(frame_counts(900, R"("random_row": true)"),
              (std::map<float, int>{{3, at_first.at(0)}, {7, at_first.at(4)}, {10, at_first.at(8)}}));
    EXPECT_THAT(frame_counts(0, R"("random_row": true, "first_frame": 1)"), ElementsAre(Key(1), Key(5), Key(9)));
}

TEST(Flips, MirrorThePictureAndLeaveTheSpriteWhereItIs) {
    const auto corners_of = [](const std::string& flips) {
        DrawList list;
        list.build(play(burst_of(1, R"({"launch": {"velocity": [3, 4, 0]}, "texture": {)" + flips + R"(},
            "geometry": {"facing": "stretch", "pivot": [0.2, -0.5, 0]}})"),
                        9),
                   0, {0, 0, -1});
        const DrawItem& item = list.items().front();
        std::array<Vertex, 4> corners{};
        std::array<std::uint32_t, 6> indices{};
        TriangleWriter out(item.material, {{1, 1}, {1, 1}}, corners.data(), indices.data(), 0);
        item.triangulate({glm::mat4(1), glm::mat4(1)}, out);
        return corners;
    };
    const auto plain = corners_of("");
    const auto across = corners_of(R"("flip_x": 1)");
    const auto down = corners_of(R"("flip_y": 1)");
    for (std::size_t k = 0; k < plain.size(); ++k) {
        EXPECT_EQ(across[k].position, plain[k].position);
        EXPECT_EQ(down[k].position, plain[k].position);
        EXPECT_EQ(across[k].uv, glm::vec2(1 - plain[k].uv.x, plain[k].uv.y));
        EXPECT_EQ(down[k].uv, glm::vec2(plain[k].uv.x, 1 - plain[k].uv.y));
    }
}

TEST(Flips, EachAxisHasItsOwnChanceAndASpriteKeepsItsFlipsForLife) {
    const auto at = [](double ms) {
        return sheet_sprites(4000, ms, R"("rows": 3)", R"("flip_x": 0.5, "flip_y": 0.25, )");
    };
    const std::vector<Sprite> young = at(0);
    std::map<std::pair<bool, bool>, int> counts;
    for (const Sprite& sprite : young) ++counts[{sprite.size.x < 0, sprite.size.y < 0}];
    for (const bool x : {false, true}) {
        EXPECT_NEAR((counts[{x, false}]), 1500, 100);
        EXPECT_NEAR((counts[{x, true}]), 500, 70);
    }
    EXPECT_TRUE(std::ranges::equal(young, at(700), {}, &Sprite::size, &Sprite::size));
}

}  // namespace
}  // namespace mote::test

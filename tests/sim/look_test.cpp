#include <cmath>

#include "draw/draw_list.h"
#include "support/effects.h"

namespace mote::test {
namespace {

using testing::ElementsAre;
using testing::FloatNear;
using testing::Pointwise;

// The first emitter as it is drawn at a time, seen along -Z.
Records drawn_at(double ms, const Effect& effect, int frames = 1) {
    const ImageFacts facts{.frames = frames, .mask = {}};
    Simulation simulation(compile(effect, {&facts, 1}));
    run_ticks(simulation, tick_at(time_from_ms(ms)) + 1);
    return records_of(simulation, subtick_at(time_from_ms(ms)));
}

// Of one particle that lives for two seconds.
Sprite sprite_at(double ms, const std::string& emitter, int frames = 1) {
    return drawn_at(ms, burst_of(1, emitter), frames).sprites.at(0);
}

void expect_curve(const Curve& curve, const std::vector<float>& places, const std::vector<float>& values) {
    EXPECT_THAT(sample_curve(curve, places), Pointwise(FloatNear(1e-5F), values));
}

TEST(Look, SizeColourAndAlphaGoLinearlyFromStartToEnd) {
    const Sprite sprite = sprite_at(500, R"({
        "geometry": {"size_start": 1, "size_end": 5, "scale": 2, "aspect": 0.5, "rotation": 1, "spin": -4},
        "texture": {"color_start": [1, 0, 2], "color_end": [0, 1, 2], "brightness": 2}})");
    EXPECT_THAT(glm::vec3(sprite.size, sprite.rotation), is_near({4, 2, -1}));
    EXPECT_THAT(glm::vec3(sprite.color), is_near({1.5, 0.5, 4}));
    EXPECT_FLOAT_EQ(sprite.color.a, 0.75F);
}

TEST(Look, ANullEndIsThatParticlesOwnStart) {
    Effect effect = burst_of(50, R"({"texture": {"alpha_end": null}})");
    Emitter& emitter = effect.emitters[0];
    emitter.geometry.size_start = emitter.texture.alpha_start = emitter.texture.color_start[1] = uniform(0, 1);
    const auto young = at_birth(effect);
    const auto old = particles_of(play(effect, 100));
    ASSERT_EQ(old.size(), 50U);
    EXPECT_NE(old[0].size, old[1].size);
    for (std::size_t i = 0; i < old.size(); ++i)
        EXPECT_TRUE(old[i].size == young[i].size && old[i].color == young[i].color);
}

TEST(Curve, IsLinearOrSteppedOrSmoothAndHoldsItsEnds) {
    Curve curve{{{0.2, 1}, {0.6, 3}}, CurveInterpolation::linear};
    const std::vector places{0.0F, 0.3F, 0.6F, 1.0F};
    expect_curve(curve, places, {1, 1.5, 3, 3});
    curve.interpolation = CurveInterpolation::step;
    expect_curve(curve, places, {1, 1, 3, 3});
    curve.interpolation = CurveInterpolation::smooth;
    expect_curve(curve, places, {1, 1 + 2 * 0.15625, 3, 3});
}

TEST(Curve, TwoKeysAtOnePlaceMakeAJump) {
    expect_curve({{{0, 0}, {0.5, 1}, {0.5, 5}, {1, 7}}, CurveInterpolation::linear}, {0.25, 0.5, 0.75}, {0.5, 5, 6});
}

TEST(Curve, ASmoothOneNeverOvershootsItsKeys) {
    std::vector<float> places(1001);
    for (std::size_t i = 0; i < places.size(); ++i) places[i] = static_cast<float>(i) / 1000;
    const auto values = sample_curve({{{0, 0}, {0.05, 0.9}, {0.9, 0.95}, {1, 1}}, CurveInterpolation::smooth}, places);
    for (std::size_t i = 1; i < values.size(); ++i) ASSERT_GE(values[i], values[i - 1] - 1e-6F);
    EXPECT_FLOAT_EQ(values.back(), 1);
}

TEST(Curve, EachMultipliesItsOwnPartOfTheLook) {
    const Sprite sprite = sprite_at(1000, R"({"geometry": {"size_start": 1, "spin": 4, "size_curve": [[0, 0], [1, 4]],
        "width_curve": [[0, 3]], "height_curve": [[0, 1], [1, 0]], "spin_curve": [[0, 1], [0.25, 0.5], [1, 2]]},
        "texture": {"alpha_curve": [[0, 0], [1, 1]], "color_start": [2, 2, 2],
                    "color_gradient": [[0, [1, 0, 0]], [1, [0, 0, 1]]]}})");
    EXPECT_THAT(glm::vec3(sprite.size, sprite.rotation), is_near({6, 1, 4 * 0.75}));
    EXPECT_THAT(glm::vec3(sprite.color), is_near({1, 0, 1}));
    EXPECT_FLOAT_EQ(sprite.color.a, 0.25F);
}

TEST(Gradient, BlendsInRgbOrTheShortWayRoundTheHuesOrNotAtAll) {
    const auto middle = [](Color to, GradientInterpolation how) {
        return sample_gradient({{{0, {1, 0, 0}}, {1, to}}, how}, std::vector{0.5F}).at(0);
    };
    EXPECT_THAT(middle({0, 1, 0}, GradientInterpolation::rgb), is_near({0.5, 0.5, 0}));
    EXPECT_THAT(middle({0, 1, 0}, GradientInterpolation::step), is_near({1, 0, 0}));
    EXPECT_THAT(middle({0, 1, 0}, GradientInterpolation::hue), is_near({1, 1, 0}));
    EXPECT_THAT(middle({0, 0, 1}, GradientInterpolation::hue), is_near({1, 0, 1}));
    EXPECT_THAT(middle({1, 1, 1}, GradientInterpolation::hue), is_near({1, 0.5, 0.5}));
}

TEST(Look, APaletteGivesEachParticleOneOfItsColoursEqually) {
    const auto particles = at_birth(burst_of(9000, R"({"texture": {"palette": [[1, 0, 0], [0, 1, 0], [0, 0, 1]]}})"));
    for (const glm::vec4 color : {glm::vec4(1, 0, 0, 1), glm::vec4(0, 1, 0, 1), glm::vec4(0, 0, 1, 1)}) {
        EXPECT_NEAR(mean_of(particles, [&](auto& p) { return p.color == color; }), 1.0 / 3, 0.02);
    }
}

TEST(Look, TwinkleDipsByItsAmountWithAPhaseForEachParticle) {
    const Effect effect = burst_of(2000, R"({"texture": {"alpha_end": 1,
        "twinkle": {"noise": "sine", "amount": 0.5, "period_ms": 200}}})");
    const auto before = particles_of(play(effect, 6));
    const auto half_a_period_later = particles_of(play(effect, 12));
    EXPECT_THAT(range_of(before, [](auto& p) { return p.color.a; }), spans(0.5, 1, 0.01));
    EXPECT_THAT(range_of(before, [](auto& p) { return p.size; }), spans(0.2, 0.2, 1e-6));
    EXPECT_THAT(range_of(before, [&](auto& p) { return p.color.a + half_a_period_later[p.id].color.a; }),
                spans(1.5, 1.5, 1e-4));
    const auto sized =
        at_birth(burst_of(2000, R"({"texture": {"twinkle": {"noise": "random_sharp", "target": "size"}}})"));
    EXPECT_THAT(range_of(sized, [](auto& p) { return p.size; }), spans(0, 0.2, 0.002));
}

TEST(Flipbook, PlaysOnceOverLifeAndStaysInRange) {
    std::vector<float> frames;
    for (const double ms : {0.0, 499.0, 501.0, 1500.0, 1999.9996}) frames.push_back(sprite_at(ms, "{}", 4).frame);
    EXPECT_THAT(frames, ElementsAre(0, 0, 1, 3, 3));
    const char* blending = R"({"texture": {"flipbook": {"blend_frames": true}}})";
    EXPECT_NEAR(sprite_at(750, blending, 4).frame, 1.5, 1e-5);
    EXPECT_EQ(sprite_at(1999, blending, 4).frame, 3);
}

TEST(Flipbook, LoopsAtAFrameRateAndChangesFrameOnTime) {
    const Effect effect = burst_of(1, R"({"texture": {"flipbook": {"playback": "frame_rate", "frame_rate": 60}}})");
    for (int tick = 0; tick < 120; ++tick) {
        ASSERT_EQ(drawn_at(tick * 1000.0 / 60, effect, 7).sprites.at(0).frame, tick % 7) << tick;
    }
}

TEST(Flipbook, OverLifeShowsEachFrameFromItsFirstMoment) {
    for (const int frames : {10, 25, 40}) {
        for (int frame = 0; frame < frames; ++frame) {
            ASSERT_EQ(sprite_at(2000.0 * frame / frames, "{}", frames).frame, frame) << frames;
        }
    }
}

TEST(Flipbook, ARandomStartPicksEveryFrameEqually) {
    const Effect effect = burst_of(4000, R"({"texture": {"flipbook": {"playback": "still", "random_start": true}}})");
    std::array<double, 4> counts{};
    for (const Sprite& sprite : drawn_at(900, effect, 4).sprites) ++counts.at(static_cast<std::size_t>(sprite.frame));
    EXPECT_THAT(counts, testing::Each(testing::DoubleNear(1000, 110)));
}

TEST(Look, SnappingPutsTheEdgesOfASpriteOnTheGrid) {
    const Sprite sprite =
        sprite_at(0, R"({"shape": {"offset": [1.1, -0.9, 0]}, "geometry": {"size_start": 1.4, "snap": 0.5}})");
    EXPECT_THAT(sprite.position, is_near({1.25, -0.75, 0}));
    EXPECT_EQ(sprite.size.x, 1.5F);
}

TEST(Sorting, DepthDrawsTheFarthestFirst) {
    const auto sprites =
        drawn_at(10, burst_of(20000, R"({"shape": {"size": [1, 1, 900]}, "texture": {"sort": "depth"}})")).sprites;
    EXPECT_EQ(sprites.size(), 20000U);
    EXPECT_TRUE(std::ranges::is_sorted(sprites, {}, [](const Sprite& sprite) { return sprite.position.z; }));
}

TEST(Sorting, SurvivorsAtEqualDepthKeepTheirOrderWhileOthersDie) {
    Effect effect = one_emitter(R"({"life": {"emit_hz": 500}, "launch": {"velocity": [-1, 0, 0]}})");
    effect.emitters[0].life.lifetime_ms = uniform(0, 900);
    for (const Sorting sort : {Sorting::none, Sorting::depth, Sorting::newest_behind}) {
        effect.emitters[0].texture.sort = sort;
        auto sprites = drawn_at(2005, effect).sprites;
        if (sort == Sorting::newest_behind) std::ranges::reverse(sprites);
        EXPECT_GT(sprites.size(), 150U);
        EXPECT_TRUE(std::ranges::is_sorted(sprites, {}, [](const Sprite& sprite) { return sprite.position.x; }));
    }
}

TEST(Ribbon, ReachesBackItsLengthAlongThePathAndTapers) {
    const Effect effect = burst_of(1, R"({"launch": {"velocity": [10, 0, 0]}, "geometry": {"size_start": 2},
        "texture": {"alpha_end": 1}, "trail": {"length_ms": 300, "segments": 5, "draw_head": false, "tiles": 3}})");
    for (const double ms : {7.0, 100.0, 1000.0, 1007.0, 1049.0, 1066.0}) {
        const Records drawn = drawn_at(ms, effect);
        const double head = ms / 100;
        const double tail = std::max(0.0, head - 3);
        ASSERT_GE(drawn.ribbons.size(), 2U);
        EXPECT_TRUE(drawn.sprites.empty());
        EXPECT_NEAR(drawn.ribbons.front().position.x, head, 1e-4);
        EXPECT_NEAR(drawn.ribbons.back().position.x, tail, 1e-4);
        for (const RibbonPoint& point : drawn.ribbons) {
            const double along = (head - point.position.x) / (head - tail);
            EXPECT_THAT(glm::vec3(point.width, point.color.a, point.along),
                        is_near({2 - 2 * along, 1 - along, 3 * along}, 1e-3));
            EXPECT_EQ(point.joined == 0, &point == &drawn.ribbons.back());
        }
    }
}

TEST(Ribbon, OutlivesItsHead) {
    const Effect effect = burst_of(1, R"({"launch": {"velocity": [10, 0, 0]}, "trail": {"length_ms": 600}})");
    const Records drawn = drawn_at(2500, effect);
    ASSERT_GE(drawn.ribbons.size(), 2U);
    EXPECT_TRUE(drawn.sprites.empty());
    EXPECT_NEAR(drawn.ribbons.front().position.x, 20, 1e-3);
    EXPECT_NEAR(drawn.ribbons.back().position.x, 19, 1e-3);
    EXPECT_TRUE(drawn_at(2601, effect).ribbons.empty());
}

TEST(Ribbon, InATinyPoolNeverJoinsTheOriginOrAnotherParticle) {
    Effect effect = one_emitter(R"({"shape": {"offset": [1000, 0, 0], "size": [0, 500, 0]},
        "life": {"capacity": 2, "emit_hz": 23, "lifetime_ms": 130}, "launch": {"velocity": [1, 0, 0]},
        "trail": {"length_ms": 200, "segments": 4}})");
    for (const Allocation allocation : {Allocation::first_fit, Allocation::prefer_new, Allocation::replace_oldest}) {
        effect.emitters[0].life.allocation = allocation;
        for (int ms = 5; ms < 1500; ms += 37) {
            const auto points = drawn_at(ms, effect).ribbons;
            ASSERT_FALSE(points.empty());
            for (std::size_t i = 0; i < points.size(); ++i) {
                ASSERT_NEAR(points[i].position.x, 1000.065, 0.066);
                ASSERT_TRUE(points[i].joined == 0 || points[i].position.y == points.at(i + 1).position.y);
            }
        }
    }
}

}  // namespace
}  // namespace mote::test

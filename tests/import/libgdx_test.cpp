#include <fmt/format.h>

#include "import/foreign.h"

namespace mote::test {
namespace {

using testing::HasSubstr;

const std::vector<Key<double>> rising{{0, 0}, {1, 1}};
const std::vector<Key<double>> up_and_down{{0, 0}, {0.5, 1}, {1, 0}};

// 2,000 particles that are all born at the start.
std::string crowd(Changes changes) {
    changes.insert({{"Count", "min: 2000\nmax: 2000"}, {"Emission", steady(0)}});
    return libgdx_with(changes);
}

std::uint64_t births_in(const Changes& changes, int ticks) {
    return counts_of(play(imported(libgdx_with(changes)).effect, ticks)).born;
}

double x_of(const Particle& particle) { return particle.position.x; }
double y_of(const Particle& particle) { return particle.position.y; }
double heading_of(const Particle& particle) { return degrees_of(particle.velocity); }

TEST(Libgdx, AllFourRevisionsOfAnEffectImportAlikeWithNothingToReport) {
    const std::string fourth = libgdx_with();
    const std::string third = replaced(fourth, "independent: false\n", "");
    std::string second = replaced(replaced(third, "- Y Scale - \nactive: false\n", ""), "X Scale", "Scale");
    second = replaced(replaced(second, "Image Paths", "Image Path"), "spriteMode: single\n", "");
    const std::string first = replaced(second, "premultipliedAlpha: false\n", "");
    for (const std::string& text : {first, second, third, fourth}) {
        EXPECT_EQ(imported(text).effect, imported(fourth).effect);
        EXPECT_EQ(notes_on(text), "");
    }
    EXPECT_NEAR(static_cast<double>(playing(first, 300).size()), 100, 1);
}

TEST(Libgdx, EmittersKeepTheirOrderAndGetNamesOfTheirOwn) {
    const import::Imported result = imported(libgdx_with({}, "a: b") + libgdx_with({}, "a: b") + libgdx_with({}, ""));
    EXPECT_THAT(result.effect.emitters,
                testing::ElementsAre(testing::Field(&Emitter::name, "a: b"), testing::Field(&Emitter::name, "a: b 2"),
                                     testing::Field(&Emitter::name, "emitter")));
    EXPECT_EQ(result.images.size(), 1U);
}

TEST(Libgdx, TheDelayComesBeforeEveryCycleAndOnlyAContinuousEmitterRepeats) {
    Changes changes{{"Delay", "active: true\nlowMin: 500\nlowMax: 500"}};
    EXPECT_EQ(births_in(changes, 30), 0U);
    EXPECT_EQ(births_in(changes, 120), 51U);  // a cycle emits for one frame more than its duration
    EXPECT_EQ(births_in(changes, 180), 101U);
    changes["Options"] = options("");
    EXPECT_EQ(births_in(changes, 600), 51U);
}

std::string fixed_ms(double ms) { return fmt::format("active: true\nlowMin: {0}\nlowMax: {0}", ms); }

// The counts here and below follow from libGDX's ParticleEmitter.update, at 60 frames a second.
TEST(Libgdx, AnEffectThatPlaysOnceHasExactlyTheBirthsThatItHasInLibgdx) {
    const std::tuple<double, double, std::string, std::uint64_t> cases[] = {
        {200, 100, steady(300), 35},
        {0, 200, steady(200), 44},
        {0, 200, steady(250), 55},
        {0, 300, steady(500), 159},
        {0, 200, steady(300), 64},
        {0, 1000, steady(700), 692},
        {0, 40, steady(300), 15},
        {2400, 10, steady(3000), 49},
        {0, 0, steady(600), 10},
        {0, 1000, timeline({}, {100, 100}, rising), 53},
        {0, 100, timeline({}, {1000, 1000}, rising), 73}};
    for (const auto& [delay, duration, emission, births] : cases) {
        const Changes changes{{"Delay", fixed_ms(delay)},
                              {"Duration", fixed_ms(duration)},
                              {"Emission", emission},
                              {"Options", options("")}};
        EXPECT_EQ(births_in(changes, 200), births);
    }
}

TEST(Libgdx, AContinuousEmitterLosesWhatLibgdxLosesByCountingWholeMilliseconds) {
    EXPECT_NEAR(static_cast<double>(births_in({{"Emission", steady(300)}}, 3600)), 17601, 10);
    EXPECT_NEAR(static_cast<double>(births_in({{"Delay", fixed_ms(500)}}, 3600)), 2001, 10);
    EXPECT_EQ(imported(libgdx_with()).effect.emitters[0].life.emit_hz, Controller(50));
}

TEST(Libgdx, ASlowRateCarriesOverThePausesBetweenShortCycles) {
    EXPECT_EQ(births_in({{"Delay", "active: true\nlowMin: 100\nlowMax: 100"},
                         {"Duration", "lowMin: 100\nlowMax: 100"},
                         {"Emission", steady(2)}},
                        600),
              10U);
}

TEST(Libgdx, OneParticleAlwaysAppearsAndTheMinimumIsToppedUpWithinTheMaximum) {
    EXPECT_EQ(births_in({{"Emission", steady(0.9)}}, 600), 1U);
    EXPECT_EQ(births_in({{"Emission", steady(0)}, {"Count", "min: 30\nmax: 20"}}, 300), 60U);
}

TEST(Libgdx, EmissionFollowsItsTimelineAndACycleOfNoLengthIsAlwaysAtItsEnd) {
    Changes changes{{"Emission", timeline({100, 100}, {300, 300}, rising)}};
    EXPECT_NEAR(static_cast<double>(births_in(changes, 90)), 271, 1);
    changes["Duration"] = "lowMin: 0\nlowMax: 0";
    EXPECT_NEAR(static_cast<double>(births_in(changes, 90)), 441, 1);
}

TEST(Libgdx, LifeIsDrawnOnceACycleUnlessItIsIndependent) {
    const std::string life = timeline({}, {3000, 5000});
    const std::vector<Particle> shared = playing(libgdx_with({{"Life", life}}), 120);
    ASSERT_EQ(shared.size(), 100U);
    EXPECT_EQ(shared[0].lifetime_ms, shared[49].lifetime_ms);
    EXPECT_NE(shared[49].lifetime_ms, shared[50].lifetime_ms);
    EXPECT_THAT(range_of(playing(crowd({{"Life", life + "\nindependent: true"}}), 1), &Particle::lifetime_ms),
                spans(3000, 5000, 10));
}

TEST(Libgdx, LifeFollowsTheCycleAndLifeOffsetAdvancesANewborn) {
    EXPECT_NEAR(
        playing(libgdx_with({{"Life", timeline({2000, 2000}, {1000, 1000}, rising, true)}}), 60).at(25).lifetime_ms,
        2500, 0.1);
    const Particle aged = playing(libgdx_with({{"Life Offset", steady(500)}, {"Velocity", steady(100)}}), 30).at(0);
    EXPECT_NEAR(aged.age_ms, 1000, 0.01);
    EXPECT_THAT(aged.position, is_near({1, 0, 0}));
}

TEST(Libgdx, AShortCycleIsReadAtTheEndOfEachFrame) {
    const std::string text =
        crowd({{"Duration", "lowMin: 50\nlowMax: 50"}, {"Life", timeline({}, {900, 900}, rising)}});
    EXPECT_THAT(range_of(playing(text, 10), &Particle::lifetime_ms), spans(300, 300, 0.01));
}

TEST(Libgdx, ALineStartsAtTheEmitterAndASquareIsCentredOnItsOffset) {
    Changes changes{{"Spawn Shape", "shape: line"}, {"Spawn Width", steady(200)}, {"Spawn Height", steady(-100)}};
    const std::vector<Particle> line = playing(crowd(changes), 1);
    EXPECT_THAT(range_of(line, x_of), spans(0, 2, 0.01));
    EXPECT_THAT(range_of(line, [](const Particle& p) { return p.position.x + 2 * p.position.y; }), spans(0, 0, 1e-5));
    changes["Spawn Shape"] = "shape: square";
    changes["Y Offset"] = timeline({300, 300}, {999, 999});
    const std::vector<Particle> square = playing(crowd(changes), 1);
    EXPECT_THAT(range_of(square, x_of), spans(-1, 1, 0.01));
    EXPECT_THAT(range_of(square, y_of), spans(2.5, 3.5, 0.01));
}

TEST(Libgdx, TheEdgeOfAnEllipseSendsEachParticleAlongItsOwnAngle) {
    Changes changes{{"Spawn Shape", "shape: ellipse\nedges: true\nside: top"},
                    {"Spawn Width", steady(600)},
                    {"Spawn Height", steady(200)},
                    {"Velocity", steady(100)},
                    {"Angle", steady(45)}};
    const std::vector<Particle> particles = playing(crowd(changes), 60);
    for (const Particle& p : particles) ASSERT_THAT(p.position, is_near(p.velocity * glm::vec3(3 + 1, 1 + 1, 0)));
    EXPECT_THAT(range_of(particles, heading_of), spans(-179, 0, 1));
    changes["Angle"] = timeline({}, {45, 45}, {{0, 1}, {1, 1}});
    EXPECT_THAT(range_of(playing(crowd(changes), 1), heading_of), spans(45, 45, 1e-3));
}

TEST(Libgdx, WindAndGravityAreVelocitiesThatNeedVelocityToBeActive) {
    Changes changes{{"Wind", timeline({}, {-50, 50})}, {"Gravity", timeline({}, {-400, -400}, rising)}};
    EXPECT_THAT(playing(crowd(changes), 60).at(0).position, is_near({0, 0, 0}));
    changes["Velocity"] = timeline({100, 100}, {300, 300}, rising);
    const std::vector<Particle> particles = playing(crowd(changes), 60);
    EXPECT_THAT(range_of(particles, x_of), spans(1, 2, 0.005));
    EXPECT_THAT(range_of(particles, y_of), spans(-1, -1, 1e-4));
}

TEST(Libgdx, TheHeadingFollowsItsTimelineWhicheverEndIsRandom) {
    const auto headings = [](const std::string& angle, int ticks) {
        return range_of(playing(crowd({{"Velocity", steady(100)}, {"Angle", angle}}), ticks), heading_of);
    };
    const std::vector<Key<double>> late{{0, 0}, {0.25, 0}, {0.5, 1}};
    for (const std::string& closing :
         {timeline({45, 135}, {90, 90}, late), timeline({90, 90}, {45, 135}, {{0, 1}, {0.25, 1}, {0.5, 0}})}) {
        EXPECT_THAT(headings(closing, 10), spans(45, 135, 0.5));
        EXPECT_THAT(headings(closing, 70), spans(90, 90, 0.01));
    }
    EXPECT_THAT(headings(timeline({10, 20}, {100, 100}, late, true), 70), spans(110, 120, 0.1));
}

TEST(Libgdx, SizeGoesBetweenTwoDrawsAndHeightMayHaveItsOwn) {
    const std::string swelling = crowd({{"X Scale", timeline({10, 20}, {100, 300}, up_and_down)}});
    EXPECT_THAT(range_of(at_birth(imported(swelling).effect), &Particle::size), spans(0.1, 0.2, 0.001));
    EXPECT_THAT(range_of(playing(swelling, 60), &Particle::size), spans(1, 3, 0.01));
    EXPECT_EQ(notes_on(swelling), "");
    EXPECT_NEAR(playing(libgdx_with({{"X Scale", timeline({40, 40}, {80, 80}, rising, true)}}), 90).at(0).size, 1,
                1e-5);

    const std::vector<Particle> streaks =
        playing(crowd({{"X Scale", timeline({}, {100, 300})}, {"Y Scale", timeline({}, {8, 8}, rising)}}), 60);
    EXPECT_THAT(range_of(streaks, &Particle::size), spans(1, 3, 0.01));
    EXPECT_THAT(range_of(streaks, &Particle::height), spans(0.04, 0.04, 1e-6));
}

TEST(Libgdx, RotationIsAnAngleAndAlignedAddsTheHeading) {
    constexpr double degree = quantities::pi / 180;
    const auto rotations = [](const Changes& changes) {
        return range_of(playing(crowd(changes), 60), &Particle::rotation);
    };
    EXPECT_THAT(rotations({{"Rotation", timeline({0, 90}, {60, 60}, rising, true)}}),
                spans(30 * degree, 120 * degree, 0.01));
    EXPECT_THAT(rotations({{"Rotation", timeline({0, 90}, {10, 20}, up_and_down)}}),
                spans(10 * degree, 20 * degree, 0.01));
    Changes aligned{{"Options", options("aligned")}, {"Angle", steady(30)}, {"Rotation", steady(5)}};
    EXPECT_THAT(rotations(aligned), spans(35 * degree, 35 * degree, 1e-5));
    aligned["Velocity"] = steady(1);
    EXPECT_EQ(imported(crowd(aligned)).effect.emitters[0].geometry.facing, Facing::launch);
    EXPECT_THAT(rotations(aligned), spans(95 * degree, 95 * degree, 1e-5));
    aligned["Angle"] = timeline({}, {30, 30}, rising);
    EXPECT_EQ(imported(crowd(aligned)).effect.emitters[0].geometry.facing, Facing::camera);
}

TEST(Libgdx, TintAndTransparencyFollowTheirTimelinesAndRelativeIsIgnored) {
    const std::string tint =
        "colorsCount: 6\ncolors0: 1\ncolors1: 0\ncolors2: 0\ncolors3: 0\ncolors4: 0.5\ncolors5: 1\ntimelineCount: "
        "2\ntimeline0: 0\ntimeline1: 1";
    const Particle p =
        playing(libgdx_with({{"Tint", tint}, {"Transparency", timeline({0.2, 0.2}, {0.6, 0.6}, rising, true)}}), 60)
            .at(0);
    EXPECT_THAT(glm::vec3(p.color), is_near({0.5, 0.25, 0.5}));
    EXPECT_NEAR(p.color.a, 0.4, 1e-5);
}

TEST(Libgdx, OptionsChooseTheSpaceAndTheBlendAndPremultipliedLightIgnoresAlpha) {
    const auto with = [](std::string_view on) {
        return imported(libgdx_with({{"Options", options(on)}}), {{"dot.png", Image(1, 1, {9, 8, 7, 0})}});
    };
    EXPECT_EQ(with("attached").effect.emitters[0].shape.space, Space::local);
    EXPECT_EQ(with("").effect.emitters[0].texture.blend, Blend::alpha);
    EXPECT_EQ(with("premultipliedAlpha").effect.emitters[0].texture.blend, Blend::premultiplied);
    const import::Imported light = with("additive premultipliedAlpha");
    EXPECT_EQ(light.effect.emitters[0].texture.blend, Blend::additive);
    EXPECT_EQ(decode_image(light.images.at(0).bytes), Image(1, 1, {9, 8, 7, 255}));
}

TEST(Libgdx, SeveralImagesBecomeTheFramesOfOneTexture) {
    const Rgba red{255, 0, 0, 255};
    const Rgba blue{0, 0, 255, 128};
    const auto with = [&](std::string_view mode) {
        return imported(libgdx_with({{"Options", options("", mode)}, {"Image Paths", "a.png\nb.png"}}),
                        {{"a.png", Image(2, 1, red)}, {"b.png", Image(4, 2, blue)}});
    };
    const import::Imported animated = with("animated");
    Image strip(4, 4, blue);
    std::fill_n(strip.pixels.begin(), 8, red);
    EXPECT_EQ(decode_image(animated.images.at(0).bytes), strip);
    EXPECT_EQ(animated.effect.emitters[0].texture.flipbook, (Flipbook{.rows = 2, .frames = {}}));
    EXPECT_EQ(animated.effect.emitters[0].geometry.aspect, Controller(0.5));
    EXPECT_EQ(with("random").effect.emitters[0].texture.flipbook,
              (Flipbook{.rows = 2, .frames = {}, .playback = Playback::still, .random_start = true}));
    EXPECT_EQ(decode_image(with("single").images.at(0).bytes), Image(2, 1, red));
}

TEST(Libgdx, WhatIsApproximatedIsReportedByEmitterAndSection) {
    std::vector<Key<double>> zigzag;
    for (int i = 0; i <= 40; ++i) zigzag.push_back({i / 40.0, i % 2 * 1.0});
    const std::string text = libgdx_with({{"Velocity", timeline({0, 90}, {0, 90}, rising)},
                                          {"Angle", timeline({0, 9}, {20, 30}, rising)},
                                          {"Duration", "lowMin: 100\nlowMax: 300\njitter: 2"},
                                          {"Options", options("behind")},
                                          {"Transparency", timeline({}, {1, 1}, zigzag)}});
    for (const char* note : {"Velocity is approximate", "Angle is approximate", "Duration is 200 ms", "behind",
                             "unknown keys in Duration are left out: jitter", "texture.alpha_curve is thinned"}) {
        EXPECT_THAT(notes_on(text), HasSubstr(fmt::format("\"sparks\": {}", note)));
    }
}

}  // namespace
}  // namespace mote::test

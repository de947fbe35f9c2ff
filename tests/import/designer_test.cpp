#include "import/foreign.h"
#include "support/system.h"

namespace mote::test {
namespace {

using testing::HasSubstr;

// The first particle, a second after its birth.
Particle after_a_second(std::string_view bytes) { return playing(bytes, 60).at(0); }

double launch_degrees(const Particle& particle) { return degrees_of(particle.velocity); }

TEST(Plist, APlainEffectImportsWithNothingToReportAndKeepsItsCapacityAlive) {
    EXPECT_EQ(notes_on(plist_with()), "");
    EXPECT_EQ(counts_of(play(imported(plist_with()).effect, 60)).born, 50U);
    EXPECT_NEAR(static_cast<double>(playing(plist_with(), 400).size()), 100, 1);
}

TEST(Designer, AnEmissionRateIsIgnoredWithAWarning) {
    for (const auto file_with : {plist_with, pex_with}) {
        EXPECT_EQ(imported(file_with({{"emissionRate", "7"}})).effect, imported(file_with({})).effect);
        EXPECT_THAT(notes_on(file_with({{"emissionRate", "7"}})), HasSubstr("emissionRate is left out"));
    }
}

TEST(Plist, EachQuantityIsItsBasePlusOrMinusItsVariance) {
    const std::vector<Particle> particles = playing(plist_with({{"maxParticles", "9000"},
                                                                {"particleLifespan", "4"},
                                                                {"particleLifespanVariance", "-1"},
                                                                {"speed", "80"},
                                                                {"speedVariance", "10"},
                                                                {"angle", "120"},
                                                                {"angleVariance", "-15"},
                                                                {"startParticleSizeVariance", "20"},
                                                                {"finishParticleSize", "-1"},
                                                                {"sourcePositionVariancex", "-30"},
                                                                {"sourcePositionVariancey", "10"}}),
                                                    60);
    const auto origin = [](const Particle& p) { return p.position - p.velocity * (p.age_ms / 1000); };
    EXPECT_THAT(range_of(particles, &Particle::lifetime_ms), spans(3000, 5000, 10));
    EXPECT_THAT(range_of(particles, [](const Particle& p) { return glm::length(p.velocity); }), spans(0.7, 0.9, 0.002));
    EXPECT_THAT(range_of(particles, launch_degrees), spans(105, 135, 0.2));
    EXPECT_THAT(range_of(particles, &Particle::size), spans(0.3, 0.7, 0.002));
    EXPECT_THAT(range_of(particles, [&](const Particle& p) { return origin(p).x; }), spans(-0.3, 0.3, 0.003));
    EXPECT_THAT(range_of(particles, [&](const Particle& p) { return origin(p).y; }), spans(-0.1, 0.1, 0.003));
}

TEST(Plist, AnAngleVarianceOverHalfATurnCoversTheFarSideTwice) {
    const std::vector<Particle> particles =
        playing(plist_with({{"maxParticles", "12000"}, {"speed", "1"}, {"angleVariance", "270"}}), 60);
    EXPECT_NEAR(mean_of(particles, [](const Particle& p) { return p.velocity.x < 0; }), 2.0 / 3, 0.02);
}

TEST(Plist, SizeColourAndClockwiseRotationGoFromStartToFinish) {
    const Particle p = after_a_second(plist_with({{"finishParticleSize", "10"},
                                                  {"rotationStart", "30"},
                                                  {"rotationEnd", "150"},
                                                  {"startColorRed", "3"},
                                                  {"finishColorRed", "0"},
                                                  {"finishColorAlpha", "0.5"}}));
    EXPECT_NEAR(p.size, 0.3, 1e-5);
    EXPECT_NEAR(p.rotation, -quantities::pi / 2, 1e-5);
    EXPECT_NEAR(p.color.r, 0.5, 1e-5);
    EXPECT_NEAR(p.color.a, 0.75, 1e-5);
    const auto red = [](const Particle& each) { return each.color.r; };
    EXPECT_EQ(range_of(playing(plist_with({{"startColorVarianceRed", "1"}}), 60), red).max, 1);
}

TEST(Plist, ALifespanOfZeroFillsThePoolInOneStepAndHalfVanishUnseen) {
    const Simulation simulation = play(imported(plist_with({{"maxParticles", "2000.7"},
                                                            {"particleLifespan", "0"},
                                                            {"particleLifespanVariance", "10"},
                                                            {"duration", "0.01"}}))
                                           .effect,
                                       3);
    EXPECT_EQ(counts_of(simulation).born, 2000U);
    EXPECT_NEAR(static_cast<double>(counts_of(simulation).live), 1000, 70);
}

TEST(Designer, CocosHasYUpStarlingHasItDownAndAFlipReversesEveryStep) {
    const Changes motion{{"speed", "100"}, {"angle", "30"}};
    Changes plist = motion;
    plist.insert({{"gravityx", "20"}, {"gravityy", "400"}});
    Changes pex = motion;
    pex.emplace("gravity", R"(x="20" y="400")");
    const glm::vec3 place(std::sqrt(0.75) + 0.1, 0.5 + 2, 0);
    EXPECT_THAT(after_a_second(plist_with(plist)).position, is_near(place));
    EXPECT_THAT(after_a_second(pex_with(pex)).position, is_near(place * glm::vec3(1, -1, 0)));
    plist.emplace("yCoordFlipped", "-1");
    EXPECT_THAT(after_a_second(plist_with(plist)).position, is_near(-place));
    EXPECT_THAT(notes_on(plist_with(plist)), HasSubstr("yCoordFlipped"));
}

TEST(Designer, RadialAccelerationIsOutwardAndTangentialGoesFromXTowardTheFilesY) {
    EXPECT_THAT(after_a_second(plist_with({{"speed", "100"}, {"radialAcceleration", "-60"}})).position,
                is_near({0.7, 0, 0}));
    const Changes swirl{{"speed", "10000"}, {"tangentialAcceleration", "50"}};
    EXPECT_NEAR(after_a_second(plist_with(swirl)).position.y, 0.25, 1e-3);
    EXPECT_NEAR(after_a_second(pex_with(swirl)).position.y, -0.25, 1e-3);
}

TEST(Designer, RadiusModeSpiralsOppositeItsAngleAndIgnoresGravityAndSpeed) {
    Changes changes{{"emitterType", "1"},      {"maxRadius", "300.9"}, {"minRadius", "99.1"}, {"angle", "10"},
                    {"rotatePerSecond", "20"}, {"speed", "500"},       {"gravityy", "500"}};
    const glm::vec3 out(-std::sqrt(0.75), -0.5, 0);
    const glm::vec3 mirror(1, -1, 0);
    EXPECT_THAT(after_a_second(plist_with(changes)).position, is_near(out * 2.0F));
    EXPECT_THAT(after_a_second(pex_with(changes)).position, is_near(out * mirror * 2.0F));
    EXPECT_EQ(imported(pex_with(changes)).effect.emitters[0].shape.space, Space::local);
    changes["minRadius"] = "-1";
    changes["yCoordFlipped"] = "-1";
    changes["configName"] = "a name, with which the radii are truncated";
    EXPECT_THAT(after_a_second(plist_with(changes)).position, is_near(out * mirror * 3.0F));
}

TEST(Plist, RotationIsDirPointsTheRightSideOfASpriteAlongItsLaunch) {
    const std::string text =
        plist_with({{"speed", "1"}, {"rotationIsDir", "1"}, {"rotationStart", "40"}, {"rotationEnd", "100"}});
    EXPECT_EQ(imported(text).effect.emitters[0].geometry.facing, Facing::launch);
    EXPECT_NEAR(after_a_second(text).rotation, (90 - 30) * quantities::pi / 180, 1e-5);
}

TEST(Pex, EmitsOneFewerThanItsCapacityInEachLifespanAndHasAtMost16383) {
    EXPECT_EQ(counts_of(play(imported(pex_with()).effect, 1200)).born, 990U);
    EXPECT_EQ(counts_of(play(imported(pex_with({{"duration", "4"}})).effect, 1200)).born, 198U);
    EXPECT_EQ(imported(pex_with({{"maxParticles", "50000"}})).effect.emitters[0].life.capacity, 16383);
}

TEST(Designer, ATallImageIsOneFrameThatStarlingKeepsInProportionAndCocosSquares) {
    const std::map<std::string, Image> tall{{"dot.png", Image(2, 6)}};
    const Effect starling = imported(pex_with(), tall).effect;
    EXPECT_EQ(starling.emitters[0].texture.flipbook.rows, 1);
    EXPECT_FLOAT_EQ(at_birth(starling).at(0).height, 1.5F);
    EXPECT_FLOAT_EQ(at_birth(imported(plist_with(), tall).effect).at(0).height, 0.5F);
}

TEST(Designer, BlendFactorsBecomeAnOrdinaryBlendWhereOneMatches) {
    const auto texture = [](const char* source, const char* destination) {
        return imported(plist_with({{"blendFuncSource", source}, {"blendFuncDestination", destination}}))
            .effect.emitters[0]
            .texture;
    };
    for (const Texture& each : {texture("770", "1"), texture("770", "772"), texture("2", "1")})
        EXPECT_EQ(each.blend, Blend::additive);
    for (const Texture& each : {texture("770", "771"), texture("1", "771"), texture("772", "771")})
        EXPECT_EQ(each.blend, Blend::alpha);
    const Texture other = texture("775", "769");
    EXPECT_EQ(other.blend, Blend::custom);
    EXPECT_EQ(other.source_factor, BlendFactor::one_minus_background);
    EXPECT_EQ(other.background_factor, BlendFactor::one_minus_source_color);
}

// The red that a sprite adds to black, if its texture is white with an alpha of 0.6 and its tint has an alpha of 0.5.
double red_over_black(bool is_cocos, const char* source, const char* destination) {
    const TemporaryFolder folder;
    write_file(folder / "dot.png", encode_png(Image(2, 2, {255, 255, 255, 153})));
    const std::string tint = R"(red="1" green="1" blue="1" alpha="0.5")";
    Changes changes{{"blendFuncSource", source}, {"blendFuncDestination", destination}, {"maxParticles", "2"}};
    changes.merge(is_cocos ? Changes{{"startColorAlpha", "0.5"}, {"finishColorAlpha", "0.5"}}
                           : Changes{{"startColor", tint}, {"finishColor", tint}});
    write_file(folder / "a.xml", is_cocos ? plist_with(changes) : pex_with(changes));
    EXPECT_EQ(run_mote({"import", folder / "a.xml", "-o", folder / "a.pr4"}).err, "");
    EXPECT_EQ(run_mote({"render", folder / "a.pr4", "-o", folder / "out.png", "--sheet", "--frames", "1", "--size",
                        "16x16", "--ortho", "1", "--background", "#000000"})
                  .err,
              "");
    const Image picture = decode_image(contents_of(folder / "out.png"));
    const Rgba middle = picture.at(picture.width / 2, picture.height / 2);
    return middle.r / 255.0;
}

TEST(Designer, SourceFactor770CountsTheTexturesAlphaTwiceAndInStarlingTheTintsToo) {
    for (const char* destination : {"1", "771", "769"}) {
        EXPECT_NEAR(red_over_black(true, "770", destination), 0.6 * 0.6 * 0.5, 0.005) << destination;
        EXPECT_NEAR(red_over_black(false, "770", destination), 0.6 * 0.6 * 0.5 * 0.5, 0.005) << destination;
    }
}

TEST(Designer, SourceFactorOneCountsEachAlphaOnceExceptThatCocosAddsATintWhateverItsAlpha) {
    EXPECT_NEAR(red_over_black(true, "1", "771"), 0.6 * 0.5, 0.005);
    EXPECT_NEAR(red_over_black(true, "1", "1"), 0.6, 0.005);
    for (const char* destination : {"1", "771", "769"})
        EXPECT_NEAR(red_over_black(false, "1", destination), 0.6 * 0.5, 0.005) << destination;
}

TEST(Pex, ItsTintFadesWithItsAlphaAndARandomAlphaGivesTheRightLightOnAverage) {
    EXPECT_NEAR(after_a_second(pex_with({{"finishColor", R"(red="1" alpha="0")"}})).color.r, 0.5, 1e-5);
    const std::string text = pex_with({{"maxParticles", "16000"},
                                       {"particleLifeSpan", "20"},
                                       {"startColor", R"(red="1" alpha="0.5")"},
                                       {"startColorVariance", R"(alpha="0.5")"}});
    EXPECT_NEAR(mean_of(playing(text, 30), [](const Particle& p) { return p.color.r * p.color.a; }), 1.0 / 3, 0.03);
    EXPECT_THAT(notes_on(text), HasSubstr("average alpha"));
}

TEST(Designer, WhatIsLeftOutOrClampedIsReportedByName) {
    const std::string notes = notes_on(plist_with({{"wobble", "3"},
                                                   {"positionType", "2"},
                                                   {"sourcePositionx", "160"},
                                                   {"blendFuncSource", "12345"},
                                                   {"speed", "1e11"}}));
    for (const char* name : {"wobble", "positionType", "sourcePosition", "blendFuncSource", "launch.speed"})
        EXPECT_THAT(notes, HasSubstr(name));
    EXPECT_THAT(notes_on(pex_with({{"startColorVariance", R"(red="0.5")"}})), HasSubstr("startColor"));
}

}  // namespace
}  // namespace mote::test

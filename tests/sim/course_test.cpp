#include <numbers>

#include "draw/draw_list.h"
#include "support/effects.h"

namespace mote::test {
namespace {

constexpr double half_turn = std::numbers::pi;

Effect in_2d(Effect effect) {
    effect.lock_xy = true;
    return effect;
}

TEST(Radial, PushesEquallyAtAnyDistanceFromWhereTheEmitterWasAtBirth) {
    Simulation simulation =
        play(burst_of(200, R"({"shape": {"type": "sphere", "radius": 2, "fill": "edge", "offset": [5, 0, 0]},
        "forces": [{"type": "radial", "outward": 3, "around": 0}]})"),
             1);
    simulation.teleport({0, 40, 0});
    run_ticks(simulation, 59);
    const auto distance = [](const Particle& p) { return glm::length(p.position - glm::vec3(5, 0, 0)); };
    EXPECT_THAT(range_of(particles_of(simulation), distance), spans(3.5, 3.5, 1e-3));
}

TEST(Radial, HoldsACircleWhenItsPullIsSpeedSquaredOverRadius) {
    const Effect effect = burst_of(1, R"({"shape": {"type": "disc", "fill": "edge", "radius": 2, "arc": 0},
        "launch": {"velocity": [0, 4, 0]}, "forces": [{"type": "radial", "outward": -8, "around": 0}]})");
    EXPECT_THAT(only_particle(play(effect, 90)).position, is_near({2 * std::cos(3), 2 * std::sin(3), 0}, 5e-3));
}

TEST(Radial, GoesAroundAnticlockwiseAndEachParticleKeepsItsOwnStrength) {
    const Effect effect = in_2d(burst_of(2000, R"({"shape": {"type": "disc", "fill": "edge", "radius": 1e4, "arc": 0},
        "forces": [{"type": "radial", "outward": 0, "around": {"base": 3, "noise": "random_sharp", "amplitude": 1}}]})"));
    EXPECT_THAT(range_of(particles_of(play(effect, 60)), [](const Particle& p) { return p.velocity.y; }),
                spans(2, 4, 0.01));
}

TEST(Orbit, SpiralsFromItsStartRadiusToItsEndRadiusAboutAMovingCentre) {
    const Effect effect = in_2d(burst_of(1, R"({"launch": {"velocity": [1, 0, 0]},
        "physics": {"orbit": {"radius_start": 3, "radius_end": -1, "angle": 0.5, "speed": 40}}})"));
    for (const int tick : {15, 45, 110}) {
        const double t = tick / 60.0;
        const glm::dvec3 out(std::cos(0.5 + 40 * t), std::sin(0.5 + 40 * t), 0);
        const glm::dvec3 onward(-out.y, out.x, 0);
        const Particle particle = only_particle(play(effect, tick));
        EXPECT_THAT(particle.position, is_near(glm::dvec3(t, 0, 0) + out * (3 - 2 * t), 1e-3));
        EXPECT_THAT(particle.velocity, is_near(glm::dvec3(1, 0, 0) - out * 2.0 + onward * 40.0 * (3 - 2 * t), 0.01));
    }
}

TEST(Orbit, GoesAnticlockwiseAboutItsAxis) {
    Effect effect = burst_of(1, R"({"physics": {"orbit": {"radius_start": 2}}})");
    effect.emitters[0].physics.orbit.speed = half_turn / 2;
    EXPECT_THAT(only_particle(play(effect, 60)).position, is_near({0, 0, -2}));
    effect.emitters[0].physics.orbit.axis = {1, 0, 0};
    EXPECT_THAT(only_particle(play(effect, 60)).position, is_near({0, 0, 2}));
}

TEST(Heading, BendsThePathIntoAnArcOverLife) {
    Effect effect = burst_of(1, R"({"launch": {"velocity": [1, 0, 0]}})");
    effect.emitters[0].physics.heading = half_turn;
    const double radius = 2 / half_turn;
    EXPECT_THAT(only_particle(play(effect, 60)).position, is_near({radius, radius, 0}));
}

TEST(Heading, FollowsItsEasingFromBirthAndTurnsSpritesThatFaceTheirLaunch) {
    Effect effect = burst_of(1, R"({"launch": {"velocity": [2, 0, 0]}, "geometry": {"facing": "launch"},
        "physics": {"heading_easing": [[0, 1], [0.25, 1], [0.25, 0], [0.5, 0], [0.5, -1]], "velocity_z_curve": [[0, 1]]}})");
    effect.emitters[0].physics.heading = half_turn / 2;
    const Simulation simulation = play(effect, 105);
    EXPECT_THAT(only_particle(simulation).position, is_near({1, 1 - 1.5, 1.75}));
    EXPECT_THAT(records_of(simulation, 0).velocities, testing::ElementsAre(is_near({0, -2, 0})));
}

TEST(AddedVelocity, IsScaledForEachParticle) {
    const Effect effect = burst_of(2000, R"({"physics": {"velocity_x_curve": [[0, 0], [1, 4]],
        "added_scale": [{"base": 0, "noise": "random_sharp", "amplitude": 3}, 1, 1]}})");
    EXPECT_THAT(range_of(particles_of(play(effect, 60)), [](const Particle& p) { return p.position.x; }),
                spans(-3, 3, 0.02));
}

TEST(StartAge, GivesAParticleTheStateOfOneBornThatMuchEarlier) {
    Effect effect = burst_of(1, R"({"launch": {"velocity": [1, 5, 0]}, "geometry": {"size_end": 1},
        "physics": {"gravity": [0, -9, 0], "damping": [1, 1, 1], "orbit": {"radius_start": 1, "radius_end": 2, "speed": 3}}})");
    const Particle earlier = only_particle(play(effect, 40));
    effect.emitters[0].life.start_age_ms = 500;
    const Particle aged = only_particle(play(effect, 10));
    EXPECT_THAT(aged.position, is_near(earlier.position));
    EXPECT_THAT(aged.velocity, is_near(earlier.velocity));
    EXPECT_FLOAT_EQ(aged.age_ms, earlier.age_ms);
    EXPECT_FLOAT_EQ(aged.size, earlier.size);
    EXPECT_EQ(counts_of(play(effect, 89)).live, 1U);
    EXPECT_EQ(counts_of(play(effect, 90)).live, 0U);
}

TEST(Easing, TakesSizeAndRotationFromStartToEndAtItsOwnPace) {
    const Particle particle =
        only_particle(play(burst_of(1, R"({"geometry": {"size_start": 1, "size_end": 3, "width_scale": 2,
        "size_easing": [[0, 1], [1, 0]], "rotation": 1, "rotation_end": 2, "turn": 4, "spin": 10,
        "rotation_easing": [[0, 0], [0.5, 1]]}})"),
                           30));
    EXPECT_NEAR(particle.height, 2.5, 1e-5);
    EXPECT_NEAR(particle.size, 5, 1e-5);
    EXPECT_NEAR(particle.rotation, 1 + (1 + 4) * 0.5 + 5, 1e-5);
}

TEST(LimitedColor, StopsAtOneBeforeItFades) {
    const Effect effect = burst_of(2000, R"({"texture": {"limit_color": true, "color_end": [0, 0, 0],
        "color_start": [{"base": 1, "noise": "random_sharp", "amplitude": 0.5}, 1, 1]}})");
    EXPECT_THAT(range_of(particles_of(play(effect, 60)), [](const Particle& p) { return p.color.r; }),
                spans(0.25, 0.5, 0.002));
}

TEST(ShapeScale, ForeshorteningMakesAnArcEllipticAndLeavesTheLaunchRound) {
    const Effect effect = in_2d(burst_of(2000, R"({"launch": {"outward": 1},
        "shape": {"type": "disc", "fill": "edge", "arc": -3.14159265, "scale": [3, 0.5, 1], "foreshorten": true}})"));
    const std::vector<Particle> particles = at_birth(effect);
    for (const Particle& p : particles) ASSERT_THAT(p.position, is_near(p.velocity * glm::vec3(3, 0.5, 1)));
    EXPECT_THAT(range_of(particles, [](const Particle& p) { return std::atan2(p.velocity.y, p.velocity.x); }),
                spans(-half_turn, 0, 0.02));
}

TEST(LineShape, IsFilledEvenlyFromTheEmitterToItsEnd) {
    const std::vector<Particle> particles =
        at_birth(burst_of(4000, R"({"shape": {"type": "line", "end": [4, -2, 1]}})"));
    for (const Particle& p : particles) ASSERT_THAT(p.position, is_near(glm::vec3(4, -2, 1) * p.position.z));
    EXPECT_THAT(range_of(particles, [](const Particle& p) { return p.position.z; }), spans(0, 1, 0.01));
    EXPECT_NEAR(mean_of(particles, [](const Particle& p) { return p.position.z < 0.25; }), 0.25, 0.02);
}

}  // namespace
}  // namespace mote::test

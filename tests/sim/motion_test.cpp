#include <cmath>

#include "sim/player.h"
#include "support/effects.h"

namespace mote::test {
namespace {

// Launched upward at 10 under a gravity of -9.81.
Effect thrown(double damping, bool is_tracked = false) {
    Effect effect = burst_of(1, R"({"launch": {"velocity": [0, 10, 0]}, "physics": {"gravity": [0, -9.81, 0]}})");
    Physics& physics = effect.emitters[0].physics;
    (is_tracked ? physics.particle_damping : physics.damping[1]) = damping;
    return effect;
}

double speed_at(double seconds, double damping) {
    if (damping == 0) return 10 - 9.81 * seconds;
    return (10 + 9.81 / damping) * std::exp(-damping * seconds) - 9.81 / damping;
}

double height_at(double seconds, double damping) {
    if (damping == 0) return 10 * seconds - 9.81 * seconds * seconds / 2;
    return (10 - speed_at(seconds, damping) - 9.81 * seconds) / damping;
}

TEST(Motion, IsExactForZeroNegativeAndHeavyDamping) {
    for (const bool is_tracked : {false, true}) {
        for (const double damping : {0.0, 0.5, -1.0, 29.0, 31.0, 200.0, 1e4, 1e6}) {
            const Particle p = only_particle(play(thrown(damping, is_tracked), 60));
            EXPECT_NEAR(p.position.y, height_at(1, damping), 2e-4) << damping;
            EXPECT_NEAR(p.velocity.y, speed_at(1, damping), 2e-4) << damping;
        }
    }
}

TEST(Motion, TinyDampingIsAsNone) {
    EXPECT_NEAR(only_particle(play(thrown(1e-6), 60)).position.y, height_at(1, 0), 1e-4);
}

TEST(Motion, IsExactBetweenTicks) {
    for (const double damping : {0.0, 2.0, -1.0, 40.0}) {
        const Particle p = only_particle(play(thrown(damping), 3), subticks_per_tick / 4);
        EXPECT_NEAR(p.position.y, height_at(2.25 / 60, damping), 1e-5) << damping;
        EXPECT_NEAR(p.velocity.y, speed_at(2.25 / 60, damping), 1e-4) << damping;
    }
}

TEST(Motion, HeavyDampingStaysNearItsPathBetweenTicks) {
    EXPECT_NEAR(only_particle(play(thrown(1e5), 2), 0).position.y, height_at(1.0 / 60, 1e5), 1e-5);
}

TEST(Motion, NegativeDampingCannotRunAway) {
    const Particle p = only_particle(play(thrown(-100), 110));
    EXPECT_EQ(p.velocity.y, 1e6F);
    EXPECT_TRUE(std::isfinite(p.position.y));
}

TEST(Motion, AParticleBornWithinATickIsAdvancedByTheRestOfIt) {
    Effect effect = thrown(2);
    effect.emitters[0].life.delay_ms = 7;
    const Simulation simulation = play(effect, 1);
    EXPECT_NEAR(only_particle(simulation).position.y, height_at(1.0 / 60 - 0.007, 2), 1e-6);
    EXPECT_THAT(living_particles(simulation, 0, 7 * subticks_per_ms - 1), testing::IsEmpty());
    EXPECT_EQ(only_particle(simulation, 7 * subticks_per_ms).age_ms, 0);
}

TEST(Motion, CurvesScaleTheSpeedAndAddToIt) {
    const Particle p = only_particle(play(burst_of(1, R"({"launch": {"velocity": [4, 0, 0]},
        "physics": {"speed_curve": [[0, 1], [1, 0]], "velocity_y_curve": [[0, 0], [1, 6]]}})"),
                                          60));
    EXPECT_THAT(p.position, is_near({3, 1.5, 0}));
    EXPECT_THAT(p.velocity, is_near({2, 3, 0}));
}

TEST(Player, ShowsTheSameParticleAtOneSecondUnderAnyFrameTimes) {
    const std::vector<std::vector<double>> hosts = {
        {1}, std::vector(7, 1.0 / 7), std::vector(240, 1.0 / 240), {0.001, 0.3, 0, 0.0123, 0.6867}};
    for (const std::vector<double>& frames : hosts) {
        Player player(play(thrown(2), 0));
        for (const double seconds : frames) player.update(seconds);
        const Particle p = only_particle(player.simulation(), player.subtick());
        EXPECT_EQ(player.time(), subticks_per_second);
        EXPECT_NEAR(p.position.y, 1.5389, 1e-4);
        EXPECT_NEAR(p.velocity.y, -2.8878, 1e-4);
    }
}

TEST(Player, BirthsFromAMovingEmitterAreEvenlySpacedAtAnyFrameRate) {
    for (const int fps : {10, 60, 144, 240}) {
        Player player(play(one_emitter(R"({"life": {"emit_hz": 1000, "lifetime_ms": 500}})"), 0));
        for (int frame = 1; frame <= fps; ++frame) {
            player.move_to({100.0 * frame / fps, 0, 0});
            player.update(1.0 / fps);
        }
        const auto particles = living_particles(player.simulation(), 0, player.subtick());
        ASSERT_EQ(particles.size(), 500U);
        for (std::size_t i = 1; i < particles.size(); ++i) {
            ASSERT_NEAR(particles[i].position.x - particles[i - 1].position.x, 0.1, 1e-3) << fps;
            ASSERT_NEAR(particles[i - 1].age_ms - particles[i].age_ms, 1, 1e-3) << fps;
        }
    }
}

TEST(Player, AStallAdvancesByOneSecondAndANonsenseTimeByNothing) {
    Player player(play(thrown(2), 0));
    player.update(60);
    for (const double seconds : {0.0, -5.0, std::nan(""), -HUGE_VAL}) player.update(seconds);
    EXPECT_EQ(player.time(), subticks_per_second);
    EXPECT_NEAR(only_particle(player.simulation(), player.subtick()).position.y, 1.5389, 1e-4);
    player.update(HUGE_VAL);
    EXPECT_EQ(player.time(), 2 * subticks_per_second);
}

TEST(Player, OneLongUpdateFiresTheBurstsOfManyShortOnes) {
    const Effect effect = one_emitter(R"({"life": {"emit_hz": 0, "cycle_ms": 300,
        "bursts": [{"count": 1}, {"at_ms": 10, "count": 10}, {"at_ms": 300, "count": 100}]}})");
    for (const int steps : {1, 500}) {
        Player player(play(effect, 0));
        for (int step = 0; step < steps; ++step) player.update(1.0 / steps);
        EXPECT_EQ(counts_of(player.simulation()).born, 344U);
    }
}

TEST(Player, TeleportingLeavesNoStreakAndNoSpeed) {
    const Effect effect = one_emitter(R"({"life": {"emit_hz": 600, "emit_per_unit": 1}, "launch": {"inherit": 1}})");
    Player player(play(effect, 0), {1000, 0, 0});
    player.update(0.105);
    player.teleport({-1000, 0, 0});
    player.update(0.105);
    const auto particles = particles_of(player.simulation());
    EXPECT_THAT(range_of(particles, [](auto& p) { return std::abs(p.position.x); }), spans(1000, 1000, 0));
    EXPECT_THAT(range_of(particles, [](auto& p) { return p.position.x; }), spans(-1000, 1000, 0));
    EXPECT_EQ(particles.size(), 130U);
}

TEST(Player, ATenMinutePreTickInSlicesGivesTheParticlesOfPlayingThatLong) {
    Effect effect = one_emitter(R"({"launch": {"random_speed": 1}})");
    const Simulation played = play(effect, 36001);
    effect.pre_tick = 36000;
    Player player{Simulation(compile(effect))};
    int slices = 1;
    while (!player.advance_to(0, 1000)) ++slices;
    EXPECT_EQ(slices, 37);
    EXPECT_EQ(state_hash(player.simulation()), state_hash(played));
}

}  // namespace
}  // namespace mote::test

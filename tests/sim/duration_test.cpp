#include "support/effects.h"

namespace mote::test {
namespace {

TEST(Minimum, IsMadeUpAfterTheDelayAndReplacesTheDeadUntilTheDurationEnds) {
    const Effect effect = one_emitter(
        R"({"life": {"emit_hz": 0, "minimum": 40, "lifetime_ms": 100, "delay_ms": 50, "duration_ms": 250}})");
    EXPECT_EQ(counts_of(play(effect, 3)).born, 0U);
    EXPECT_EQ(counts_of(play(effect, 4)).live, 40U);
    EXPECT_FALSE(play(effect, 9).is_finished());
    const Simulation later = play(effect, 60);
    EXPECT_EQ(counts_of(later).born, 120U);  // at 50, 150 and 250 ms
    EXPECT_TRUE(later.is_finished());
}

TEST(Minimum, CountsTheStreamAndNeverAsksForMoreThanTheCapacity) {
    const Counts counts =
        counts_of(play(one_emitter(R"({"life": {"emit_hz": 600, "minimum": 500, "capacity": 50}})"), 1));
    EXPECT_EQ(counts.born, 50U);
    EXPECT_EQ(counts.dropped, 0U);
}

TEST(Minimum, StartsAgainWithEachCycleHoweverShortTheDuration) {
    const Effect effect =
        one_emitter(R"({"life": {"emit_hz": 0, "minimum": 7, "lifetime_ms": 100, "duration_ms": 1, "cycle_ms": 205}})");
    const Simulation simulation = play(effect, 27);
    EXPECT_EQ(counts_of(simulation).born, 21U);
    EXPECT_THAT(range_of(particles_of(simulation), &Particle::age_ms), spans(40, 40, 1e-3));
}

TEST(Minimum, FollowsItsNoise) {
    const Effect effect = one_emitter(
        R"({"life": {"emit_hz": 0, "minimum": {"base": 100, "noise": "triangle", "amplitude": 60, "period_ms": 2000}}})");
    EXPECT_EQ(counts_of(play(effect, 15)).live, 129U);  // read at 14.5 of the 30 ticks that it rises for
}

TEST(RateCurve, EmitsTheAreaUnderItInEachCycle) {
    const Effect effect =
        one_emitter(R"({"life": {"emit_hz": 600, "lifetime_ms": 1, "delay_ms": 500, "duration_ms": 1000,
        "cycle_ms": 2000, "rate_curve": [[0, 0], [1, 1]]}})");
    EXPECT_NEAR(static_cast<double>(counts_of(play(effect, 60)).born), 75, 1);
    EXPECT_NEAR(static_cast<double>(counts_of(play(effect, 150)).born), 300, 1);
    EXPECT_NEAR(static_cast<double>(counts_of(play(effect, 180)).born), 375, 2);
}

TEST(DurationCurves, ScaleTheLifetimeAndTheShapeByTheTimeOfBirth) {
    const Effect effect =
        one_emitter(R"({"life": {"emit_hz": 97, "cycle_ms": 405, "lifetime_curve": [[0, 1], [1, 0.25]]},
        "shape": {"type": "disc", "fill": "edge", "scale_curve": [[0, 0], [1, 3]]}})");
    const std::vector<Particle> particles = particles_of(play(effect, 60));
    for (const Particle& p : particles) {
        const double progress = std::fmod(static_cast<double>(p.id) * 1000 / 97, 405) / 405;
        EXPECT_NEAR(p.lifetime_ms, 2000 * (1 - 0.75 * progress), 0.01);
        EXPECT_NEAR(glm::length(p.position), 3 * progress, 1e-4);
        EXPECT_NEAR(p.color.a, 1 - p.age_ms / p.lifetime_ms, 1e-5);
    }
    EXPECT_EQ(particles.size(), 97U - 4);  // those born from 370 to 405 ms have died
}

}  // namespace
}  // namespace mote::test

#include <cmath>
#include <numbers>

#include "support/effects.h"

namespace mote::test {
namespace {

using testing::DoubleNear;
using testing::Pointwise;

Effect with_life(const std::string& life) { return one_emitter(R"({"life": {)" + life + "}}"); }

std::uint64_t births(const std::string& life, int ticks) { return counts_of(play(with_life(life), ticks)).born; }

void expect_births_at(const std::string& life, const std::vector<double>& times_ms) {
    std::vector<double> found;
    for (const Particle& p : particles_of(play(with_life(life), 60))) found.push_back(1000 - p.age_ms);
    EXPECT_THAT(found, Pointwise(DoubleNear(1e-3), times_ms)) << life;
}

// After how many ticks the effect is first finished.
int finishes_at(const Effect& effect) {
    Simulation simulation = play(effect, 0);
    while (!simulation.is_finished() && simulation.ticks_run() < 1000) simulation.tick();
    return static_cast<int>(simulation.ticks_run());
}

TEST(Emission, RatesDoNotDrift) {
    EXPECT_EQ(births(R"("emit_hz": 0.5)", 6000), 50U);
    EXPECT_EQ(births(R"("emit_hz": 7)", 6000), 700U);
    EXPECT_EQ(births(R"("emit_hz": 0.1)", 6001), 11U);
}

TEST(Emission, StartsAtOnceAndComesInPuffsOfTheCount) {
    expect_births_at(R"("emit_hz": 2.5, "emit_count": 2)", {0, 0, 400, 400, 800, 800});
}

TEST(Emission, FractionsOfAParticleCarryOver) {
    EXPECT_EQ(births(R"("emit_count": 0.5)", 600), 300U);
    EXPECT_EQ(births(R"("emit_hz": 1000, "emit_count": 0.1)", 600), 1000U);
    expect_births_at(R"("emit_hz": 4, "emit_count": 1.5)", {0, 250, 250, 500, 750, 750});
}

TEST(Emission, ARateThatSwingsThroughZeroEmitsItsIntegral) {
    const auto born = births(R"("emit_hz": {"base": 0, "noise": "sine", "amplitude": 100, "period_ms": 2000})", 600);
    EXPECT_NEAR(static_cast<double>(born), 1000 / std::numbers::pi, 1);
}

TEST(Emission, NothingIsSavedUpWhileTheRateIsZero) {
    // A huge wave, which is below zero for ten seconds and then rises at 100 Hz a second.
    Simulation simulation =
        play(with_life(R"("emit_hz": {"base": 0, "noise": "triangle", "amplitude": -500, "period_ms": 20000})"), 600);
    EXPECT_EQ(counts_of(simulation).born, 0U);
    simulation.tick();
    EXPECT_EQ(counts_of(simulation).born, 1U);
    run_ticks(simulation, 59);
    EXPECT_NEAR(static_cast<double>(counts_of(simulation).born), 50, 1);
}

TEST(Emission, NothingIsSavedUpWhileThePoolIsFull) {
    expect_births_at(R"("emit_hz": 20, "capacity": 3, "lifetime_ms": 800)", {800, 850, 900});
}

TEST(Emission, DurationAndBurstsCountFromTheEndOfTheDelay) {
    expect_births_at(R"("emit_hz": 10, "delay_ms": 205, "duration_ms": 300, "bursts": [{"at_ms": 1, "count": 2}])",
                     {205, 206, 206, 305, 405});
}

TEST(Emission, BurstsRepeatAsOftenAsAskedOrUntilTheDurationEnds) {
    expect_births_at(R"("emit_hz": 0, "bursts": [{"at_ms": 3, "count": 1, "times": 3, "every_ms": 4}])", {3, 7, 11});
    expect_births_at(R"("emit_hz": 0, "duration_ms": 600, "bursts": [{"count": 1, "times": null, "every_ms": 200}])",
                     {0, 200, 400});
}

TEST(Emission, ACycleRestartsTheStreamAndTheBursts) {
    expect_births_at(R"("emit_hz": 10, "duration_ms": 150, "cycle_ms": 405, "bursts": [{"at_ms": 200, "count": 1}])",
                     {0, 100, 200, 405, 505, 605, 810, 910});
}

TEST(Emission, ByDistanceSpacesBirthsEvenlyAtAnySpeed) {
    Simulation simulation = play(with_life(R"("emit_hz": 0, "emit_per_unit": 4)"), 10);
    EXPECT_EQ(counts_of(simulation).born, 0U);
    for (const float x : {0.1F, 0.15F, 3.0F, 3.0F, 4.9F}) {
        simulation.move_to({x, 0, 0});
        simulation.tick();
    }
    const auto particles = particles_of(simulation);
    ASSERT_EQ(particles.size(), 20U);
    for (const Particle& p : particles) EXPECT_NEAR(p.position.x, 0.25 * static_cast<double>(p.id), 1e-4);
}

TEST(Emission, AParticleIsDeadOnceItsAgeReachesItsLifetime) {
    const Simulation simulation = play(burst_of(1, R"({"life": {"lifetime_ms": 10}})"), 1);
    EXPECT_EQ(living_particles(simulation, 0, 10 * subticks_per_ms - 1).size(), 1U);
    EXPECT_EQ(living_particles(simulation, 0, 10 * subticks_per_ms).size(), 0U);
    const Counts counts = counts_of(play(with_life(""), 600));
    EXPECT_EQ(counts.live, 119U);
    EXPECT_EQ(counts.peak, 119U);
    EXPECT_EQ(counts.born, 600U);
}

TEST(Emission, AnEffectIsFinishedOnlyWhenNothingLivesOrIsPending) {
    EXPECT_EQ(finishes_at(burst_of(1, R"({"life": {"delay_ms": 1000, "lifetime_ms": 500}})")), 90);
    EXPECT_EQ(finishes_at(with_life(R"("emit_hz": 1, "lifetime_ms": 10, "duration_ms": 1500)")), 90);
    EXPECT_EQ(finishes_at(burst_of(1, R"({"life": {"lifetime_ms": 500}, "trail": {"length_ms": 250}})")), 45);
    EXPECT_EQ(finishes_at(burst_of(1, R"({"life": {"lifetime_ms": 500}, "children": [{"emitter": "b"}]},
                                         {"name": "b", "life": {"lifetime_ms": 1000}})")),
              90);
    EXPECT_EQ(finishes_at(burst_of(1, R"({"life": {"lifetime_ms": 10, "cycle_ms": 9000}})")), 1000);
    EXPECT_EQ(finishes_at(burst_of(1, R"({"life": {"lifetime_ms": null}})")), 1000);
}

TEST(Emission, ThePreTickRunsAtRestAndItsPeakIsForgotten) {
    Effect effect = with_life(R"("emit_hz": 6, "lifetime_ms": 450, "bursts": [{"count": 100}])");
    effect.pre_tick = 60;
    Simulation simulation(compile(effect));
    simulation.move_to({5, 0, 0});
    simulation.run_pre_tick();
    EXPECT_EQ(counts_of(simulation).born, 106U);
    EXPECT_EQ(counts_of(simulation).peak, 2U);
    EXPECT_THAT(range_of(particles_of(simulation), [](auto& p) { return p.position.x; }), spans(5, 5, 0));
}

TEST(Allocation, EachStrategyKeepsItsShareOfThePoolAlive) {
    const std::pair<std::string, double> shares[] = {
        {"first_fit", 1}, {"prefer_old", 0.5}, {"prefer_new", 1 - std::exp(-1.0)}, {"replace_oldest", 1}};
    for (const auto& [name, share] : shares) {
        const Simulation simulation =
            play(with_life(R"("capacity": 20000, "emit_hz": 20000, "lifetime_ms": 1000, "allocation": ")" + name + '"'),
                 600);
        const Counts& counts = counts_of(simulation);
        EXPECT_NEAR(static_cast<double>(counts.live) / 20000, share, 0.012) << name;
        EXPECT_EQ(counts.live, particles_of(simulation).size()) << name;
        EXPECT_EQ(counts.born + counts.dropped, 200000U) << name;
        EXPECT_EQ(counts.dropped > 0, name == "prefer_old") << name;
    }
}

TEST(Allocation, RoomIsFreeForABirthAtTheVeryMomentOfADeath) {
    for (const char* life :
         {R"("emit_hz": 60, "lifetime_ms": 2000, "capacity": 120)",
          R"("emit_hz": 1000, "lifetime_ms": 1, "capacity": 1)", R"("emit_hz": 7, "lifetime_ms": 1000, "capacity": 7)",
          R"("emit_hz": 110, "lifetime_ms": 100, "capacity": 11)",
          R"("emit_hz": 4096, "lifetime_ms": 1000, "capacity": 4096)",
          R"("emit_hz": 48000, "lifetime_ms": 100, "capacity": 4800)",
          R"("emit_hz": 1000, "lifetime_ms": 0, "capacity": 1)"}) {
        EXPECT_EQ(counts_of(play(with_life(life), 600)).dropped, 0U) << life;
    }
}

TEST(Allocation, ReplaceOldestKeepsTheNewest) {
    expect_births_at(R"("emit_hz": 500, "capacity": 3, "allocation": "replace_oldest")", {994, 996, 998});
}

TEST(Allocation, AnAbsurdRateFillsThePoolAndCountsTheRestAsDropped) {
    for (const std::string name : {"first_fit", "prefer_old", "prefer_new", "replace_oldest"}) {
        const Simulation simulation =
            play(with_life(R"("capacity": 50, "emit_hz": 6e8, "emit_count": 2e7, "allocation": ")" + name + '"'), 30);
        EXPECT_EQ(particles_of(simulation).size(), 50U) << name;
        EXPECT_EQ(counts_of(simulation).born + counts_of(simulation).dropped, 6'000'000'000'000'000U) << name;
    }
}

TEST(Emission, APreTickThatPassesOverThePastGivesTheParticlesOfPlayingThatLong) {
    Effect effect = one_emitter(
        R"({"life": {"emit_hz": {"base": 90, "noise": "sine", "amplitude": 50, "period_ms": 777}, "emit_count": 1.3,
        "lifetime_ms": {"base": 1500, "noise": "random_sharp", "amplitude": 500}, "bursts": [{"count": 9, "times": null}]},
        "launch": {"random_speed": 1}, "forces": [{"type": "flow", "speed": {"base": 1, "noise": "random_sharp", "amplitude": 1}}]})");
    for (const auto& [capacity, can_pass_over] : {std::pair(1000, true), {150, false}}) {
        effect.emitters[0].life.capacity = capacity;
        effect.pre_tick = 0;
        const Simulation played = play(effect, 2000);
        effect.pre_tick = 2000;
        const Simulation pre_ticked = play(effect, 0);
        EXPECT_EQ(pre_ticked.program().emitters[0].first_tick_that_matters > 1800, can_pass_over);
        EXPECT_EQ(state_hash(pre_ticked), state_hash(played));
        EXPECT_EQ(counts_of(pre_ticked).born, counts_of(played).born);
    }
}

}  // namespace
}  // namespace mote::test

#include <cmath>
#include <numbers>
#include <set>

#include "support/effects.h"

namespace mote::test {
namespace {

constexpr double turn = 2 * std::numbers::pi;

double triangle(double x) { return std::asin(std::sin(turn * x)) * 4 / turn; }

// Element k is the reading at k ms, taken as a particle's offset at its birth.
std::vector<double> readings_of(const Controller& controller, int seconds = 2) {
    Effect effect = one_emitter(R"({"life": {"emit_hz": 1000, "capacity": 20000, "lifetime_ms": null}})");
    effect.emitters[0].shape.offset[0] = controller;
    std::vector<double> readings;
    for (const Particle& p : particles_of(play(effect, std::int64_t{60} * seconds))) readings.push_back(p.position.x);
    return readings;
}

void expect_readings(const Controller& controller, const std::function<double(double)>& at_ms, double within = 1e-4) {
    const std::vector<double> readings = readings_of(controller);
    ASSERT_EQ(readings.size(), 2000U);
    for (std::size_t ms = 0; ms < readings.size(); ++ms) {
        ASSERT_NEAR(readings[ms], at_ms(static_cast<double>(ms)), within) << "at " << ms << " ms";
    }
}

void expect_uniform(const std::vector<double>& draws) {
    std::array<double, 4> quarters{};
    double neighbours = 0;
    for (std::size_t i = 0; i < draws.size(); ++i) {
        ASSERT_LE(std::abs(draws[i]), 1);
        quarters.at(static_cast<std::size_t>((draws[i] + 1) * 1.99999)) += 1 / static_cast<double>(draws.size());
        neighbours += draws[i] * draws[(i + 1) % draws.size()] * 3 / static_cast<double>(draws.size());
    }
    EXPECT_THAT(quarters, testing::Each(testing::DoubleNear(0.25, 0.025)));
    EXPECT_NEAR(neighbours, 0, 0.06);
}

TEST(Noise, NoneIsTheBase) {
    expect_readings({2, Noise::none, 5, 100}, [](double) { return 2; });
}

TEST(Noise, WavesFollowTheirFormulas) {
    expect_readings({2, Noise::sine, 0.5, 800}, [](double ms) { return 2 + 0.5 * std::sin(turn * ms / 800); });
    expect_readings({2, Noise::cosine, -3, 70}, [](double ms) { return 2 - 3 * std::cos(turn * ms / 70); });
    expect_readings({1, Noise::triangle, 2, 400}, [](double ms) { return 1 + 2 * triangle(ms / 400); });
    expect_readings({0, Noise::cotriangle, 1, 9}, [](double ms) { return triangle(ms / 9 + 0.25); });
}

TEST(Noise, PhaseIsAddedToX) {
    Controller controller{0, Noise::sine, 1, 500};
    controller.phase = -1.3;
    expect_readings(controller, [](double ms) { return std::sin(turn * (ms / 500 - 1.3)); });
}

TEST(Noise, SharpRandomHoldsAUniformValueThroughEachPeriod) {
    for (const std::size_t period : {2U, 3U}) {
        const std::vector<double> readings = readings_of({0, Noise::random_sharp, 1, static_cast<double>(period)}, 18);
        std::vector<double> draws;
        for (std::size_t ms = 0; ms < readings.size(); ++ms) {
            if (ms % period == 0) draws.push_back(readings[ms]);
            ASSERT_EQ(readings[ms], draws.back()) << "at " << ms << " ms";
        }
        expect_uniform(draws);
    }
}

TEST(Noise, SmoothRandomGoesBetweenTheSharpValuesBySmoothstep) {
    const std::vector<double> sharp = readings_of({0, Noise::random_sharp, 1, 100}, 3);
    expect_readings({0, Noise::random_smooth, 1, 100}, [&](double ms) {
        const std::size_t start = static_cast<std::size_t>(ms) / 100 * 100;
        const double x = std::fmod(ms, 100) / 100;
        return std::lerp(sharp[start], sharp[start + 100], x * x * (3 - 2 * x));
    });
}

TEST(Noise, AnyKindWithNoPeriodIsAFreshUniformDraw) {
    for (const Noise noise :
         {Noise::random_sharp, Noise::random_smooth, Noise::sine, Noise::cosine, Noise::triangle, Noise::cotriangle}) {
        expect_uniform(readings_of({0, noise, 1}, 6));
    }
}

TEST(Noise, BaseAndAmplitudeMayBeControllers) {
    expect_readings({Controller{1, Noise::triangle, 1, 900}, Noise::sine, Controller{2, Noise::cosine, 1, 1300}, 200},
                    [](double ms) {
                        return 1 + triangle(ms / 900) + (2 + std::cos(turn * ms / 1300)) * std::sin(turn * ms / 200);
                    });
}

TEST(Noise, XAccumulatesUnderAVaryingPeriod) {
    // The period falls from 700 ms to 300 ms over these two seconds, so x is a logarithm.
    expect_readings(
        {0, Noise::sine, 1, Controller{500, Noise::cotriangle, 200, 4000}},
        [](double ms) { return std::sin(turn * -5 * std::log(1 - ms / 3500)); }, 5e-3);
}

TEST(Noise, ReadingsAreClampedToTheRangeOfTheirParameter) {
    const std::string wild = R"({"base": 0.5, "noise": "random_sharp", "amplitude": 2})";
    const auto particles =
        at_birth(burst_of(4000, R"({"geometry": {"size_start": )" + wild + R"(}, "texture": {"alpha_start": )" + wild +
                                    R"(, "color_start": [)" + wild + ", 1, 1]}}"));
    EXPECT_THAT(range_of(particles, [](auto& p) { return p.size; }), spans(0, 2.5, 0.01));
    EXPECT_THAT(range_of(particles, [](auto& p) { return p.color.a; }), spans(0, 1, 0));
    EXPECT_THAT(range_of(particles, [](auto& p) { return p.color.r; }), spans(0, 2.5, 0.01));
}

TEST(Noise, PhysicsIsReadOnceATickForTheWholeEmitter) {
    const Effect effect =
        burst_of(50, R"({"physics": {"gravity": [{"noise": "random_sharp", "amplitude": 9}, 0, 0]}})");
    Simulation simulation = play(effect, 0);
    std::set<double> pulls;
    double before = 0;
    for (int tick = 0; tick < 20; ++tick) {
        simulation.tick();
        const Range speeds = range_of(particles_of(simulation), [](auto& p) { return p.velocity.x; });
        EXPECT_EQ(speeds.min, speeds.max);
        pulls.insert(std::round((speeds.min - before) * 1e5));
        before = speeds.min;
    }
    EXPECT_EQ(pulls.size(), 20U);
}

TEST(Noise, PeriodsAndRatesAfter146HoursAreAsAtZero) {
    const auto program = compile(one_emitter(R"({"life": {"emit_hz": 7, "bursts": [{"count": 3, "times": null}]},
        "physics": {"gravity": [{"noise": "sine", "amplitude": 1, "period_ms": 800}, 0, 0]}})"));
    const EmitterProgram& emitter = program->emitters[0];
    constexpr std::int64_t late = std::int64_t{146} * 3600 * 60;
    for (const std::int64_t start : {std::int64_t{0}, late, late * 1000}) {
        SignalState signals(emitter.signals, 1);
        Schedule schedule;
        std::vector<mote::SpawnBatch> runs;
        for (int tick = 0; tick < 600; ++tick) {
            signals.begin_tick(start + tick, InstructionSet::best());
            ASSERT_NEAR(signals.now(emitter.settings.physics.gravity[0]), std::sin(turn * (tick + 0.5) / 48), 1e-5);
            schedule.plan(emitter, signals, 1, {.number = start + tick, .machine = {}}, runs);
        }
        std::uint64_t births = 0;
        for (const mote::SpawnBatch& run : runs) births += run.count;
        EXPECT_EQ(births, 70U + 20 * 3);
    }
}

}  // namespace
}  // namespace mote::test

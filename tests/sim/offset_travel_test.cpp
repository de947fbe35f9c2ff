// An emitter that is swung by its offset.
#include <glm/gtc/matrix_transform.hpp>
#include <numbers>

#include "support/effects.h"

namespace mote::test {
namespace {

constexpr float circle = 2 * std::numbers::pi_v<float>;

// Once round a unit circle each second.
Effect swung(bool counts_travel) {
    Effect effect =
        one_emitter(R"({"life": {"emit_hz": 0, "emit_per_unit": 10, "lifetime_ms": null}, "launch": {"inherit": 0.5},
        "shape": {"offset": [{"noise": "cosine", "amplitude": 1, "period_ms": 1000},
                             {"noise": "sine", "amplitude": 1, "period_ms": 1000}, 0]}})");
    effect.emitters[0].shape.count_travel = counts_travel;
    return effect;
}

TEST(OffsetTravel, GivesBirthsByDistanceOnlyIfAsked) {
    EXPECT_EQ(counts_of(play(swung(false), 120)).born, 0U);
    EXPECT_EQ(counts_of(play(swung(true), 120)).born, 126U);  // one at once, and 10 for each of 4 pi units
}

TEST(OffsetTravel, IsInheritedAlongTheTangentInEitherSpace) {
    for (const Space space : {Space::world, Space::local}) {
        Effect effect = swung(true);
        effect.emitters[0].shape.space = space;
        const std::vector<Particle> particles = particles_of(play(effect, 60));
        ASSERT_EQ(particles.size(), 63U);
        for (const Particle& p : particles) {
            const glm::vec3 born = p.position - p.velocity * (p.age_ms / 1000);
            EXPECT_THAT(p.velocity, is_near(glm::vec3(-born.y, born.x, 0) * (circle / 2), 0.02));
        }
    }
}

TEST(OffsetTravel, JumpsAndScatterAreNoTravel) {
    for (const double period_ms : {0.0, 73.0, 100.0}) {
        Effect effect = swung(true);
        for (Controller& axis : effect.emitters[0].shape.offset) {
            axis.noise = Noise::random_sharp;
            axis.period_ms = period_ms;
        }
        EXPECT_EQ(counts_of(play(effect, 120)).born, 0U) << period_ms;
    }
}

TEST(OffsetTravel, ATurningEffectSwingsAFixedOffset) {
    Effect effect = swung(true);
    effect.emitters[0].shape.offset = {1, 0, 0};
    Simulation simulation = play(effect, 0);
    for (int tick = 1; tick <= 60; ++tick) {
        simulation.turn_to(glm::rotate(glm::mat4(1), circle * static_cast<float>(tick) / 60, {0, 0, 1}), false);
        simulation.tick();
    }
    EXPECT_EQ(counts_of(simulation).born, 63U);
    EXPECT_THAT(range_of(particles_of(simulation), [](const Particle& p) { return glm::length(p.velocity); }),
                spans(circle / 2, circle / 2, 0.01));
}

}  // namespace
}  // namespace mote::test

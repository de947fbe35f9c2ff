// Bounces, as they are seen between ticks.
#include <cmath>

#include "support/effects.h"

namespace mote::test {
namespace {

// It meets the floor half way through the first tick.
Effect dropped_ball() {
    return burst_of(1, R"({"shape": {"offset": [0, 0.1, 0]}, "launch": {"velocity": [0, -12, 0]},
        "colliders": [{"restitution": 1}]})");
}

TEST(Bounce, SlowMotionShowsTheWayDownAndTheWayUp) {
    const Simulation simulation = play(dropped_ball(), 1);
    for (int tenth = 0; tenth <= 10; ++tenth) {
        const Particle ball = only_particle(simulation, tenth * subticks_per_tick / 10);
        EXPECT_NEAR(ball.position.y, 0.02 * std::abs(tenth - 5), 1e-5) << tenth;
        EXPECT_NEAR(ball.velocity.y, tenth < 5 ? -12 : 12, 1e-3) << tenth;
    }
}

TEST(Bounce, EachOfSeveralInOneTickIsShown) {
    Effect effect = dropped_ball();
    effect.emitters[0].launch.velocity[1] = -36;
    effect.emitters[0].colliders.push_back({.point = {0, 0.2, 0}, .normal = {0, -1, 0}, .restitution = 1});
    Simulation simulation = play(effect, 0);
    for (int tick = 0; tick < 3; ++tick) {
        simulation.tick();
        for (int subtick = 0; subtick < subticks_per_tick; subtick += 1000) {
            const double unfolded = 0.1 - 0.6 * (tick + double{tick_share(subtick)});
            ASSERT_NEAR(only_particle(simulation, subtick).position.y, std::abs(std::remainder(unfolded, 0.4)), 1e-4);
        }
    }
}

TEST(Bounce, ChildrenAreLeftAlongBothLegs) {
    Effect effect = dropped_ball();
    effect.emitters[0].children.push_back({.on = Event::alive, .emitter = "marks", .count = 600});
    effect.emitters.emplace_back().name = "marks";
    const std::vector<Particle> marks = particles_of(play(effect, 1), 1);
    ASSERT_EQ(marks.size(), 10U);
    for (std::size_t k = 0; k < marks.size(); ++k)
        EXPECT_NEAR(marks[k].position.y, 0.02 * std::abs(static_cast<double>(k) - 5), 1e-5) << k;
}

TEST(Bounce, AParticleThatIsReplacedInMidTickKeepsItsPathUntilThen) {
    for (const double replaced_ms : {5.0, 12.0}) {
        Effect effect = dropped_ball();
        Life& life = effect.emitters[0].life;
        effect.emitters[0].shape.offset[1] = 0.3;
        life.capacity = 1;
        life.allocation = Allocation::replace_oldest;
        life.bursts.push_back({.at_ms = 1000.0 / 60 + replaced_ms, .count = 1});
        const Simulation simulation = play(effect, 2);
        for (int ms = 0; ms < replaced_ms; ++ms)
            EXPECT_NEAR(only_particle(simulation, ms * subticks_per_ms).position.y, std::abs(0.1 - 0.012 * ms), 1e-4);
    }
}

}  // namespace
}  // namespace mote::test

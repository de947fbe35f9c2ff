// Particles that have a size when they collide, and that stop spinning at rest.

#include "support/effects.h"

namespace mote::test {
namespace {

// Of size 2, and so of radius 1.
Effect boulder(double height, const std::string& collider) {
    Effect effect = burst_of(1, R"({"life": {"lifetime_ms": 8000}, "geometry": {"size_start": 2, "spin": 3},
        "physics": {"gravity": [0, -10, 0], "collision_radius": 0.5}, "colliders": [)" +
                                    collider + "]}");
    effect.emitters[0].shape.offset[1] = height;
    return effect;
}

TEST(CollisionRadius, AParticleRestsOnItsEdgeOnEachKindOfCollider) {
    const std::pair<const char*, double> tops[] = {
        {"{}", 0}, {R"({"type": "sphere", "radius": 2})", 2}, {R"({"type": "box"})", 0.5}};
    for (const auto& [collider, top] : tops) {
        Simulation simulation = play(boulder(6, collider), 0);
        for (int tick = 0; tick < 400; ++tick) {
            simulation.tick();
            ASSERT_GT(only_particle(simulation, 30'000).position.y, top + 1 - 1e-4) << collider;
        }
        EXPECT_NEAR(only_particle(simulation).position.y, top + 1, 1e-4) << collider;
    }
}

TEST(CollisionRadius, ItFollowsTheSizeOverLifeEvenFromABirthOnTheFloor) {
    for (const double end_size : {0.0, 6.0}) {
        Effect effect = boulder(0, "{}");
        effect.emitters[0].geometry.size_end = end_size;
        for (const int ticks : {1, 100, 400}) {
            const Particle particle = only_particle(play(effect, ticks));
            EXPECT_NEAR(particle.position.y, particle.size / 2, 0.01) << end_size << " after " << ticks;
        }
    }
}

TEST(CollisionRadius, AKillingFloorSparesWhatLeavesItAndKillsAtTheEdge) {
    Effect effect = boulder(0, R"({"response": "kill"})");
    effect.emitters[0].launch.velocity[1] = 6;  // back down to a height of 1 after a second
    EXPECT_EQ(counts_of(play(effect, 59)).live, 1U);
    EXPECT_EQ(counts_of(play(effect, 61)).live, 0U);
}

TEST(CollisionRadius, ARopeLiesOnTheFloorAtItsRadius) {
    const Effect effect = one_emitter(R"({"shape": {"offset": [0, 1, 0]}, "geometry": {"size_start": 0.4},
        "links": {"type": "rope", "pins": "none"}, "physics": {"gravity": [0, -10, 0], "collision_radius": 0.5},
        "colliders": [{"point": [0, -5, 0], "friction": 1}]})");
    EXPECT_NEAR(range_of(particles_of(play(effect, 240)), [](const Particle& p) { return p.position.y; }).min, -4.8,
                1e-3);
}

TEST(SpinAtRest, StopsWhenTheParticleDoesAndOnlyIfAsked) {
    Effect effect = boulder(6, R"({"restitution": 0})");  // it lands after a second
    effect.emitters[0].geometry.turn = 8;                 // one more radian a second
    EXPECT_NEAR(only_particle(play(effect, 240)).rotation, 16, 1e-3);
    effect.emitters[0].physics.stop_spin_at_rest = true;
    EXPECT_NEAR(only_particle(play(effect, 31), subticks_per_tick / 2).rotation, 4 * 30.5 / 60, 1e-4);
    const float landed = only_particle(play(effect, 70)).rotation;
    EXPECT_NEAR(landed, 4, 4.01 / 60);
    EXPECT_EQ(only_particle(play(effect, 240), 777).rotation, landed);
}

TEST(SpinAtRest, StopsTumblingToo) {
    Effect effect = boulder(6, R"({"restitution": 0})");
    effect.emitters[0].geometry.facing = Facing::free;
    effect.emitters[0].geometry.angular_velocity = {1, 0, 0};
    effect.emitters[0].physics.stop_spin_at_rest = true;
    const glm::quat landed = only_particle(play(effect, 70)).orientation.value();
    EXPECT_NEAR(landed.x, std::sin(0.5), 0.01);
    EXPECT_EQ(only_particle(play(effect, 240), 777).orientation.value(), landed);
}

TEST(SpinAtRest, GoesOnThroughASlideAndTheTopOfAFlight) {
    Effect effect = boulder(1, R"({"friction": 0.5})");
    effect.emitters[0].physics.stop_spin_at_rest = true;
    effect.emitters[0].launch.velocity = {10, 0, 0};  // it slides for two seconds
    EXPECT_NEAR(only_particle(play(effect, 300)).rotation, 6, 3.01 / 60);
    effect.emitters[0].launch.velocity = {0, 10 * 30.5 / 60, 0};  // the top is in the middle of a tick
    EXPECT_NEAR(only_particle(play(effect, 60)).rotation, 3, 1e-4);
}

}  // namespace
}  // namespace mote::test

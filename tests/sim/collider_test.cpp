#include <cmath>

#include "support/effects.h"

namespace mote::test {
namespace {

// One endless particle. Each collision leaves an endless marker in the second emitter.
Effect ball(glm::vec3 place, glm::vec3 velocity, double gravity, const std::string& colliders) {
    Effect effect = burst_of(1, R"({"life": {"lifetime_ms": null}, "children": [{"on": "collision", "emitter": "hits"}],
        "colliders": [)" + colliders +
                                    R"(]}, {"name": "hits", "life": {"lifetime_ms": null}})");
    Emitter& emitter = effect.emitters[0];
    emitter.shape.offset = {place.x, place.y, place.z};
    emitter.launch.velocity = {velocity.x, velocity.y, velocity.z};
    emitter.physics.gravity[1] = -gravity;
    return effect;
}

// The range of a measure over all particles and the ends of all these ticks.
Range range_over(Simulation& simulation, int ticks, const Measure& measure) {
    Range all{HUGE_VAL, -HUGE_VAL};
    for (int tick = 0; tick < ticks; ++tick) {
        simulation.tick();
        const Range now = range_of(particles_of(simulation), measure);
        all = {std::min(all.min, now.min), std::max(all.max, now.max)};
    }
    return all;
}

double height(const Particle& particle) { return particle.position.y; }

TEST(Collider, ADropHitsOnceReboundsToAQuarterAndComesToRest) {
    Simulation simulation = play(ball({0, 20, 0}, {}, 9.81, R"({"restitution": 0.5})"), 150);
    const auto hits = particles_of(simulation, 1);
    ASSERT_EQ(hits.size(), 1U);
    EXPECT_THAT(hits[0].position, is_near({0, 0, 0}));
    EXPECT_NEAR(2500 - hits[0].age_ms, 1000 * std::sqrt(40 / 9.81), 0.1);
    EXPECT_THAT(range_over(simulation, 450, height), spans(0, 5, 2e-3));

    const std::uint64_t events = counts_of(simulation, 1).born;
    EXPECT_THAT(range_over(simulation, 300, height), spans(0, 0, 1e-5));
    EXPECT_THAT(only_particle(simulation).velocity, is_near({0, 0, 0}));
    EXPECT_EQ(counts_of(simulation, 1).born, events);
}

TEST(Collider, NothingTunnelsHoweverFastOrThin) {
    const std::pair<const char*, float> surfaces[] = {
        {R"({"restitution": 1})", 0.0F},
        {R"({"type": "sphere", "radius": 0.01, "restitution": 1})", 0.01F},
        {R"({"type": "box", "size": [1, 0, 1], "restitution": 1})", 0.0F},
        {R"({"type": "box", "size": [0.5, 3, 3], "rotation": [0, 0, 1.5707963], "restitution": 1})", 0.25F}};
    for (const auto& [collider, top] : surfaces) {
        const Particle p = only_particle(play(ball({0, 10, 0}, {0, -6000, 0}, 0, collider), 1));
        EXPECT_NEAR(p.position.y, 90 + 2 * top, 1e-3) << collider;
        EXPECT_THAT(p.velocity, is_near({0, 6000, 0}, 0.05)) << collider;
    }
}

TEST(Collider, ASphereReflectsAboutItsNormal) {
    const Effect effect = ball({std::sqrt(0.5F), 2, 0}, {0, -4, 0}, 0, R"({"type": "sphere", "restitution": 1})");
    EXPECT_THAT(only_particle(play(effect, 60)).velocity, is_near({4, 0, 0}, 1e-3));
}

TEST(Collider, WhatStartsBehindOrInsidePassesFreely) {
    for (const char* collider : {"{}", R"({"type": "sphere"})", R"({"type": "box"})"}) {
        for (const float speed : {-3.0F, 3.0F}) {
            const Simulation simulation = play(ball({0, -0.2, 0}, {0, speed, 0}, 0, collider), 60);
            EXPECT_NEAR(only_particle(simulation).position.y, speed - 0.2, 1e-4) << collider;
            EXPECT_EQ(counts_of(simulation, 1).born, 0U) << collider;
        }
    }
}

TEST(Collider, FrictionStopsASlideInItsBrakingDistance) {
    EXPECT_THAT(only_particle(play(ball({}, {4, 0, 0}, 10, "{}"), 120)).position, is_near({8, 0, 0}, 1e-3));
    const Particle p = only_particle(play(ball({}, {4, 0, 0}, 10, R"({"friction": 0.5})"), 120));
    EXPECT_THAT(p.position, is_near({1.6, 0, 0}, 2e-3));
    EXPECT_THAT(p.velocity, is_near({0, 0, 0}));
}

TEST(Collider, FrictionHoldsOnASlopeOnlyAboveItsTangent) {
    const auto slid = [](const std::string& friction) {
        const Effect effect = ball({}, {}, 10, R"({"normal": [3, 4, 0], "friction": )" + friction + "}");
        return glm::length(only_particle(play(effect, 60)).position);
    };
    EXPECT_NEAR(slid("0.8"), 0, 1e-4);
    EXPECT_NEAR(slid("0.5"), (6 - 0.5 * 8) / 2, 1e-3);
}

TEST(Collider, NothingLeaksOutOfACorner) {
    Effect effect = burst_of(300, R"({"life": {"lifetime_ms": null}, "shape": {"offset": [0, 2, 0]},
        "launch": {"random_speed": 40}, "physics": {"gravity": [0, -30, 0]}})");
    for (const double slope : {1.0, 0.2}) {
        effect.emitters[0].colliders = {{.normal = {1, slope, 0}}, {.normal = {-1, slope, 0}}};
        Simulation simulation = play(effect, 0);
        const auto clearance = [&](const Particle& p) { return p.position.y * slope - std::abs(p.position.x); };
        EXPECT_GT(range_over(simulation, 600, clearance).min, -1e-3) << slope;
    }
}

TEST(Collider, NothingSinksIntoASphereOrATurningBox) {
    const std::string rain = R"({"life": {"lifetime_ms": null}, "shape": {"size": [1, 0.5, 1], "offset": [0, 2, 0]},
        "physics": {"gravity": [0, -10, 0]}, "colliders": [)";
    Simulation sphere = play(burst_of(300, rain + R"({"type": "sphere", "restitution": 0.1, "friction": 0.4}]})"), 0);
    EXPECT_GT(range_over(sphere, 200, [](auto& p) { return glm::length(p.position); }).min, 1 - 1e-3);
    Simulation box = play(burst_of(300, rain + R"({"type": "box", "size": [9, 2, 9], "restitution": 0.1,
        "rotation": [0, 0, {"noise": "sine", "amplitude": 0.2, "period_ms": 1000}]}]})"),
                          0);
    EXPECT_GT(range_over(box, 90, [](auto& p) { return glm::length(p.position); }).min, 1 - 1e-3);
}

TEST(Collider, AMovingPlaneHitsAsABatDoes) {
    Simulation simulation = play(ball({0, 1.01, 0}, {}, 0, R"({"restitution": 0.5})"), 1);
    for (int tick = 1; tick <= 30; ++tick) {
        simulation.move_to({0, tick * 0.1, 0});
        simulation.tick();
    }
    const Particle p = only_particle(simulation);
    EXPECT_THAT(p.velocity, is_near({0, 9, 0}, 1e-3));
    EXPECT_NEAR(p.position.y, 1.01 + 9 * (0.5 - 1.01 / 6), 1e-3);
    EXPECT_EQ(counts_of(simulation, 1).born, 1U);
}

TEST(Collider, KillEndsAParticleAtTheTimeAndPlaceOfTheHit) {
    Effect effect = ball({0, 1, 0}, {2, -8, 0}, 0, R"({"response": "kill"})");
    effect.emitters[0].children.push_back({.on = Event::death, .emitter = "hits"});
    const Simulation simulation = play(effect, 60);
    EXPECT_EQ(counts_of(simulation).live, 0U);
    ASSERT_EQ(counts_of(simulation, 1).live, 2U);
    for (const Particle& p : particles_of(simulation, 1)) {
        EXPECT_THAT(p.position, is_near({0.25, 0, 0}));
        EXPECT_NEAR(p.age_ms, 875, 0.01);
    }
}

}  // namespace
}  // namespace mote::test

// The shape of a trail: its curves, its corners and its taper.
#include <cmath>
#include <numbers>

#include "draw/trail_curve.h"
#include "support/effects.h"

namespace mote::test {
namespace {

std::vector<RibbonPoint> ribbon_at(double ms, const Effect& effect) {
    const Time time = time_from_ms(ms);
    return records_of(play(effect, tick_at(time) + 1), subtick_at(time)).ribbons;
}

// Half a circle of radius 1 in 130 ms, pointed at both ends.
Effect slash() {
    return burst_of(1,
                    R"({"life": {"lifetime_ms": 130}, "geometry": {"size_start": 0.5}, "texture": {"alpha_end": null},
        "physics": {"orbit": {"radius_start": 1, "speed": 24, "axis": [0, 0, 1]}},
        "trail": {"length_ms": 130, "width_end": 1, "alpha_end": 1,
                  "width_curve": {"interpolation": "linear", "keys": [[0, 0], [0.5, 1], [1, 0]]}}})");
}

TEST(Ribbon, RoundAQuickArcIsASmoothCurveThatEndsAtItsParticle) {
    for (const double ms : {100.0, 108.0, 113.0, 129.0, 150.0, 177.0}) {
        const std::vector<RibbonPoint> points = ribbon_at(ms, slash());
        ASSERT_GT(points.size(), 15U);
        for (std::size_t i = 1; i + 1 < points.size(); ++i) {
            const glm::vec3 in = points[i].position - points[i - 1].position;
            const glm::vec3 out = points[i + 1].position - points[i].position;
            // The ticks alone turn by 0.4 each, and their chords sag by 0.02.
            EXPECT_GT(glm::dot(glm::normalize(in), glm::normalize(out)), std::cos(0.2)) << ms << " at " << i;
            if (i > 4) {
                EXPECT_NEAR(glm::length(points[i].position + out / 2.0F), 1, 0.006) << ms << " at " << i;
            }
        }
        if (ms > 130) continue;
        const Time time = time_from_ms(ms);
        EXPECT_EQ(points[0].position, only_particle(play(slash(), tick_at(time) + 1), subtick_at(time)).position);
    }
}

TEST(Ribbon, KeepsItsTaperOnceItsHeadHasDied) {
    // With a share of its length lost, what is left of the full ribbon peaks at this width.
    for (const auto& [lost, peak] : {std::pair(0.25, 0.5), {0.5, 0.5}, {0.75, 0.25}}) {
        const std::vector<RibbonPoint> points = ribbon_at(130 + 130 * lost, slash());
        ASSERT_GT(points.size(), 4U);
        EXPECT_EQ(points.front().along, 0);
        EXPECT_EQ(points.back().along, 1);
        for (const RibbonPoint& point : points)
            EXPECT_NEAR(point.width, peak * (1 - std::abs(2 * point.along - 1)), 1e-4) << lost;
    }
}

TEST(Ribbon, OfADeadFollowerStaysWhereItDiedWhileItsParentMovesOn) {
    const Effect effect = burst_of(1, R"({"launch": {"velocity": [10, 0, 0]},
        "children": [{"on": "birth", "emitter": "tip", "count": 1, "follow": true}]},
        {"name": "tip", "life": {"lifetime_ms": 110}, "trail": {"length_ms": 500}})");
    for (const int ticks : {7, 8, 20})
        EXPECT_THAT(records_of(play(effect, ticks), 50'000, 1).ribbons.at(0).position, is_near({1.1, 0, 0})) << ticks;
}

TEST(Ribbon, OnAStraightPathGetsNoMorePoints) {
    const Effect effect = burst_of(1, R"({"launch": {"velocity": [3, 4, 0]}, "trail": {"length_ms": 100}})");
    EXPECT_EQ(ribbon_at(500, effect).size(), 7U);
}

TEST(Ribbon, ThroughABounceIsAVWithItsTipOnTheFloor) {
    Effect effect = burst_of(1, R"({"launch": {"velocity": [12, -12, 0]}, "colliders": [{"restitution": 1}],
        "trail": {"length_ms": 1000}})");
    // The bounce falls within a tick, between two ticks, and on a point of the ring.
    for (const double height : {5.1, 5.0, 4.8}) {
        effect.emitters[0].shape.offset = {-height, height, 0};
        for (const double ms : {430.0, 450.0, 700.0, 1390.0}) {
            const std::vector<RibbonPoint> points = ribbon_at(ms, effect);
            for (const RibbonPoint& point : points) {
                EXPECT_NEAR(point.position.y, std::abs(point.position.x), 1e-3);
                EXPECT_NEAR(std::abs(glm::normalize(point.tangent).y), std::sqrt(0.5), 1e-3);
            }
            const auto tip = std::ranges::min(points, {}, [](const RibbonPoint& point) { return point.position.y; });
            EXPECT_THAT(tip.position, is_near({0, 0, 0}, 1e-3)) << height << " at " << ms;
        }
        for (const RibbonPoint& point : ribbon_at(1600, effect)) EXPECT_GT(point.position.x, 2);
    }
}

TEST(Ribbon, StaysWithinItsRoomAndAboveTheFloorAmongManyBounces) {
    const Effect effect = one_emitter(R"({"shape": {"offset": [0, 0.5, 0]}, "life": {"emit_hz": 37, "lifetime_ms": 900},
        "launch": {"random_speed": 9}, "physics": {"gravity": [0, -30, 0]}, "forces": [{"type": "vortex", "strength": 40}],
        "colliders": [{"restitution": 0.6}, {"point": [0.5, 0, 0], "normal": [-1, 0, 0]}], "trail": {"length_ms": 250}})");
    Simulation simulation = play(effect, 0);
    for (int tick = 0; tick < 90; ++tick) {
        simulation.tick();
        std::size_t length = 0;
        for (const RibbonPoint& point : records_of(simulation, 20'000).ribbons) {
            ASSERT_GT(point.position.y, -2e-3);
            ASSERT_LE(++length, most_trail_points(simulation.program().emitters[0]));
            if (point.joined == 0) length = 0;
        }
    }
}

}  // namespace
}  // namespace mote::test

#include <cmath>

#include "support/effects.h"

namespace mote::test {
namespace {

// Red parents that fly along X at 10 for 505 ms, and a roomy emitter "child" whose particles are endless.
Effect family(int parents, const std::string& link) {
    return burst_of(parents, R"({"life": {"lifetime_ms": 505}, "launch": {"velocity": [10, 0, 0]},
        "texture": {"color_start": [1, 0, 0], "color_end": [1, 0.5, 0]}, "children": [{"emitter": "child", )" +
                                 link + R"(}]}, {"name": "child", "life": {"lifetime_ms": null, "capacity": 20000}})");
}

std::vector<Particle> children_after_a_second(const Effect& effect) { return particles_of(play(effect, 60), 1); }

TEST(Children, AreBornAtTheTimeAndPlaceOfEachDeathInTheirOwnShape) {
    Effect effect = family(100, R"("on": "death", "count": 10)");
    effect.emitters[0].life.lifetime_ms = uniform(-20, 200);
    effect.emitters[1].shape.size[1] = 2;
    const auto children = children_after_a_second(effect);
    ASSERT_EQ(children.size(), 1000U);
    EXPECT_THAT(range_of(children, [](auto& p) { return p.position.x - (1000 - p.age_ms) / 100; }), spans(0, 0, 1e-4));
    EXPECT_THAT(range_of(children, [](auto& p) { return p.position.x; }), spans(0, 2, 0.1));
    EXPECT_THAT(range_of(children, [](auto& p) { return p.position.y; }), spans(-1, 1, 0.02));
}

TEST(Children, OnBirthStartWhereAndWhenTheParentDoes) {
    Effect effect = family(1, R"("on": "birth", "count": 2)");
    effect.emitters[0].life.delay_ms = 105;
    effect.emitters[0].shape.offset[1] = 3;
    const auto children = children_after_a_second(effect);
    ASSERT_EQ(children.size(), 2U);
    EXPECT_THAT(children[1].position, is_near({0, 3, 0}));
    EXPECT_NEAR(children[1].age_ms, 895, 1e-3);
}

TEST(Children, WhileAliveAreSpacedEvenlyAlongThePath) {
    const auto children = children_after_a_second(family(1, R"("on": "alive", "count": 250)"));
    ASSERT_EQ(children.size(), 127U);
    for (const Particle& p : children) EXPECT_NEAR(p.position.x, 0.04 * static_cast<double>(p.id), 1e-4);
}

TEST(Children, ProbabilityAndFractionalCountsAreRightOnAverage) {
    const std::size_t lucky = children_after_a_second(family(10000, R"("count": 3, "probability": 0.25)")).size();
    EXPECT_NEAR(static_cast<double>(lucky), 7500, 500);
    EXPECT_EQ(lucky % 3, 0U);
    EXPECT_NEAR(static_cast<double>(children_after_a_second(family(10000, R"("count": 1.5)")).size()), 15000, 200);
    EXPECT_EQ(children_after_a_second(family(100, R"("probability": 0)")).size(), 0U);
}

TEST(Children, InheritVelocityAndColourOnlyWhenAsked) {
    const Particle plain = children_after_a_second(family(1, R"("count": 1)")).at(0);
    EXPECT_THAT(plain.velocity, is_near({0, 0, 0}));
    EXPECT_THAT(glm::vec3(plain.color), is_near({1, 1, 1}));
    const Particle heir = children_after_a_second(family(1, R"("inherit_velocity": 0.5, "inherit_color": true)")).at(0);
    EXPECT_THAT(heir.velocity, is_near({5, 0, 0}));
    EXPECT_THAT(glm::vec3(heir.color), is_near({1, 0.5, 0}));
}

TEST(Children, ThatOverflowTheirPoolAreCountedAsDropped) {
    Effect effect = family(100, R"("count": 1000)");
    effect.emitters[1].life.capacity = 30;
    const Counts counts = counts_of(play(effect, 60), 1);
    EXPECT_EQ(counts.born, 30U);
    EXPECT_EQ(counts.dropped, 99970U);
}

TEST(Children, BeingReplacedIsNoDeath) {
    Effect effect = family(5, R"("on": "death")");
    effect.emitters[0].life.allocation = Allocation::replace_oldest;
    effect.emitters[0].life.bursts.push_back({.at_ms = 502, .count = 3});
    EXPECT_EQ(children_after_a_second(effect).size(), 2U);
}

TEST(Children, AReplacedParentEmitsAlongItsTruePathUntilItsEnd) {
    Effect effect = family(1, R"("on": "alive", "count": 1000)");
    effect.emitters[0].life.allocation = Allocation::replace_oldest;
    effect.emitters[0].life.bursts.push_back({.at_ms = 105, .count = 1});
    const auto children = children_after_a_second(effect);
    ASSERT_EQ(children.size(), 610U);
    for (std::size_t i = 0; i < 105; ++i) EXPECT_NEAR(children[i].position.x, 0.01 * static_cast<double>(i), 1e-4);
}

TEST(Children, SeveralLevelsAreBornWithinOneTickInAnyOrderOfEmitters) {
    const Simulation simulation = play(one_emitter(R"({"name": "c"},
        {"name": "b", "life": {"lifetime_ms": 2}, "children": [{"emitter": "c", "count": 3}]},
        {"name": "a", "life": {"lifetime_ms": 1}, "children": [{"emitter": "b", "count": 2}]})"),
                                       1);
    ASSERT_EQ(counts_of(simulation).live, 6U);
    EXPECT_NEAR(particles_of(simulation)[0].age_ms, 1000.0 / 60 - 3, 1e-3);
}

TEST(Children, StartAtTheirParentWhateverSpaceEachIsIn) {
    for (const Space parent : {Space::world, Space::local}) {
        for (const Space child : {Space::world, Space::local}) {
            Effect effect = family(1, R"("on": "death")");
            effect.emitters[0].shape.space = parent;
            effect.emitters[1].shape.space = child;
            Simulation simulation = play(effect, 0);
            simulation.teleport({0, 7, 0});
            run_ticks(simulation, 60);
            EXPECT_THAT(particles_of(simulation, 1).at(0).position, is_near({5.05, 7, 0}));
        }
    }
}

}  // namespace
}  // namespace mote::test

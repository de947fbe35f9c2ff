// Forces between particles. They first act in the tick after a birth.
#include <algorithm>
#include <cmath>
#include <numbers>

#include "effect/validate.h"
#include "support/effects.h"

namespace mote::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

Emitter lasting(const std::string& name, int count, const std::string& json) {
    Emitter emitter = burst_of(count, json).emitters[0];
    emitter.name = name;
    emitter.life.lifetime_ms.reset();
    return emitter;
}

Emitter body(const std::string& name, glm::dvec3 place, const std::string& gravity, glm::dvec3 velocity = {}) {
    Emitter emitter = lasting(name, 1, R"({"forces": [{"type": "mutual_gravity", "softening": 0, )" + gravity + "}]}");
    emitter.shape.offset = {place.x, place.y, place.z};
    emitter.launch.velocity = {velocity.x, velocity.y, velocity.z};
    return emitter;
}

Effect effect_holding(std::vector<Emitter> emitters) {
    Effect effect;
    effect.emitters = std::move(emitters);
    return effect;
}

glm::vec3 first_pull(const Effect& effect, std::size_t emitter) {
    return particles_of(play(effect, 2), emitter).at(0).velocity * 60.0F;
}

struct Orbit {
    glm::dvec3 offset;
    glm::dvec3 velocity;
};

// Follows an orbit in XY, under the acceleration mu / d², for 100 of the periods that Kepler gives it.
void expect_keplers_orbit(Simulation& simulation, double mu, const std::function<Orbit()>& read) {
    const auto energy_of = [&](const Orbit& o) {
        return glm::dot(o.velocity, o.velocity) / 2 - mu / glm::length(o.offset);
    };
    Orbit last = read();
    const double energy = energy_of(last);
    const double period = 2 * std::numbers::pi * std::sqrt(std::pow(-mu / (2 * energy), 3) / mu);
    double angle = 0;
    double drift = 0;
    for (auto tick = std::llround(100 * period * 60); tick > 0; --tick) {
        simulation.tick();
        const Orbit now = read();
        angle += std::atan2(glm::cross(last.offset, now.offset).z, glm::dot(last.offset, now.offset));
        drift = std::max(drift, std::abs(energy_of(now) / energy - 1));
        last = now;
    }
    EXPECT_NEAR(angle / (2 * std::numbers::pi), 100, 0.2);
    EXPECT_LT(drift, 0.01);
    testing::Test::RecordProperty("energy_drift", std::to_string(drift));
}

TEST(Orbit, TwoBodiesKeepKeplersPeriodTheirMomentumAndTheirEnergy) {
    Simulation simulation = play(effect_holding({body("heavy", {-0.25, 0, 0}, R"("mass": 3)", {0, -0.45, 0}),
                                                 body("light", {0.75, 0, 0}, R"("mass": 1)", {0, 1.35, 0})}),
                                 1);
    float most_momentum = 0;
    expect_keplers_orbit(simulation, 4, [&] {
        const Particle heavy = particles_of(simulation, 0).at(0);
        const Particle light = particles_of(simulation, 1).at(0);
        most_momentum = std::max(most_momentum, glm::length(3.0F * heavy.velocity + light.velocity));
        return Orbit{light.position - heavy.position, light.velocity - heavy.velocity};
    });
    EXPECT_LT(most_momentum, 1e-3);
}

TEST(Orbit, OneAboutAnAttractorKeepsKeplersPeriodAndItsEnergy) {
    Simulation simulation = play(effect_holding({lasting("moon", 1, R"({"shape": {"offset": [1, 0, 0]},
        "launch": {"velocity": [0, 1.8, 0]}, "forces": [{"type": "attractor", "strength": 4, "softening": 0}]})")}),
                                 1);
    expect_keplers_orbit(simulation, 4, [&] {
        const Particle moon = only_particle(simulation);
        return Orbit{moon.position, moon.velocity};
    });
}

TEST(MutualGravity, EmittersChooseWhetherTheyPullAndArePulled) {
    Emitter bystander = body("bystander", {0, 1, 0}, R"("mass": 50, "enabled": false)");
    const Effect effect = effect_holding({body("sun", {0, 0, 0}, R"("mass": 8, "is_pulled": false)"),
                                          body("dust", {2, 0, 0}, R"("mass": 50, "pulls": false, "strength": 0.5)"),
                                          body("planet", {4, 0, 0}, R"("mass": 4)"), bystander});
    EXPECT_EQ(first_pull(effect, 0), glm::vec3(0));
    EXPECT_THAT(first_pull(effect, 1), is_near({0.5 * (4 - 8) / 4, 0, 0}));
    EXPECT_THAT(first_pull(effect, 2), is_near({-8.0 / 16, 0, 0}));
    EXPECT_EQ(first_pull(effect, 3), glm::vec3(0));
}

TEST(MutualGravity, ActsBetweenLocalAndWorldSpace) {
    Effect effect =
        effect_holding({body("world", {0, 0, 0}, R"("mass": 4)"), body("local", {2, 0, 0}, R"("mass": 8)")});
    effect.emitters[1].shape.space = Space::local;
    Simulation simulation = play(effect, 0);
    simulation.teleport({10, 20, 30});
    run_ticks(simulation, 2);
    EXPECT_THAT(particles_of(simulation, 0).at(0).velocity * 60.0F, is_near({2, 0, 0}));
    EXPECT_THAT(particles_of(simulation, 1).at(0).velocity * 60.0F, is_near({-1, 0, 0}));
}

TEST(MutualGravity, IsOffWithinItsRangeAndSoftenedAsItsFormulaSays) {
    Effect effect = effect_holding({body("a", {0, 0, 0}, R"("range": 3.1)"), body("b", {3, 0, 0}, R"("mass": 125)")});
    EXPECT_EQ(first_pull(effect, 0), glm::vec3(0));
    auto& gravity = std::get<MutualGravity>(effect.emitters[0].forces[0]);
    gravity.range = 2.9;
    gravity.softening = 4;
    EXPECT_THAT(first_pull(effect, 0), is_near({3, 0, 0}));
}

TEST(MutualGravity, TheDeadDoNotPullAndTheNewbornInheritNoPull) {
    Effect effect = effect_holding({body("a", {0, 0, 0}, R"("mass": 1)"), body("b", {1, 0, 0}, R"("mass": 1)")});
    effect.emitters[1].life.lifetime_ms = 50;
    effect.emitters[1].life.bursts.push_back({.at_ms = 1000, .count = 1});
    EXPECT_GT(only_particle(play(effect, 3)).velocity.x, 0);
    EXPECT_EQ(only_particle(play(effect, 60)).velocity, only_particle(play(effect, 3)).velocity);
    EXPECT_EQ(particles_of(play(effect, 61), 1).at(0).velocity, glm::vec3(0));
}

// Of the first emitter's particles, against a direct sum over all emitters. Every mass is 1.
double median_tree_error(const Effect& effect) {
    const auto& gravity = std::get<MutualGravity>(effect.emitters[0].forces[0]);
    const double softening = gravity.softening.base.number;
    const double range = gravity.range.base.number;
    Simulation simulation = play(effect, 1);
    std::vector<Particle> all;
    for (std::size_t i = 0; i < effect.emitters.size(); ++i)
        std::ranges::copy(particles_of(simulation, i), std::back_inserter(all));
    simulation.tick();
    const auto pulled = particles_of(simulation);
    std::vector<double> errors;
    for (std::size_t i = 0; i < pulled.size(); i += pulled.size() / 100) {
        const glm::dvec3 here = all[i].position;
        glm::dvec3 field(0);
        for (const Particle& other : all) {
            const double x = other.position.x - here.x;
            const double y = other.position.y - here.y;
            const double z = other.position.z - here.z;
            const double square = x * x + y * y + z * z;
            if (square == 0 || square < range * range) continue;
            const double softened = square + softening * softening;
            const double weight = gravity.strength.base.number / (softened * std::sqrt(softened));
            field.x += x * weight;
            field.y += y * weight;
            field.z += z * weight;
        }
        errors.push_back(glm::distance(glm::dvec3(pulled[i].velocity) * 60.0, field) / glm::length(field));
    }
    std::ranges::sort(errors);
    testing::Test::RecordProperty("median_error", std::to_string(errors[errors.size() / 2]));
    return errors[errors.size() / 2];
}

Effect cloud(int count, const std::string& shape, const std::string& gravity = R"("range": 0)") {
    return effect_holding(
        {lasting("cloud", count,
                 R"({"shape": {"radius": 5, )" + shape +
                     R"(}, "forces": [{"type": "mutual_gravity", "strength": 0.001, )" + gravity + "}]}")});
}

TEST(GravityTree, AFewParticlesGetTheExactSum) {
    EXPECT_LT(median_tree_error(cloud(1000, R"("type": "sphere")")), 1e-5);
}

TEST(GravityTree, IsWithinOnePercentInAnEvenBall) {
    EXPECT_LT(median_tree_error(cloud(50'000, R"("type": "sphere")")), 0.01);
}

TEST(GravityTree, IsWithinOnePercentInAClump) {
    EXPECT_LT(median_tree_error(cloud(50'000, R"("type": "sphere", "fill": "center")")), 0.01);
}

TEST(GravityTree, IsWithinOnePercentInADisc) { EXPECT_LT(median_tree_error(cloud(50'000, R"("type": "disc")")), 0.01); }

TEST(GravityTree, IsWithinOnePercentWithARange) {
    EXPECT_LT(median_tree_error(cloud(50'000, R"("type": "sphere")", R"("range": 1, "softening": 0)")), 0.01);
}

TEST(GravityTree, IsWithinOnePercentWithWideSoftening) {
    EXPECT_LT(median_tree_error(cloud(50'000, R"("type": "sphere", "fill": "center")", R"("softening": 1)")), 0.01);
}

TEST(GravityTree, IsWithinOnePercentWithFarOutliers) {
    Effect effect = cloud(50'000, R"("type": "sphere")");
    effect.emitters.push_back(lasting(
        "strays", 50, R"({"shape": {"type": "sphere", "radius": 1e6}, "forces": [{"type": "mutual_gravity"}]})"));
    EXPECT_LT(median_tree_error(effect), 0.01);
}

// No rule acts until a test switches it on.
Flock idle_flock() {
    Flock flock;
    flock.alignment = flock.cohesion = flock.separation = flock.goal_strength = flock.min_speed = 0;
    flock.max_speed = 1000;
    return flock;
}

Effect birds(int count, glm::dvec3 size, double speed, const Flock& flock) {
    Emitter emitter = lasting("birds", count, "{}");
    emitter.shape.size = {size.x, size.y, size.z};
    emitter.launch.random_speed = speed;
    emitter.forces = {flock};
    return effect_holding({emitter});
}

// 1 when all fly the same way, and near 0 when each flies its own.
double agreement(const Simulation& simulation) {
    const auto all = particles_of(simulation);
    glm::vec3 sum(0);
    for (const Particle& p : all) sum += glm::normalize(p.velocity);
    return glm::length(sum) / static_cast<double>(all.size());
}

TEST(Flock, HeadingsConvergeOnlyWithAlignment) {
    Flock flock;
    flock.radius = 2;
    flock.goal_strength = 0;
    EXPECT_LT(agreement(play(birds(300, glm::dvec3(2), 1, flock), 1)), 0.2);
    flock.cohesion = 6;
    EXPECT_GT(agreement(play(birds(300, glm::dvec3(2), 1, flock), 600)), 0.9);
    flock.alignment = 0;
    EXPECT_LT(agreement(play(birds(300, glm::dvec3(2), 1, flock), 600)), 0.5);
}

TEST(Flock, SpeedLimitsHoldAgainstGravity) {
    Effect effect = birds(300, glm::dvec3(3), 6, Flock{});
    effect.emitters[0].physics.gravity = {0, -30, 0};
    Simulation simulation = play(effect, 0);
    const auto speeds = [&] {
        return range_of(particles_of(simulation), [](auto& p) { return glm::length(p.velocity); });
    };
    for (int tick = 0; tick < 60; ++tick) {
        simulation.tick();
        ASSERT_GT(speeds().min, 1 - 1e-4) << tick;
        ASSERT_LT(speeds().max, 3 + 1e-4) << tick;
    }
    EXPECT_THAT(only_particle(play(birds(1, {}, 0, Flock{}), 1)).velocity, is_near({1, 0, 0}));
}

TEST(Flock, SeparationSpreadsACrowdUntilNoneIsTooNear) {
    Flock flock = idle_flock();
    flock.separation = 20;
    Effect effect = birds(60, glm::dvec3(0.2), 0, flock);
    effect.emitters[0].physics.damping = {8, 8, 8};
    const auto all = particles_of(play(effect, 300));
    const auto nearest = [&](const Particle& p) {
        float least = HUGE_VALF;
        for (const Particle& other : all) {
            if (other.id != p.id) least = std::min(least, glm::distance(p.position, other.position));
        }
        return least;
    };
    EXPECT_GT(range_of(all, nearest).min, 0.24);
}

TEST(Flock, TheGoalDrawsWithASteadyAcceleration) {
    Flock flock = idle_flock();
    flock.goal = {0, 30, 40};
    flock.goal_strength = 5;
    EXPECT_THAT(only_particle(play(birds(1, {}, 0, flock), 60)).velocity, is_near({0, 3, 4}));
}

TEST(Flock, TheGridFindsTheSameNeighboursAsASearchOfAllPairs) {
    Flock flock = idle_flock();
    flock.radius = 1;
    flock.alignment = 2;
    flock.cohesion = 3;
    // 600 birds have 2,048 cells, so the grid wraps around in all but the first.
    for (const glm::dvec3 size : {glm::dvec3(8), glm::dvec3(14), {40, 40, 0}, {0, 1, 300}, {300, 0, 0}}) {
        Simulation simulation = play(birds(600, size, 1, flock), 1);
        auto before = particles_of(simulation);
        for (Particle& p : before) p.position += p.velocity / 120.0F;
        simulation.tick();
        const auto after = particles_of(simulation);
        int with_neighbours = 0;
        for (const Particle& bird : before) {
            glm::vec3 sum(0);
            float count = 0;
            for (const Particle& other : before) {
                if (other.id == bird.id || glm::distance(other.position, bird.position) >= 1) continue;
                sum += 2.0F * (other.velocity - bird.velocity) + 3.0F * (other.position - bird.position);
                ++count;
            }
            with_neighbours += count > 0 ? 1 : 0;
            ASSERT_THAT((after.at(bird.id).velocity - bird.velocity) * 60.0F,
                        is_near(sum / std::max(count, 1.0F), 1e-3))
                << size.x;
        }
        EXPECT_GT(with_neighbours, 200) << size.x;
    }
}

// Summed over all pairs, these ticks would take minutes.
TEST(Interactions, AHundredThousandAtOnePointStayThere) {
    MutualGravity unsoftened;
    unsoftened.softening = 0;
    MutualGravity with_range = unsoftened;
    with_range.range = 1;
    Flock flock;
    flock.goal_strength = flock.min_speed = 0;
    for (const Force& force : std::vector<Force>{unsoftened, with_range, flock}) {
        Effect effect = effect_holding({lasting("heap", 100'000, R"({"shape": {"offset": [1, 2, 3]}})")});
        effect.emitters[0].forces = {force};
        const auto moved = [](const Particle& p) { return glm::distance(p.position, glm::vec3(1, 2, 3)); };
        EXPECT_THAT(range_of(particles_of(play(effect, 8)), moved), spans(0, 0, 0)) << force.index();
    }
}

TEST(Interactions, ZeroSizesAndHugeStrengthsGiveFiniteResults) {
    for (const std::string force :
         {R"("attractor", "strength": 1e6, "softening": 0)",
          R"("attractor", "strength": -1e6, "max_distance": 0, "softening": 0)",
          R"("attractor", "falloff": "inverse_root", "radius": 0, "softening": 0)",
          R"("vortex", "strength": 1e6, "pull": 1e6, "radius": 0)",
          R"("flow", "strength": 1e6, "scale": 0.001, "octaves": 6)", R"("flock", "radius": 0, "separation_radius": 0)",
          R"("flock", "separation": 1e6, "cohesion": 1e6, "max_speed": 1e6)",
          R"("mutual_gravity", "mass": 0, "softening": 0)",
          R"("mutual_gravity", "strength": 1e6, "mass": 1e6, "softening": 0)"}) {
        for (const double size : {0.0, 1e-20, 1e-5, 1.0}) {
            Effect effect = burst_of(1600, R"({"forces": [{"type": )" + force + "}]}");
            effect.emitters[0].shape.size = {size, size, size};
            const auto extent = [](const Particle& p) { return glm::length(p.position) + glm::length(p.velocity); };
            EXPECT_LT(range_of(particles_of(play(effect, 6)), extent).max, 1e7) << force << " " << size;
        }
    }
}

TEST(Interactions, CountsOverALimitAreRefusedWithTheLimit) {
    const auto refusal = [](const std::vector<Emitter>& emitters) {
        return error_from([&] { validate(effect_holding(emitters)); });
    };
    const std::string stars = R"({"forces": [{"type": "mutual_gravity"}]})";
    EXPECT_EQ(refusal({lasting("a", 150'000, stars), lasting("b", 50'000, stars)}), "");
    EXPECT_THAT(refusal({lasting("a", 150'000, stars), lasting("b", 50'001, stars)}),
                AllOf(HasSubstr("emitters[1].life.capacity"), HasSubstr("the limit is 200000")));
    EXPECT_EQ(refusal({lasting("a", 900'000, R"({"forces": [{"type": "flock", "enabled": false}]})")}), "");
    EXPECT_THAT(refusal({lasting("a", 500'001, R"({"forces": [{"type": "flock"}]})")}),
                HasSubstr("the limit is 500000"));
    const std::string sheet = R"({"links": {"type": "cloth", "columns": 256, "rows": 256}})";
    EXPECT_THAT(refusal({lasting("a", 1, sheet), lasting("b", 1, sheet), lasting("c", 1, sheet)}),
                AllOf(HasSubstr("emitters[2].links"), HasSubstr("the limit is 131072")));
    EXPECT_THAT(error_from([] { one_emitter(R"({"links": {"type": "rope", "columns": 257}})"); }), HasSubstr("256"));
    EXPECT_THAT(error_from([] { one_emitter(R"({"forces": [{"type": "flock"}, {"type": "flock"}]})"); }),
                HasSubstr("only one flock"));
}

}  // namespace
}  // namespace mote::test

#include <algorithm>
#include <cmath>

#include "support/effects.h"

namespace mote::test {
namespace {

// Damped, so that it comes to rest within a few seconds.
Effect weighted(const std::string& links, const std::string& rest = R"("name": "grid")") {
    return one_emitter(R"({"physics": {"gravity": [0, -9.8, 0], "damping": [2, 2, 2]}, "links": {)" + links + "}, " +
                       rest + "}");
}

double height_of(const Particle& p) { return p.position.y; }

// The most that any link, and any whole row or column, of a square grid is longer than `spacing` allows.
std::pair<double, double> stretch_of(const std::vector<Particle>& grid, std::size_t side, double spacing) {
    double link = 0;
    double line = 0;
    for (const std::size_t step : {std::size_t{1}, side}) {
        for (std::size_t k = 0; k < side; ++k) {
            double total = 0;
            for (std::size_t i = k * (side + 1 - step), n = 1; n < side; i += step, ++n) {
                const double length = glm::distance(grid.at(i).position, grid.at(i + step).position);
                link = std::max(link, length / spacing - 1);
                total += length;
            }
            line = std::max(line, total / (spacing * static_cast<double>(side - 1)) - 1);
        }
    }
    return {link, line};
}

TEST(Cloth, HangsWithUnderTwoPercentOfStretch) {
    for (const std::string pins : {"top", "top_corners"}) {
        const auto grid = particles_of(play(
            weighted(R"("type": "cloth", "columns": 64, "rows": 64, "width": 2, "height": 2, "pins": ")" + pins + "\""),
            180));
        const auto [link, line] = stretch_of(grid, 64, 2.0 / 63);
        EXPECT_LT(link, 0.02) << pins;
        EXPECT_LT(line, 0.02) << pins;
        EXPECT_THAT(range_of(grid, height_of), spans(-1, 1, 0.04)) << pins;
        RecordProperty(pins, std::to_string(link) + " " + std::to_string(line));
    }
}

TEST(Cloth, PinsFollowTheMovingEffectEvenFarFromTheOrigin) {
    for (const Space space : {Space::world, Space::local}) {
        for (const glm::vec3 start : {glm::vec3(0), glm::vec3(5000, -3000, 1000)}) {
            Effect effect =
                weighted(R"("type": "cloth", "columns": 16, "rows": 16, "width": 2, "height": 2, "pins": "top")");
            effect.emitters[0].shape.space = space;
            Simulation simulation = play(effect, 0);
            simulation.teleport(start);
            for (int tick = 1; tick <= 60; ++tick) {
                const glm::vec3 place = start + glm::vec3(0, 0, tick / 32.0);
                simulation.move_to(place);
                simulation.tick();
                const auto grid = particles_of(simulation);
                ASSERT_THAT(grid.at(0).position - place, is_near({-1, 1, 0}, 1e-3));
                ASSERT_THAT(grid.at(15).position - place, is_near({1, 1, 0}, 1e-3));
                ASSERT_LT(stretch_of(grid, 16, 2.0 / 15).first, 0.02);
            }
            // Only in the world does the hem trail behind.
            const float lag = start.z + 60.0F / 32 - particles_of(simulation).back().position.z;
            EXPECT_EQ(lag > 0.2, space == Space::world) << lag;
        }
    }
}

TEST(Links, ATeleportCarriesTheGridAlongAndGivesItNoSpeed) {
    for (const std::string links : {R"("type": "cloth", "pins": "top")", R"("type": "water", "drops_hz": 0)"}) {
        Simulation stays = play(weighted(links), 30);
        Simulation jumps = stays;
        const glm::vec3 jump(20, 0, 10);
        jumps.teleport(jump);
        stays.tick();
        jumps.tick();
        for (const int subtick : {0, subticks_per_tick}) {
            const auto expected = living_particles(stays, 0, subtick);
            const auto found = living_particles(jumps, 0, subtick);
            const auto misplaced = [&](auto& p) {
                return glm::distance(p.position - jump, expected.at(p.id).position);
            };
            EXPECT_LT(range_of(found, misplaced).max, 1e-3) << links;
            EXPECT_LT(
                range_of(found, [&](auto& p) { return glm::distance(p.velocity, expected.at(p.id).velocity); }).max,
                0.05)
                << links;
        }
    }
}

TEST(Cloth, WindLiftsItAndMoreWindLiftsItHigher) {
    Effect effect = weighted(R"("type": "cloth", "columns": 12, "rows": 12, "height": 2, "pins": "top")");
    const auto hem_in = [&](double wind) {
        effect.emitters[0].links.wind = {0, 0, wind};
        return particles_of(play(effect, 300)).at(12 * 11 + 6).position;
    };
    EXPECT_NEAR(hem_in(0).y, -1, 0.01);
    EXPECT_GT(hem_in(3).z, 0.5);
    EXPECT_GT(hem_in(3).y, -0.9);
    EXPECT_GT(hem_in(15).y, 0.3);
}

TEST(Cloth, StaysInThePlaneUnderThe2DLock) {
    Effect effect =
        weighted(R"("type": "cloth", "wind": [3, 0, 3])", R"("shape": {"offset": [0, 0, 2], "rotation": [1, 1, 0]})");
    effect.lock_xy = true;
    EXPECT_THAT(range_of(particles_of(play(effect, 20)), [](auto& p) { return p.position.z; }), spans(0, 0, 0));
}

// Level, at a height of 1, and held by nothing.
Effect dropped_on(const std::string& colliders) {
    return weighted(
        R"("type": "cloth", "columns": 21, "rows": 21, "width": 2, "height": 2, "pins": "none")",
        R"("shape": {"offset": [0, 1, 0], "rotation": [1.5707963, 0, 0]}, "colliders": [)" + colliders + "]");
}

TEST(Cloth, DrapesOverASphereAndNeverEntersIt) {
    Simulation simulation = play(dropped_on(R"({"type": "sphere", "radius": 0.5, "friction": 0.8})"), 0);
    for (int tick = 0; tick < 150; ++tick) {
        simulation.tick();
        ASSERT_GT(range_of(particles_of(simulation), [](auto& p) { return glm::length(p.position); }).min, 0.499)
            << tick;
    }
    const auto grid = particles_of(simulation);
    EXPECT_THAT(grid.at(220).position, is_near({0, 0.5, 0}, 0.05));
    for (const std::size_t corner : {0U, 20U, 420U, 440U}) EXPECT_LT(grid[corner].position.y, -0.2);
}

TEST(Cloth, ComesToRestOnAPlaneAtAnySpeed) {
    for (const double speed : {0, 300}) {
        Effect effect = dropped_on(R"({"friction": 0.5})");
        effect.emitters[0].physics.gravity = {0, -9.8 - 60 * speed, 0};
        const auto grid = particles_of(play(effect, 90));
        EXPECT_THAT(range_of(grid, height_of), spans(0, 0, 1e-3)) << speed;
        EXPECT_LT(range_of(grid, [](auto& p) { return glm::length(p.velocity); }).max, 0.01) << speed;
    }
}

TEST(Rope, ASlackOneHangsInACatenary) {
    // y = cosh x between -1 and 1 is 2 sinh 1 long, and sags by cosh 1 - 1.
    Effect effect = weighted(R"("type": "rope", "columns": 33, "width": 2, "pins": "both_sides", "stiffness": 0)");
    effect.emitters[0].links.slack = std::sinh(1) - 1;
    const auto off_curve = [](const Particle& p) { return p.position.y - std::cosh(p.position.x) + std::cosh(1); };
    EXPECT_THAT(range_of(particles_of(play(effect, 480)), off_curve), spans(0, 0, 0.01));
}

// 4 by 4, with a particle in the middle.
Effect pond(const std::string& rest = R"("name": "pond")") {
    return one_emitter(
        R"({"links": {"type": "water", "columns": 81, "rows": 81, "width": 4, "height": 4, "drops_hz": 0}, )" + rest +
        "}");
}

// One particle that dies at `place` in the first tick.
Effect pond_with_a_splash_at(glm::dvec3 place) {
    Effect effect = pond();
    Emitter stone = burst_of(1, R"({"life": {"lifetime_ms": 5}})").emitters[0];
    stone.shape.offset = {place.x, place.y, place.z};
    stone.children = {{.on = Event::death, .emitter = "pond", .count = 1}};
    effect.emitters.push_back(stone);
    return effect;
}

glm::vec3 deepest(const Simulation& simulation) {
    return std::ranges::min(particles_of(simulation), {}, height_of).position;
}

TEST(Water, LiesStillUnderGravity) {
    EXPECT_THAT(range_of(particles_of(play(pond(R"("physics": {"gravity": [0, -9.8, 0]})"), 30)), height_of),
                spans(0, 0, 0));
}

TEST(Water, IsDentedWhereAParentsEventHappensAndGainsNoParticles) {
    const Simulation simulation = play(pond_with_a_splash_at({1, 0, -0.5}), 2);
    EXPECT_THAT(deepest(simulation), is_near({1, -2.0 / 60, -0.5}, 0.005));
    EXPECT_EQ(counts_of(simulation).born, 81U * 81);
    for (const glm::dvec3 outside : {glm::dvec3(2.04, 0, 0), {-2.04, 0, 0}, {0, 0, 2.04}, {0, 0, -2.04}})
        EXPECT_EQ(deepest(play(pond_with_a_splash_at(outside), 2)).y, 0) << outside.x << " " << outside.z;
}

TEST(Water, RipplesTravelAtTheWaveSpeed) {
    for (const double speed : {1.0, 3.0}) {
        Effect effect = pond_with_a_splash_at({0, 0, 0});
        effect.emitters[0].links.wave_speed = speed;
        const auto radius_after = [&](double distance) {
            const auto grid = particles_of(play(effect, std::llround(distance / speed * 60)));
            double moment = 0;
            double total = 0;
            for (const Particle& p : grid) {
                moment += p.velocity.y * p.velocity.y * std::hypot(p.position.x, p.position.z);
                total += p.velocity.y * p.velocity.y;
            }
            return moment / total;
        };
        // The grid slows the shortest waves a little.
        EXPECT_NEAR(radius_after(1.5) - radius_after(0.5), 1, 0.1) << speed;
    }
}

TEST(Water, StaysBoundedAtAnyWaveSpeed) {
    for (const double speed : {0.0, 30.0, 1e6}) {
        Effect effect = pond_with_a_splash_at({0.3, 0, 0.1});
        effect.emitters[0].links.wave_speed = speed;
        const auto grid = particles_of(play(effect, 300));
        // Nothing can outrun the splash that gave it its energy.
        EXPECT_THAT(range_of(grid, [](auto& p) { return std::abs(p.velocity.y); }).max,
                    testing::AllOf(testing::Gt(0), testing::Le(1)))
            << speed;
    }
}

TEST(Water, DropsAndAMovingSphereMakeRipples) {
    Effect rained_on = pond();
    rained_on.emitters[0].links.drops_hz = 60;
    EXPECT_LT(deepest(play(rained_on, 10)).y, -0.01);

    const Effect stirred = pond(R"("colliders": [{"type": "sphere", "radius": 0.3,
        "point": [{"noise": "sine", "amplitude": 1, "period_ms": 4000}, 0.2, 0]}])");
    const Simulation simulation = play(stirred, 60);
    EXPECT_LT(particles_of(simulation).at(81 * 40 + 60).position.y, -0.099);
    const auto far_from_its_path = [](auto& p) { return std::abs(p.position.z) > 0.6 ? std::abs(p.position.y) : 0; };
    EXPECT_LT(range_of(particles_of(play(stirred, 1)), far_from_its_path).max, 1e-6);
    EXPECT_GT(range_of(particles_of(simulation), far_from_its_path).max, 0.005);
}

}  // namespace
}  // namespace mote::test

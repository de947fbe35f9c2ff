#include <cmath>
#include <numbers>

#include "assets/emission_mask.h"
#include "support/effects.h"

namespace mote::test {
namespace {

constexpr int samples = 10000;
constexpr double sampling_error = 0.02;  // four standard deviations of a share, at the worst

std::vector<Particle> born(const std::string& section, const std::string& keys, bool lock_xy = false) {
    Effect effect = burst_of(samples, R"({")" + section + R"(": {)" + keys + "}}");
    effect.lock_xy = lock_xy;
    return at_birth(effect);
}

double along_x(const Particle& p) { return p.position.x; }
double along_y(const Particle& p) { return p.position.y; }
double along_z(const Particle& p) { return p.position.z; }
double radius(const Particle& p) { return glm::length(p.position); }
double speed(const Particle& p) { return glm::length(p.velocity); }

double share_below(const std::vector<Particle>& particles, const Measure& measure, double limit) {
    return mean_of(particles, [&](const Particle& p) { return measure(p) < limit; });
}

TEST(Shape, ABoxSpansItsFullSizeAboutItsOffset) {
    const auto particles = born("shape", R"("size": [2, 4, 0], "offset": [10, 0, -1])");
    EXPECT_THAT(range_of(particles, along_x), spans(9, 11, 0.01));
    EXPECT_THAT(range_of(particles, along_y), spans(-2, 2, 0.01));
    EXPECT_THAT(range_of(particles, along_z), spans(-1, -1, 0));
    EXPECT_NEAR(share_below(particles, along_y, -1), 0.25, sampling_error);
}

TEST(Shape, TheEdgeOfABoxIsItsFacesByAreaOrItsOutlineOrItsEnds) {
    const auto reach = [](auto& p) {
        return std::max({std::abs(along_x(p)), std::abs(along_y(p)) / 2, std::abs(along_z(p))});
    };
    const std::pair<std::string, double> on_the_left[] = {
        {"[2, 4, 2]", 0.2}, {"[2, 4, 0]", 1.0 / 3}, {"[2, 0, 0]", 0.5}};
    for (const auto& [size, share] : on_the_left) {
        const auto particles = born("shape", R"("fill": "edge", "size": )" + size);
        EXPECT_THAT(range_of(particles, reach), spans(1, 1, 0)) << size;
        EXPECT_NEAR(share_below(particles, along_x, -0.99999), share, sampling_error) << size;
    }
    EXPECT_NEAR(share_below(born("shape", R"("fill": "center", "size": [2, 4, 2])"), reach, 0.5), 0.5, sampling_error);
}

TEST(Shape, RoundShapesAreFilledEvenlyOrTowardTheCentreOrOnTheEdge) {
    const std::pair<std::string, double> inside_half[] = {{"disc", 0.25}, {"sphere", 0.125}, {"hemisphere", 0.125}};
    for (const auto& [type, share] : inside_half) {
        const std::string shape = R"("radius": 2, "type": ")" + type + '"';
        const auto even = born("shape", shape);
        EXPECT_NEAR(share_below(even, radius, 1), share, sampling_error) << type;
        EXPECT_NEAR(share_below(even, along_z, 0), 0.5, sampling_error) << type;
        EXPECT_NEAR(range_of(even, radius).max, 2, 0.01) << type;
        EXPECT_NEAR(share_below(born("shape", shape + R"(, "fill": "center")"), radius, 1), 0.5, sampling_error);
        EXPECT_THAT(range_of(born("shape", shape + R"(, "fill": "edge")"), radius), spans(2, 2, 1e-5)) << type;
    }
    EXPECT_THAT(range_of(born("shape", R"("type": "disc")"), along_y), spans(0, 0, 0));
    EXPECT_THAT(range_of(born("shape", R"("type": "hemisphere", "fill": "edge")"), along_y), spans(0, 1, 0.01));
}

TEST(Shape, ARingIsABandAboutItsRadius) {
    const std::string ring = R"("type": "ring", "radius": 2, "width": 2)";
    const auto even = born("shape", ring);
    EXPECT_THAT(range_of(even, radius), spans(1, 3, 0.01));
    EXPECT_NEAR(share_below(even, radius, 2), 3.0 / 8, sampling_error);
    const auto from_middle = [](auto& p) { return std::abs(radius(p) - 2); };
    const auto edge = born("shape", ring + R"(, "fill": "edge")");
    EXPECT_THAT(range_of(edge, from_middle), spans(1, 1, 1e-5));
    EXPECT_NEAR(share_below(edge, radius, 2), 0.25, sampling_error);
    EXPECT_GT(share_below(born("shape", ring + R"(, "fill": "center")"), from_middle, 0.5), 0.6);
}

TEST(Shape, AConeOpensUpwardFromItsTip) {
    const std::string cone = R"("type": "cone", "radius": 1, "height": 2)";
    const auto outward = [](auto& p) { return std::hypot(along_x(p), along_z(p)) * 2 / along_y(p); };
    const auto even = born("shape", cone);
    EXPECT_THAT(range_of(even, outward), spans(0, 1, 0.04));
    EXPECT_NEAR(share_below(even, along_y, 1), 0.125, sampling_error);
    EXPECT_NEAR(share_below(even, outward, 0.5), 0.25, sampling_error);
    const auto edge = born("shape", cone + R"(, "fill": "edge")");
    EXPECT_THAT(range_of(edge, outward), spans(1, 1, 1e-5));
    EXPECT_NEAR(share_below(edge, along_y, 1), 0.25, sampling_error);
    EXPECT_GT(share_below(born("shape", cone + R"(, "fill": "center")"), outward, 0.5), 0.5);
}

TEST(Shape, AnImageEmitsFromItsBrightPixelsInTheirColours) {
    Image image(4, 2, {255, 255, 255, 100});
    image.at(0, 0) = {255, 0, 0, 255};
    image.at(3, 1) = {0, 0, 255, 255};
    const ImageFacts facts{.mask = std::make_shared<EmissionMask>(make_emission_mask(image, 0.5, false))};
    Simulation simulation(compile(
        burst_of(samples, R"({"shape": {"type": "image", "image_width": 4, "take_color": true}})"), {&facts, 1}));
    simulation.tick();
    std::vector<Particle> red = particles_of(simulation);
    std::vector<Particle> blue = red;
    std::erase_if(red, [](const Particle& p) { return glm::vec3(p.color) != glm::vec3(1, 0, 0); });
    std::erase_if(blue, [](const Particle& p) { return glm::vec3(p.color) != glm::vec3(0, 0, 1); });
    EXPECT_EQ(red.size() + blue.size(), std::size_t{samples});
    EXPECT_THAT(range_of(red, along_x), spans(-2, -1, 0.01));
    EXPECT_THAT(range_of(red, along_y), spans(0, 1, 0.01));
    EXPECT_THAT(range_of(blue, along_x), spans(1, 2, 0.01));
    EXPECT_EQ(make_emission_mask(Image(5, 5, {255, 255, 255, 255}), 0.5, true).pixels.size(), 16U);
}

TEST(Shape, RotationTurnsTheLaunchAboutXThenYThenZButNotTheOffset) {
    Effect effect = burst_of(1, R"({"shape": {"offset": [1, 0, 0]}, "launch": {"velocity": [1, 2, 3]}})");
    effect.emitters[0].shape.rotation.fill(std::numbers::pi / 2);
    const Particle p = at_birth(effect).at(0);
    EXPECT_THAT(p.position, is_near({1, 0, 0}));
    EXPECT_THAT(p.velocity, is_near({3, 2, -1}));
}

TEST(Launch, DirectionAndSpeedAddToThePerAxisVelocity) {
    EXPECT_THAT(born("launch", R"("velocity": [1, 0, 0], "direction": [0, 30, 40], "speed": 5)")[0].velocity,
                is_near({1, 3, 4}));
}

TEST(Launch, SpreadCoversItsCapEvenly) {
    const auto particles = born("launch", R"("direction": [1, 0, 0], "speed": 1, "spread": 1.0471975512)");
    const auto forward = [](auto& p) { return p.velocity.x; };
    EXPECT_THAT(range_of(particles, speed), spans(1, 1, 1e-5));
    EXPECT_THAT(range_of(particles, forward), spans(0.5, 1, 0.002));
    EXPECT_NEAR(share_below(particles, forward, 0.75), 0.5, sampling_error);
}

TEST(Launch, AllDirectionsAreEquallyLikelyWithNoBiasToCorners) {
    for (const char* launch :
         {R"("speed": 1, "spread": 3.1416)", R"("outward": 1)", R"("random_speed": 1, "random_fill": "edge")"}) {
        const auto particles = born("launch", launch);
        for (const glm::vec3 axis : {glm::vec3(1, 0, 0), glm::vec3(0, -1, 0), glm::normalize(glm::vec3(1, 1, 1))}) {
            EXPECT_NEAR(mean_of(particles, [&](auto& p) { return glm::dot(p.velocity, axis) > 0.8F; }), 0.1, 0.012)
                << launch;
        }
    }
}

TEST(Launch, OutwardPointsAwayFromTheCentreOfTheShape) {
    const auto particles = at_birth(burst_of(
        100, R"({"shape": {"type": "sphere", "fill": "edge", "offset": [5, 0, 0]}, "launch": {"outward": 3}})"));
    ASSERT_EQ(particles.size(), 100U);
    for (const Particle& p : particles) EXPECT_THAT(p.velocity, is_near((p.position - glm::vec3(5, 0, 0)) * 3.0F));
}

TEST(Launch, RandomSpeedFillsABallOrADisc) {
    EXPECT_NEAR(share_below(born("launch", R"("random_speed": 2)"), speed, 1), 0.125, sampling_error);
    const auto disc = born("launch", R"("random_speed": 2, "random_within": "disc")");
    EXPECT_NEAR(share_below(disc, speed, 1), 0.25, sampling_error);
    EXPECT_THAT(range_of(disc, [](auto& p) { return p.velocity.y; }), spans(0, 0, 0));
}

TEST(Launch, ParticlesStayBehindOrInheritAShareOrMoveWithTheEffect) {
    const std::pair<const char*, float> speeds[] = {
        {"{}", 0.0F},
        {R"({"launch": {"inherit": 0.5}})", 3.0F},
        {R"({"launch": {"inherit": 0.5}, "shape": {"space": "local"}})", 6.0F}};
    for (const auto& [emitter, expected] : speeds) {
        Simulation simulation = play(burst_of(1, emitter), 0);
        for (int tick = 1; tick <= 60; ++tick) {
            simulation.move_to({tick * 0.1, 0, 0});
            simulation.tick();
        }
        const Particle p = only_particle(simulation, subticks_per_tick / 2);
        EXPECT_THAT(p.position, is_near({expected * 59.5 / 60, 0, 0})) << emitter;
        EXPECT_THAT(p.velocity, is_near({expected, 0, 0})) << emitter;
    }
}

TEST(Lock2d, KeepsEveryShapeLaunchAndForceInThePlane) {
    for (const ShapeType type : {ShapeType::box, ShapeType::disc, ShapeType::ring, ShapeType::sphere,
                                 ShapeType::hemisphere, ShapeType::cone}) {
        Effect effect = burst_of(200, R"({"shape": {"size": [1, 1, 1], "offset": [0, 0, 1], "rotation": [1, 1, 1]},
            "launch": {"velocity": [0, 0, 1], "direction": [1, 1, 1], "speed": 1, "spread": 1, "outward": 1, "random_speed": 1},
            "physics": {"gravity": [0, -9, 5], "velocity_z_curve": [[0, 1]]},
            "colliders": [{"point": [0, -2, 3], "normal": [0, 1, 1]}]})");
        effect.lock_xy = true;
        effect.emitters[0].shape.type = type;
        EXPECT_THAT(range_of(particles_of(play(effect, 90)), along_z), spans(0, 0, 0));
    }
    for (const char* shape : {R"("type": "disc")", R"("type": "sphere")"}) {
        EXPECT_NEAR(share_below(born("shape", shape, true), radius, 0.5), 0.25, sampling_error);
        EXPECT_THAT(range_of(born("shape", shape, true), along_y), spans(-1, 1, 0.03));
    }
}

}  // namespace
}  // namespace mote::test

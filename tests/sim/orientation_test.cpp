// Orientation, births in order and position over life, against closed forms.
#include <gmock/gmock.h>

#include <glm/gtc/quaternion.hpp>
#include <numbers>

#include "support/effects.h"

namespace mote::test {
namespace {

constexpr float pi_f = std::numbers::pi_v<float>;

glm::mat3 axes_of(const Particle& particle) { return glm::mat3_cast(particle.orientation.value()); }

glm::mat3 x_then_y_then_z(glm::vec3 angles) {
    return glm::mat3_cast(glm::angleAxis(angles.z, glm::vec3(0, 0, 1)) * glm::angleAxis(angles.y, glm::vec3(0, 1, 0)) *
                          glm::angleAxis(angles.x, glm::vec3(1, 0, 0)));
}

void expect_axes(const glm::mat3& found, const glm::mat3& wanted) {
    for (int axis = 0; axis < 3; ++axis) EXPECT_THAT(found[axis], is_near(wanted[axis], 1e-5)) << axis;
}

std::vector<glm::vec3> places_of(const std::vector<Particle>& particles) {
    std::vector<glm::vec3> places(particles.size());
    std::ranges::transform(particles, places.begin(), &Particle::position);
    return places;
}

TEST(Orientation, IsItsThreeAnglesPlusTheTumbleAndTheWayToItsEnd) {
    const Effect effect =
        burst_of(1, R"({"geometry": {"facing": "free", "orientation": [0.3, -4, 2], "orientation_end": [0.7, -4, 10],
        "angular_velocity": [1, 5, -3], "rotation_easing": [[0, 0], [0.5, 0.25], [1, 1]]}})");
    expect_axes(axes_of(at_birth(effect).front()), x_then_y_then_z({0.3, -4, 2}));
    expect_axes(axes_of(only_particle(play(effect, 60))), x_then_y_then_z({0.3 + 0.1 + 1, -4 + 5, 2 + 2 - 3}));
}

TEST(Orientation, StartsFromTheShapeTheLaunchOrTheVelocity) {
    Effect effect = burst_of(
        1,
        R"({"shape": {"rotation": [0.2, 0.5, 1]}, "launch": {"velocity": [3, 0, -4]}, "physics": {"gravity": [0, -9, 0]},
        "geometry": {"primitive": "none", "align": "shape", "orientation": [0, 0.4, 0]}})");
    const glm::mat3 shape = x_then_y_then_z({0.2, 0.5, 1});
    expect_axes(axes_of(only_particle(play(effect, 60))), shape * x_then_y_then_z({0, 0.4, 0}));
    effect.emitters[0].geometry.align = Alignment::launch;
    EXPECT_THAT(axes_of(only_particle(play(effect, 60)))[1], is_near(shape * glm::vec3(0.6, 0, -0.8)));
    effect.emitters[0].geometry.align = Alignment::velocity;
    EXPECT_THAT(axes_of(only_particle(play(effect, 60)))[1],
                is_near(glm::normalize(shape * glm::vec3(3, 0, -4) + glm::vec3(0, -9, 0))));
}

TEST(Orientation, OutwardFromARingLiesInItsPlane) {
    Effect effect = burst_of(
        7,
        R"({"shape": {"type": "ring", "width": 0, "divisions": 7}, "geometry": {"facing": "free", "align": "outward"}})");
    for (const bool flat : {false, true}) {
        effect.lock_xy = flat;
        for (const Particle& particle : at_birth(effect)) {
            EXPECT_THAT(axes_of(particle)[1], is_near(particle.position));
            EXPECT_THAT(axes_of(particle)[2], is_near(flat ? glm::vec3(0, 0, 1) : glm::vec3(0, 1, 0)));
        }
    }
}

TEST(Divisions, GoRoundACircleFromPlusXWithoutRepeatingAndTakeBothEndsOfAnArcOrALine) {
    using testing::ElementsAre;
    Effect effect = burst_of(5, R"({"shape": {"type": "ring", "width": 0, "divisions": 4}})");
    Shape& shape = effect.emitters[0].shape;
    const auto east = is_near({1, 0, 0});
    const auto south = is_near({0, 0, 1});
    const auto west = is_near({-1, 0, 0});
    const auto north = is_near({0, 0, -1});
    EXPECT_THAT(places_of(at_birth(effect)), ElementsAre(east, south, west, north, east));
    shape.order = BirthOrder::backward;
    EXPECT_THAT(places_of(at_birth(effect)), ElementsAre(east, north, west, south, east));
    shape.divisions = 3;
    shape.arc = pi_f;
    EXPECT_THAT(places_of(at_birth(effect)), ElementsAre(west, south, east, west, south));
    shape.order = BirthOrder::forward;
    shape.type = ShapeType::line;
    EXPECT_THAT(places_of(at_birth(effect)),
                ElementsAre(is_near({0, 0, 0}), is_near({0.5, 0, 0}), east, is_near({0, 0, 0}), is_near({0.5, 0, 0})));
}

TEST(Divisions, AreTakenEvenlyAtRandom) {
    const std::vector<Particle> particles =
        at_birth(burst_of(6000, R"({"shape": {"type": "line", "divisions": 3, "order": "random"}})"));
    for (const float place : {0.0F, 0.5F, 1.0F})
        EXPECT_NEAR(mean_of(particles, [&](const Particle& p) { return p.position.x == place; }), 1.0 / 3, 0.02);
}

TEST(Divisions, AreCountedAcrossTicksAndForEachParentParticle) {
    for (const Particle& particle :
         particles_of(play(one_emitter(R"({"shape": {"type": "line", "divisions": 5}, "life": {"emit_hz": 23}})"), 60)))
        EXPECT_FLOAT_EQ(particle.position.x, static_cast<float>(particle.id % 5) / 4);

    const Simulation simulation = play(effect_from(R"({"emitters": [
        {"name": "a", "shape": {"type": "line", "end": [0, 9, 0], "divisions": 2}, "life": {"emit_hz": 0, "bursts": [{"count": 1}, {"at_ms": 30, "count": 1}]},
         "children": [{"on": "alive", "emitter": "b", "count": 100, "limit": 3}]},
        {"name": "b", "shape": {"type": "line", "divisions": 5}}]})"),
                                       30);
    EXPECT_THAT(places_of(particles_of(simulation, 1)),
                testing::ElementsAre(is_near({0, 0, 0}), is_near({0.25, 0, 0}), is_near({0.5, 0, 0}),
                                     is_near({0, 9, 0}), is_near({0.25, 9, 0}), is_near({0.5, 9, 0})));
}

TEST(Travel, AddsAnEasedWayAndCurvesToTheOtherMotion) {
    const Effect effect = burst_of(1, R"({"launch": {"velocity": [0, 0, 1]},
        "physics": {"travel": {"start": [1, 0, 0], "end": [5, 0, 0], "easing": [[0, 0], [0.5, 0.75], [1, 1]], "y_curve": [[0, 2], [1, 0]]}}})");
    EXPECT_THAT(at_birth(effect).front().position, is_near({1, 2, 0}));
    EXPECT_THAT(only_particle(play(effect, 60)).position, is_near({4, 1, 1}));
    EXPECT_THAT(only_particle(play(effect, 30)).velocity, is_near({3, -1, 1}, 5e-3));
}

TEST(Travel, GoesAlongTheAxesThatAParticleIsAlignedTo) {
    const Effect effect =
        burst_of(5, R"({"shape": {"type": "sphere", "fill": "edge", "radius": 3}, "geometry": {"align": "outward"},
        "physics": {"travel": {"end": [0, -3, 0]}}})");
    for (const Particle& particle : particles_of(play(effect, 90)))
        EXPECT_NEAR(glm::length(particle.position), 0.75, 1e-4);
}

}  // namespace
}  // namespace mote::test

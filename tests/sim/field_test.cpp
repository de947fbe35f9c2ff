// Forces that depend only on the particle that they act on.
#include <cmath>
#include <numbers>

#include "support/effects.h"

namespace mote::test {
namespace {

using std::numbers::pi;

Effect one_under(const std::string& forces) {
    return burst_of(1, R"({"life": {"lifetime_ms": null}, "forces": [)" + forces + "]}");
}

// What a particle at rest gains in its first tick.
glm::vec3 acceleration_at(Effect effect, glm::dvec3 place) {
    effect.emitters[0].shape.offset = {place.x, place.y, place.z};
    return only_particle(play(effect, 1)).velocity * 60.0F;
}

glm::vec3 pull_at(double distance, const std::string& settings) {
    return acceleration_at(one_under(R"({"type": "attractor", "position": [1, 2, 3], )" + settings + "}"),
                           {1 - distance, 2, 3});
}

TEST(Attractor, PullsByTheInverseSquareAndRepelsBelowZero) {
    const Effect effect = one_under(R"({"type": "attractor", "strength": 54, "softening": 0})");
    EXPECT_THAT(acceleration_at(effect, {1, -2, 2}), is_near({-2, 4, -4}));
    EXPECT_THAT(pull_at(0.5, R"("strength": 3, "softening": 0)"), is_near({12, 0, 0}));
    EXPECT_THAT(pull_at(2, R"("strength": -8, "softening": 0)"), is_near({-2, 0, 0}));
}

TEST(Attractor, TheInverseRootEqualsTheStrengthAtTheRadius) {
    for (const double distance : {0.5, 2.0, 8.0}) {
        EXPECT_THAT(pull_at(distance, R"("falloff": "inverse_root", "strength": 3, "radius": 2, "softening": 0)"),
                    is_near({3 / std::sqrt(distance / 2), 0, 0}));
    }
}

TEST(Attractor, SofteningFadesThePullToNothingAtTheCentre) {
    EXPECT_THAT(pull_at(3, R"("strength": 125, "softening": 4)"), is_near({3, 0, 0}));
    EXPECT_THAT(pull_at(0, R"("strength": 125, "softening": 4)"), is_near({0, 0, 0}));
}

TEST(Attractor, HasNoPullWithinItsRange) {
    const std::string settings = R"("strength": 4, "softening": 0, "range": 1.9)";
    EXPECT_EQ(pull_at(1.8, settings), glm::vec3(0));
    EXPECT_THAT(pull_at(2, settings), is_near({1, 0, 0}));
}

TEST(Attractor, ClampsTheDistanceThatItFeels) {
    const std::string settings = R"("strength": 16, "softening": 0, "min_distance": 1, "max_distance": 4)";
    EXPECT_THAT(pull_at(0.25, settings), is_near({16, 0, 0}));
    EXPECT_THAT(pull_at(2, settings), is_near({4, 0, 0}));
    EXPECT_THAT(pull_at(50, settings), is_near({1, 0, 0}));
}

TEST(Attractor, MovesWithTheEffectInEitherSpace) {
    for (const Space space : {Space::world, Space::local}) {
        Effect effect = one_under(R"({"type": "attractor", "position": [0, 2, 0], "strength": 4, "softening": 0})");
        effect.emitters[0].shape.space = space;
        Simulation simulation = play(effect, 0);
        simulation.teleport({30, 0, 0});
        simulation.tick();
        EXPECT_THAT(only_particle(simulation).velocity * 60.0F, is_near({0, 1, 0}));
    }
}

TEST(Attractor, AbsorbsAtItsSurfaceEvenWhatWouldCrossItWithinATick) {
    const Effect effect = effect_from(R"({"emitters": [
        {"shape": {"offset": [-5, 0, 0]}, "life": {"emit_hz": 0, "bursts": [{"count": 1}]},
         "launch": {"velocity": [200, 0, 0]}, "children": [{"on": "death", "emitter": "mark", "count": 1}],
         "forces": [{"type": "attractor", "strength": 0, "absorb_radius": 0.25}]}, {"name": "mark"}]})");
    EXPECT_EQ(counts_of(play(effect, 1)).live, 1U);
    const Simulation later = play(effect, 2);
    EXPECT_EQ(counts_of(later).live, 0U);
    ASSERT_EQ(counts_of(later, 1).live, 1U);
    EXPECT_THAT(particles_of(later, 1)[0].position, is_near({-0.25, 0, 0}, 1e-3));
}

TEST(Attractor, AbsorbsWhatIsBornInsideIt) {
    Effect effect = burst_of(4000, R"({"shape": {"type": "sphere", "radius": 2},
        "forces": [{"type": "attractor", "strength": 0, "absorb_radius": 1}]})");
    const auto survivors = particles_of(play(effect, 1));
    EXPECT_THAT(range_of(survivors, [](auto& p) { return glm::length(p.position); }), spans(1, 2, 0.01));
}

TEST(Vortex, SwirlsAnticlockwiseAndIsStrongestAtItsRadius) {
    const Effect effect = one_under(
        R"({"type": "vortex", "position": [1, 0, 0], "axis": [0, 7, 0], "strength": 5, "pull": 2, "radius": 2})");
    for (const double r : {0.0, 1.0, 2.0, 20.0}) {
        const double profile = 2 * r * 2 / (r * r + 4);
        EXPECT_THAT(acceleration_at(effect, {1 + r, 9, 0}), is_near({-2 * profile, 0, -5 * profile})) << r;
    }
}

TEST(Turn, TurnsByTheExactAngleAboutItsAxis) {
    Effect effect = one_under(R"({"type": "turn", "rate": 2, "axis": [0, 3, 0]})");
    effect.emitters[0].launch.velocity = {0, 1, 4};
    const Particle after = only_particle(play(effect, 60));
    EXPECT_THAT(after.velocity, is_near({4 * std::sin(2), 1, 4 * std::cos(2)}));
    EXPECT_THAT(after.position, is_near({2 - 2 * std::cos(2), 1, 2 * std::sin(2)}, 1e-3));
}

TEST(Turn, KeepsTheSpeedOverThousandsOfTicks) {
    for (const std::string rate : {"0.05", "3", "-40"}) {
        Effect effect = one_under(R"({"type": "turn", "axis": [1, 2, 3], "rate": )" + rate + "}");
        effect.emitters[0].launch.velocity = {3, 0, -4};
        EXPECT_NEAR(glm::length(only_particle(play(effect, 6000)).velocity), 5, 5e-3) << rate;
    }
}

TEST(Turn, FollowsARateThatChangesInFlight) {
    Effect effect =
        one_under(R"({"type": "turn", "rate": {"base": 0, "noise": "sine", "amplitude": 2, "period_ms": 2000}})");
    effect.emitters[0].launch.velocity = {1, 0, 0};
    EXPECT_THAT(only_particle(play(effect, 60)).velocity, is_near({std::cos(4 / pi), std::sin(4 / pi), 0}, 1e-3));
    EXPECT_THAT(only_particle(play(effect, 120)).velocity, is_near({1, 0, 0}, 1e-3));
}

TEST(Forces, AStrengthCurveScalesItsOwnForceOverLife) {
    // Clamped to one distance and far away, each attractor is a steady pull of 4.
    const Effect effect = burst_of(1, R"({"life": {"lifetime_ms": 2000}, "forces": [
        {"type": "turn", "enabled": false, "strength_curve": [[0, 9], [1, 9]]},
        {"type": "attractor", "position": [1e6, 0, 0], "strength": 4, "softening": 0, "max_distance": 1,
         "strength_curve": [[0, 0], [1, 1]]},
        {"type": "attractor", "position": [0, 1e6, 0], "strength": 4, "softening": 0, "max_distance": 1}]})");
    EXPECT_THAT(only_particle(play(effect, 60)).velocity, is_near({1, 4, 0}, 1e-3));
}

TEST(Forces, OneThatIsOffChangesNothing) {
    const Effect none = one_emitter(R"({"shape": {"type": "sphere"}, "launch": {"random_speed": 2}})");
    const std::uint64_t expected = state_hash(play(none, 30));
    for (Force force : std::vector<Force>{Attractor{}, Vortex{}, Flow{}, Turn{}, Flock{}, MutualGravity{}, Radial{}}) {
        Effect effect = none;
        effect.emitters[0].forces = {force};
        EXPECT_NE(state_hash(play(effect, 30)), expected) << force.index();
        std::visit([](auto& settings) { settings.enabled = false; }, force);
        effect.emitters[0].forces = {force};
        EXPECT_EQ(state_hash(play(effect, 30)), expected) << force.index();
    }
}

TEST(Forces, NoneLeavesThePlaneUnderThe2DLock) {
    for (const std::string force :
         {R"("attractor", "position": [0, 1, 5])", R"("vortex", "axis": [1, 0, 0])", R"("flow")",
          R"("turn", "axis": [1, 0, 0])", R"("flock", "goal": [0, 0, 5])", R"("mutual_gravity")"}) {
        Effect effect = burst_of(50, R"({"shape": {"size": [2, 2, 2]}, "launch": {"velocity": [0, 1, 0]},
            "forces": [{"type": )" + force +
                                         "}]}");
        effect.lock_xy = true;
        const auto particles = particles_of(play(effect, 30));
        EXPECT_THAT(range_of(particles, [](auto& p) { return p.position.z; }), spans(0, 0, 0)) << force;
        EXPECT_GT(mean_of(particles, [](auto& p) { return std::abs(p.velocity.x); }), 0.02) << force;
    }
}

TEST(OwnDamping, IsDrawnForEachParticleKeptAndAddedToTheDamping) {
    Effect effect = burst_of(2000, R"({"launch": {"velocity": [1, 1, 0]}, "physics": {"damping": [0, 0.5, 0]}})");
    effect.emitters[0].physics.particle_damping = uniform(1, 3);
    const auto particles = particles_of(play(effect, 60));
    const auto rate = [](const Particle& p) { return -std::log(p.velocity.x); };
    EXPECT_THAT(range_of(particles, rate), spans(1, 3, 0.01));
    EXPECT_THAT(range_of(particles, [&](auto& p) { return -std::log(p.velocity.y) - rate(p); }), spans(0.5, 0.5, 1e-4));
    EXPECT_THAT(range_of(particles, [&](auto& p) { return p.position.x * rate(p) + p.velocity.x; }), spans(1, 1, 1e-4));
}

// The field at the same 2,000 places each time, moved by `shift`, in the tick that starts at `tick`.
std::vector<glm::vec3> flow_field(const std::string& settings, glm::dvec3 shift = {}, int tick = 0, bool flat = false) {
    Effect effect = burst_of(2000, R"({"shape": {"size": [8, 8, 8]},
        "forces": [{"type": "flow", "strength": 1, )" +
                                       settings + "}]}");
    effect.lock_xy = flat;
    effect.emitters[0].shape.offset = {shift.x, shift.y, shift.z};
    effect.emitters[0].life.delay_ms = tick * 1000.0 / 60;
    std::vector<glm::vec3> field;
    for (const Particle& p : particles_of(play(effect, tick + 1))) field.push_back(p.velocity * 60.0F);
    EXPECT_EQ(field.size(), 2000U);
    return field;
}

// The mean and the largest length of the differences.
std::pair<double, double> change(const std::vector<glm::vec3>& from, const std::vector<glm::vec3>& to) {
    double sum = 0;
    double most = 0;
    for (std::size_t i = 0; i < from.size(); ++i) {
        const double difference = glm::distance(from[i], to.at(i));
        sum += difference;
        most = std::max(most, difference);
    }
    return {sum / static_cast<double>(from.size()), most};
}

// The size of the divergence, as a share of the size of the partial derivatives that add up to it.
double divergence_share(const std::string& settings, bool flat) {
    std::vector<double> divergence(2000);
    double partials = 0;
    for (int axis = 0; axis < (flat ? 2 : 3); ++axis) {
        glm::dvec3 step(0);
        step[axis] = 1.0 / 512;
        const auto ahead = flow_field(settings, step, 0, flat);
        const auto behind = flow_field(settings, -step, 0, flat);
        for (std::size_t i = 0; i < divergence.size(); ++i) {
            divergence[i] += ahead.at(i)[axis] - behind.at(i)[axis];
            partials += std::abs(ahead[i][axis] - behind[i][axis]);
        }
    }
    double total = 0;
    for (const double each : divergence) total += std::abs(each);
    return total / partials;
}

TEST(Flow, CurlHasNoDivergenceInThreeDimensionsOrTwoButAngleHas) {
    for (const bool flat : {false, true}) {
        EXPECT_LT(divergence_share(R"("octaves": 1)", flat), 0.002) << flat;
        EXPECT_LT(divergence_share(R"("octaves": 3, "scale": 2)", flat), 0.002) << flat;
        EXPECT_GT(divergence_share(R"("kind": "angle")", flat), 0.3) << flat;
    }
}

TEST(Flow, TheTypicalAccelerationIsTheStrength) {
    const std::vector<glm::vec3> zero(2000, glm::vec3(0));
    for (const bool flat : {false, true}) {
        EXPECT_NEAR(change(flow_field(R"("kind": "curl")", {}, 0, flat), zero).first, 1, 0.1) << flat;
        EXPECT_NEAR(change(flow_field(R"("kind": "angle")", {}, 0, flat), zero).first, 1, 1e-4) << flat;
    }
}

TEST(Flow, IsContinuousInSpaceAndNewAScaleAway) {
    for (const std::string kind : {R"("kind": "curl")", R"("kind": "angle")"}) {
        const auto here = flow_field(kind);
        EXPECT_LT(change(here, flow_field(kind, glm::dvec3(0.002))).second, 0.1) << kind;
        EXPECT_GT(change(here, flow_field(kind, glm::dvec3(1))).first, 0.7) << kind;
    }
}

TEST(Flow, ChangesSmoothlyAtItsSpeedAndStandsStillAtZero) {
    const std::string moving = R"("speed": 1, "octaves": 1)";
    for (const int tick : {36, 57, 60}) {
        EXPECT_LT(change(flow_field(moving, {}, tick), flow_field(moving, {}, tick + 3)).second, 0.6) << tick;
    }
    EXPECT_GT(change(flow_field(moving), flow_field(moving, {}, 60)).first, 0.7);
    EXPECT_LT(change(flow_field(R"("speed": 0)"), flow_field(R"("speed": 0)", {}, 60)).second, 1e-5);
    EXPECT_GT(change(flow_field(R"("seed": 0)"), flow_field(R"("seed": 1)")).first, 0.7);
}

}  // namespace
}  // namespace mote::test

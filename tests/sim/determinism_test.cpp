#include <cfenv>
#include <cmath>
#include <cstring>
#include <thread>

#include "draw/draw_list.h"
#include "editor/effect_file.h"
#include "support/allocations.h"
#include "support/effects.h"

#if defined(__x86_64__)
#include <xmmintrin.h>
#endif

namespace mote::test {
namespace {

// Every feature at once. The first two pools, and the burst of the first, span several blocks.
Effect everything() {
    return effect_from(R"({"seed": 7, "emitters": [
      {"name": "fountain", "shape": {"size": [1, 2, 3], "fill": "center", "rotation": [0.1, 0.2, {"noise": "sine", "amplitude": 1, "period_ms": 300}]},
       "life": {"capacity": 30000, "emit_hz": 60000, "emit_per_unit": 50, "bursts": [{"at_ms": 90, "count": 20000}],
                "lifetime_ms": {"base": 400, "noise": "random_sharp", "amplitude": 450}, "allocation": "replace_oldest"},
       "launch": {"speed": 4, "spread": 0.7, "outward": 1, "random_speed": 2, "inherit": 0.3},
       "geometry": {"spin": {"noise": "random_smooth", "amplitude": 3, "period_ms": {"base": 90, "noise": "cosine", "amplitude": 50, "period_ms": 410}},
                    "spin_curve": [[0, 1], [0.7, 0.1]], "facing": "stretch", "snap": 0.03,
                    "size_curve": {"interpolation": "smooth", "keys": [[0, 0], [0.3, 1.1], [0.6, 0.7], [1, 0]]}},
       "physics": {"gravity": [0, -9.8, {"noise": "triangle", "amplitude": 3, "period_ms": 170}], "damping": [45, -0.3, 3000]},
       "texture": {"palette": [[1, 0, 0.3], [0.1, 1, 1]], "sort": "depth", "twinkle": {"noise": "random_smooth", "target": "both"},
                   "color_gradient": {"interpolation": "hue", "keys": [[0.1, [1, 0.3, 0]], [0.9, [0.1, 0.2, 1]]]}}},
      {"name": "rain", "shape": {"type": "cone", "offset": [0, 0.6, 0]},
       "life": {"capacity": 25000, "emit_hz": 70000, "allocation": "prefer_new", "lifetime_ms": 450},
       "launch": {"velocity": [0, -5, 0], "random_speed": 4},
       "physics": {"gravity": [0, -20, 0], "particle_damping": {"base": 20, "noise": "random_sharp", "amplitude": 20},
                   "speed_curve": [[0, 1], [1, 0.7]], "velocity_x_curve": [[0, 0], [1, 0.9]]},
       "colliders": [{"friction": 0.3}, {"type": "sphere", "radius": {"base": 0.4, "noise": "sine", "amplitude": 0.1, "period_ms": 200}},
                     {"type": "box", "point": [1, 0, 0], "rotation": [0.3, 0.2, 0.1], "response": "kill"}],
       "children": [{"on": "collision", "emitter": "splash", "probability": 0.2, "inherit_velocity": 0.5, "inherit_color": true},
                    {"on": "death", "emitter": "splash", "count": 0.3}, {"on": "birth", "emitter": "mist", "count": 0.05}]},
      {"name": "splash", "shape": {"type": "hemisphere", "radius": 0.1}, "life": {"capacity": 2000, "lifetime_ms": 90, "allocation": "prefer_old"},
       "launch": {"outward": 3}, "trail": {"length_ms": 70, "segments": 3}, "children": [{"on": "alive", "emitter": "mist", "count": 30}]},
      {"name": "mist", "shape": {"type": "ring", "space": "local"}, "life": {"capacity": 3000, "lifetime_ms": 200},
       "physics": {"damping": [1000, 1000, 1000]}, "launch": {"velocity": [1e-30, 1e-36, 0]}}]})");
}

// Every force and every kind of link. The stars pass from the direct sum to the tree, and the birds crowd.
Effect interactions() {
    return effect_from(R"({"emitters": [
      {"name": "stars", "shape": {"type": "sphere", "fill": "center"}, "launch": {"random_speed": 1},
       "life": {"capacity": 1700, "emit_hz": 3600, "lifetime_ms": 470},
       "forces": [{"type": "mutual_gravity", "strength": 0.001, "range": 0.05, "mass": {"base": 2, "noise": "random_sharp", "amplitude": 1}},
                  {"type": "flow", "strength_curve": [[0, 0], [1, 1]]}, {"type": "turn"}],
       "children": [{"emitter": "pond", "probability": 0.05}]},
      {"name": "birds", "shape": {"size": [3, 3, 3], "space": "local"}, "launch": {"random_speed": 2},
       "life": {"capacity": 1200, "emit_hz": 9000, "lifetime_ms": 300},
       "forces": [{"type": "vortex"}, {"type": "flow", "kind": "angle"}, {"type": "attractor", "absorb_radius": 0.2},
                  {"type": "attractor", "falloff": "inverse_root", "position": [1, 0, 0]}, {"type": "flock"}]},
      {"name": "flag", "links": {"type": "cloth", "columns": 13, "rows": 7, "wind": [4, 0, 2]}, "physics": {"gravity": [0, -9.8, 0]},
       "colliders": [{"type": "sphere", "point": [0.5, -1.2, 0.1], "radius": 0.4, "friction": 0.3}], "forces": [{"type": "flow"}]},
      {"name": "rope", "links": {"type": "rope", "columns": 19, "slack": 0.2}, "forces": [{"type": "mutual_gravity", "strength": 0.01}]},
      {"name": "pond", "links": {"type": "water", "columns": 17, "rows": 11, "drops_hz": 1000}}]})");
}

// Scaled edges, collision radii, corners in trails, rest, flips and an emitter's own travel, over several blocks.
Effect resting() {
    Effect effect = load_effect(MOTE_SOURCE_FOLDER "/tests/fixtures/version-2/resting.pr4").effect;
    Emitter& boulders = effect.emitters[0];
    boulders.shape.offset[1] = 0.7;
    boulders.life.capacity = Machine::block_size + 500;
    boulders.life.bursts = {{.count = static_cast<double>(Machine::block_size + 100)}};
    boulders.trail.segments = 2;
    return effect;
}

// Runs blocks backward, on threads that are new each time.
class Threads final : public Workers {
public:
    explicit Threads(std::size_t count) : count_(count) {}

    void run(std::size_t count, Task task, const void* context) override {
        std::vector<std::jthread> threads(count_);
        for (std::size_t thread = 0; thread < count_; ++thread) {
            threads[thread] = std::jthread([=, this] {
                for (std::size_t i = thread; i < count; i += count_) task(context, count - 1 - i);
            });
        }
    }

private:
    std::size_t count_;
};

void travel(Simulation& simulation, int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
        simulation.move_to(glm::vec3(3, 1, 0) * static_cast<float>(simulation.ticks_run()) / 256.0F);
        simulation.tick();
    }
}

// The hash of the state, and of every value that would be drawn part of the way through the tick.
std::pair<std::uint64_t, std::uint64_t> hashes_of(const Effect& effect, const Machine& machine = {}) {
    Simulation simulation = play(effect, 0, machine);
    travel(simulation, 36);
    std::uint64_t drawn = 0;
    for (std::size_t emitter = 0; emitter < effect.emitters.size(); ++emitter) {
        for (const float number : records_of(simulation, 12345, emitter).numbers)
            drawn = drawn * 1099511628211U + std::bit_cast<std::uint32_t>(number + 0.0F);  // -0 is 0
    }
    return {state_hash(simulation), drawn};
}

std::vector<float> places_in(const Effect& effect, std::size_t emitter) {
    std::vector<float> places;
    for (const Particle& p : particles_of(play(effect, 30), emitter)) places.push_back(p.position.x);
    return places;
}

TEST(Determinism, TheTestEffectFillsSeveralBlocksAndEveryEmitter) {
    Simulation simulation = play(everything(), 0);
    travel(simulation, 36);
    for (std::size_t emitter = 0; emitter < 4; ++emitter) {
        const auto particles = particles_of(simulation, emitter);
        EXPECT_GT(particles.size(), emitter < 2 ? Machine::block_size : 500);
        EXPECT_EQ(particles.size(), counts_of(simulation, emitter).live);
        EXPECT_LT(range_of(particles, [](auto& p) { return glm::length(p.position); }).max, 20);
    }
}

TEST(Determinism, TheOtherTestEffectReachesTheTreeAndStaysFinite) {
    Simulation simulation = play(interactions(), 0);
    travel(simulation, 36);
    EXPECT_GT(counts_of(simulation).live, Gravitation::most_for_direct_sum);
    for (std::size_t emitter = 0; emitter < simulation.emitters().size(); ++emitter)
        EXPECT_LT(range_of(particles_of(simulation, emitter), [](auto& p) { return glm::length(p.position); }).max, 20);
}

using SameBits = testing::TestWithParam<Effect (*)()>;
INSTANTIATE_TEST_SUITE_P(Resting, SameBits, testing::Values(resting));
INSTANTIATE_TEST_SUITE_P(Determinism, SameBits, testing::Values(everything, interactions),
                         [](const auto& each) { return each.param == everything ? "Particles" : "Interactions"; });

TEST_P(SameBits, ComeFromEveryInstructionSetAndThreadCount) {
    for (const bool lock_xy : {false, true}) {
        Effect effect = GetParam()();
        effect.lock_xy = lock_xy;
        const auto expected = hashes_of(effect);
        for (const InstructionSet& instructions : InstructionSet::available()) {
            for (const std::size_t count : {1U, 2U, 5U}) {
                Threads threads(count);
                EXPECT_EQ(hashes_of(effect, {instructions, &threads}), expected) << instructions.name() << " " << count;
            }
        }
    }
    EXPECT_EQ(InstructionSet::available().back().name(), "portable");
}

TEST_P(SameBits, ComeInAnyFloatingPointModeOfTheHostWhichIsKept) {
    const Effect effect = GetParam()();
    const auto expected = hashes_of(effect);
    std::fenv_t usual;
    std::fegetenv(&usual);
    for (const int rounding : {FE_UPWARD, FE_TOWARDZERO}) {
        std::fesetround(rounding);
#if defined(__x86_64__)
        if (rounding == FE_UPWARD) _mm_setcsr(_mm_getcsr() | 0x8040U);  // flush denormal numbers
#endif
        Threads threads(2);
        const auto found = hashes_of(effect, {.workers = &threads});
        const volatile float tiny = 1e-30F;
        const volatile float sum = rounding == FE_UPWARD ? 1 + tiny : 1 - tiny;
        std::fesetenv(&usual);
        EXPECT_EQ(found, expected);
        EXPECT_NE(float{sum}, 1.0F);
    }
}

TEST_P(SameBits, ComeFromACopyThatPlaysOn) {
    Simulation original = play(GetParam()(), 0);
    travel(original, 13);
    Simulation copy = original;
    Simulation assigned = play(one_emitter("{}"), 40);
    assigned = original;
    const std::uint64_t before = state_hash(original);
    travel(original, 20);
    EXPECT_EQ(state_hash(copy), before);
    for (Simulation* other : {&copy, &assigned}) {
        travel(*other, 20);
        EXPECT_EQ(state_hash(*other), state_hash(original));
    }
    EXPECT_NE(state_hash(original), before);
}

TEST(Determinism, ATickAllocatesNothingEvenInACopy) {
    for (const Effect& effect : {everything(), interactions()}) {
        const Simulation original = play(effect, 0);
        const std::size_t at_first = allocations_on_this_thread();
        Simulation copy = original;
        const std::size_t once_copied = allocations_on_this_thread();
        travel(copy, 50);
        EXPECT_EQ(allocations_on_this_thread(), once_copied);
        EXPECT_GT(once_copied, at_first);
    }
}

TEST(RandomStreams, EditingOneThingReshufflesNothingElse) {
    const Effect effect = one_emitter(R"({"name": "a", "shape": {"type": "sphere"},
        "launch": {"velocity": [{"noise": "random_sharp", "amplitude": 1}, 0, 0]}})");
    const std::vector<float> expected = places_in(effect, 0);
    ASSERT_EQ(expected.size(), 30U);

    Effect edited = effect;
    edited.emitters[0].texture.color_start[0] = uniform(0, 1);
    edited.emitters[0].life.capacity = 31;
    EXPECT_EQ(places_in(edited, 0), expected);
    edited.emitters.insert(edited.emitters.begin(), Emitter{});
    EXPECT_EQ(places_in(edited, 1), expected);
    edited.emitters[1].name = "b";
    EXPECT_NE(places_in(edited, 1), expected);
    edited.emitters[1].key = 0xE40C292C;  // FNV-1a of "a"
    EXPECT_EQ(places_in(edited, 1), expected);
    edited.seed = 2;
    EXPECT_NE(places_in(edited, 1), expected);
}

TEST(RandomStreams, ChildrenAreTheSameInAnyOrderOfEmitters) {
    Effect effect = everything();
    const std::vector<float> expected = places_in(effect, 3);
    std::ranges::reverse(effect.emitters);
    ASSERT_FALSE(expected.empty());
    EXPECT_TRUE(places_in(effect, 0) == expected);
}

TEST(RandomStreams, SeparateDrawsAreUncorrelated) {
    Effect effect = burst_of(20000, R"({"shape": {"size": [2, 2, 2]}})");
    effect.emitters[0].launch.velocity = {uniform(-1, 1), uniform(-1, 1), uniform(-1, 1)};
    const auto particles = at_birth(effect);
    const auto draw = [](const Particle& p, int which) { return (which < 3 ? p.position : p.velocity)[which % 3]; };
    for (int a = 0; a < 6; ++a) {
        for (int b = a; b < 6; ++b) {
            EXPECT_NEAR(mean_of(particles, [&](auto& p) { return 3 * draw(p, a) * draw(p, b); }), a == b ? 1 : 0, 0.03);
        }
    }
}

}  // namespace
}  // namespace mote::test

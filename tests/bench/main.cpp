// Times the engine against floors that do the least possible work, on one thread and in one run.
#include <fmt/format.h>

#include <cmath>
#include <ctime>
#include <functional>

#include "floor.h"
#include "format/pr4.h"
#include "sim/draw_list.h"

namespace mote::bench {
namespace {

struct Work {
    std::function<void()> call;
    int calls_in_a_batch;  // enough to hold a fair share of sweeps
    double units;          // of what is being compared, in one call
};

// The thread's own clock, so that time lent to other programs is not counted.
double thread_ns() {
    timespec time{};
    ::clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return 1e9 * static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec);
}

double ns_a_unit(const Work& work) {
    const double start = thread_ns();
    for (int call = 0; call < work.calls_in_a_batch; ++call) work.call();
    return (thread_ns() - start) / work.calls_in_a_batch / work.units;
}

// The two take turns, so that both meet the same noise, and the best batch of each counts.
void compare(std::string_view name, const Work& engine, const Work& floor) {
    double engine_ns = INFINITY;
    double floor_ns = INFINITY;
    for (int round = 0; round < 20; ++round) {
        engine_ns = std::min(engine_ns, ns_a_unit(engine));
        floor_ns = std::min(floor_ns, ns_a_unit(floor));
    }
    fmt::print("{:<52}{:>12.3f}{:>8.3f}{:>10.2f}\n", name, engine_ns, floor_ns, engine_ns / floor_ns);
}

Simulation started(const Effect& effect) {
    Simulation simulation(compile(effect));
    simulation.run_pre_tick();
    return simulation;
}

void compare_fountain() {
    Effect effect = read_pr4(R"({"pre_tick": 300, "emitters": [{
        "shape": {"size": [1, 1, 1]}, "life": {"emit_hz": 50000, "capacity": 110000},
        "geometry": {"size_start": 0.05, "size_end": 0.01, "spin": 2},
        "physics": {"gravity": [0, -9.8, 0], "damping": [0.5, 0.5, 0.5]},
        "texture": {"color_start": [1, 0.8, 0.2], "color_end": [1, 0.1, 0]}}]})")
                        .effect;
    Emitter& emitter = effect.emitters.front();
    emitter.life.lifetime_ms = uniform(1000, 3000);
    emitter.launch.velocity = {uniform(-2, 2), uniform(5, 10), uniform(-2, 2)};
    emitter.geometry.rotation = uniform(-3, 3);

    Simulation simulation = started(effect);
    const std::size_t count = simulation.emitters().front().counts.live;
    const auto units = static_cast<double>(count);
    const std::size_t stride = (count / most_lanes + 1) * most_lanes;
    const Buffer<float> columns(floor_columns * stride);
    const Buffer<float> records(floor_record_floats * count);
    std::fill_n(columns.data(), columns.size(), 0.5F);
    DrawList list;
    compare("fountain of 100,000: update, a particle", {[&] { simulation.tick(); }, 64, units},
            {[&] { floor_update(columns.data(), stride, count); }, 64, units});
    compare("fountain of 100,000: draw records, a particle",
            {[&] { list.build(simulation, subticks_per_tick / 2, {0, 0, -1}); }, 64, units},
            {[&] { floor_draw(columns.data(), stride, count, records.data()); }, 64, units});
}

// A whole tick, against one pair of the floor's direct sum.
void compare_with_pairs(std::string_view name, const Effect& effect, double units) {
    constexpr std::size_t bodies = 1024;
    const Buffer<float> columns(6 * bodies);
    for (std::size_t i = 0; i < columns.size(); ++i) columns[i] = static_cast<float>(i * 37 % 101);
    Simulation simulation = started(effect);
    compare(name, {[&] { simulation.tick(); }, 2, units},
            {[&] { floor_pairs(columns.data(), bodies, bodies); }, 16, bodies * bodies});
}

// A ball of particles that lasts.
Effect ball(int count, double radius, Fill fill, const Force& force) {
    Effect effect;
    effect.pre_tick = 30;
    Emitter& emitter = effect.emitters.emplace_back();
    emitter.shape.type = ShapeType::sphere;
    emitter.shape.radius = radius;
    emitter.shape.fill = fill;
    emitter.life.lifetime_ms.reset();
    emitter.life.capacity = count;
    emitter.life.emit_hz = 0;
    emitter.life.bursts = {{.count = count}};
    emitter.launch.random_speed = 1;
    emitter.forces = {force};
    return effect;
}

void compare_interactions() {
    MutualGravity gravity;
    gravity.strength = 1e-4;
    compare_with_pairs("direct sum of 1,024: tick, a pair", ball(1024, 5, Fill::volume, gravity), 1024.0 * 1024);
    compare_with_pairs("tree of 50,000, even: tick, a thousand pairs", ball(50'000, 5, Fill::volume, gravity), 2.5e6);
    compare_with_pairs("tree of 50,000, clumped: tick, a thousand pairs", ball(50'000, 5, Fill::center, gravity),
                       2.5e6);
    Flock flock;
    flock.goal_strength = 0;
    for (const int birds : {5'000, 20'000, 80'000}) {
        // About 30 neighbours each, at any size.
        const double radius = flock.radius.base.number * std::cbrt(birds / 30.0);
        compare_with_pairs(fmt::format("flock of {},000: tick, a bird", birds / 1000),
                           ball(birds, radius, Fill::volume, flock), birds);
    }
    const Effect cloth = read_pr4(R"({"pre_tick": 30, "emitters": [{"physics": {"gravity": [0, -9.8, 0]},
        "links": {"type": "cloth", "columns": 64, "rows": 64, "wind": [5, 0, 1]}}]})")
                             .effect;
    compare_with_pairs("cloth of 64 by 64: tick, a particle", cloth, 64 * 64);
}

}  // namespace
}  // namespace mote::bench

int main() {
    fmt::print("One thread, {}, in nanoseconds. From the direct sum on, the floor is one gravity pair.\n",
               mote::InstructionSet::best().name());
    fmt::print("{:<52}{:>12}{:>8}{:>10}\n", "", "engine", "floor", "ratio");
    mote::bench::compare_fountain();
    mote::bench::compare_interactions();
}

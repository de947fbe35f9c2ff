// Times a fountain of about 100,000 particles against the floor, on one thread.
#include <fmt/core.h>

#include <cmath>
#include <ctime>

#include "floor.h"
#include "format/pr4.h"
#include "sim/draw_list.h"

namespace mote::bench {
namespace {

Effect fountain() {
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
    return effect;
}

// The thread's own clock, so that time lent to other programs is not counted.
double thread_ns() {
    timespec time{};
    ::clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return 1e9 * static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec);
}

// The mean of a batch, which is long enough to hold its fair share of sweeps.
template <class Work>
double batch_ns(const Work& work) {
    constexpr int calls = 64;
    const double start = thread_ns();
    for (int call = 0; call < calls; ++call) work();
    return (thread_ns() - start) / calls;
}

// The two take turns, so that both meet the same noise, and the best batch of each counts.
template <class Engine, class Floor>
void compare(const char* name, std::size_t particles, const Engine& engine, const Floor& floor) {
    double engine_ns = INFINITY;
    double floor_ns = INFINITY;
    for (int round = 0; round < 25; ++round) {
        engine_ns = std::min(engine_ns, batch_ns(engine) / static_cast<double>(particles));
        floor_ns = std::min(floor_ns, batch_ns(floor) / static_cast<double>(particles));
    }
    fmt::print("{:<14}{:>8.3f}{:>8.3f}{:>8.2f}\n", name, engine_ns, floor_ns, engine_ns / floor_ns);
}

void run() {
    Simulation simulation(compile(fountain()));
    simulation.run_pre_tick();
    const std::size_t count = simulation.emitters().front().counts.live;
    const std::size_t stride = (count / most_lanes + 1) * most_lanes;
    const Buffer<float> columns(floor_columns * stride);
    const Buffer<float> records(floor_record_floats * count);
    std::fill_n(columns.data(), columns.size(), 0.5F);
    DrawList list;

    fmt::print("{} particles, one thread, {}; nanoseconds a particle\n", count, InstructionSet::best().name());
    fmt::print("{:<14}{:>8}{:>8}{:>8}\n", "", "engine", "floor", "ratio");
    compare("update", count, [&] { simulation.tick(); }, [&] { floor_update(columns.data(), stride, count); });
    compare(
        "draw records", count, [&] { list.build(simulation, subticks_per_tick / 2, {0, 0, -1}); },
        [&] { floor_draw(columns.data(), stride, count, records.data()); });
}

}  // namespace
}  // namespace mote::bench

int main() { mote::bench::run(); }

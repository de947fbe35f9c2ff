#include "timing.h"

#include <fmt/format.h>

#include <chrono>
#include <cmath>

#include "format/pr4.h"

namespace mote::bench {

std::vector<double> race(const std::vector<Work>& works, int rounds) {
    using Clock = std::chrono::steady_clock;
    std::vector<double> best(works.size(), INFINITY);
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t k = 0; k < works.size(); ++k) {
            const Clock::time_point start = Clock::now();
            for (int call = 0; call < works[k].calls_in_a_batch; ++call) works[k].call();
            const double ns = std::chrono::duration<double, std::nano>(Clock::now() - start).count();
            best[k] = std::min(best[k], ns / works[k].calls_in_a_batch / works[k].units);
        }
    }
    return best;
}

void print_heading() { fmt::print("{:<66}{:>10}{:>10}{:>9}  goal\n", "", "Mote", "against", "ratio"); }

void print_row(std::string_view name, double measured, double against, std::string_view goal) {
    fmt::print("{:<66}{:>10.4g}{:>10.4g}{:>9.2f}  {}\n", name, measured, against, measured / against, goal);
    std::fflush(stdout);
}

Simulation started(const Effect& effect, const Machine& machine) {
    Simulation simulation(compile(effect), machine);
    simulation.run_pre_tick();
    return simulation;
}

Effect fountain(std::size_t alive) {
    Effect effect = read_pr4(R"({"pre_tick": 200, "emitters": [{"shape": {"size": [1, 1, 1]},
        "geometry": {"size_start": 0.05, "size_end": 0.01, "spin": 2},
        "physics": {"gravity": [0, -9.8, 0], "damping": [0.5, 0.5, 0.5]},
        "texture": {"color_start": [1, 0.8, 0.2], "color_end": [1, 0.1, 0]}}]})")
                        .effect;
    Emitter& emitter = effect.emitters.front();
    emitter.life.capacity = static_cast<std::int64_t>(alive + std::max<std::size_t>(alive / 10, 30));
    emitter.life.emit_hz = static_cast<double>(alive) / 2;
    emitter.life.lifetime_ms = uniform(1000, 3000);
    emitter.launch.velocity = {uniform(-2, 2), uniform(5, 10), uniform(-2, 2)};
    emitter.geometry.rotation = uniform(-3, 3);
    return effect;
}

}  // namespace mote::bench

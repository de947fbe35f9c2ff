#include <fmt/format.h>

#include <chrono>
#include <numeric>
#include <utility>

#include "cli/commands.h"
#include "cli/common.h"
#include "draw/draw_list.h"
#include "editor/thread_pool.h"
#include "sim/preview_path.h"

namespace mote::cli {
namespace {

constexpr std::string_view stage_names[] = {"upkeep", "interact", "motion",
                                            "births", "trails",   "records"};  // TickStage, and drawing

struct Cost {
    double particles = 0;
    std::array<double, std::size(stage_names)> seconds{};

    [[nodiscard]] double total() const { return std::accumulate(seconds.begin(), seconds.end(), 0.0); }
};

void print_cost(std::string_view name, const Cost& cost, double ticks) {
    std::string row = fmt::format("{:<18}{:>10.0f}", name, cost.particles / ticks);
    for (const double seconds : cost.seconds) row += fmt::format("{:>10.1f}", seconds / ticks * 1e6);
    print(fmt::format("{}{:>10.1f}{:>13}\n", row, cost.total() / ticks * 1e6,
                      cost.particles > 0 ? fmt::format("{:.1f}", cost.total() / cost.particles * 1e9) : "-"));
}

}  // namespace

Status bench(const BenchOptions& options) {
    using Clock = std::chrono::steady_clock;
    const LoadedEffect loaded = load_for_playing(options.file, options.seed);
    ThreadPool threads(options.threads);
    Simulation simulation(loaded.program, {.workers = options.threads > 1 ? &threads : nullptr});
    aim_along_path(simulation);
    simulation.run_pre_tick();

    std::vector<Cost> costs(loaded.effect.emitters.size());
    Clock::time_point last;
    const auto lap = [&](std::size_t emitter, std::size_t stage) {
        const Clock::time_point now = Clock::now();
        costs[emitter].seconds[stage] += std::chrono::duration<double>(now - std::exchange(last, now)).count();
    };
    DrawList list;
    list.reserve(simulation);
    std::int64_t ticks = 0;
    double worst_seconds = 0;
    for (; ticks < options.ticks && (ticks == 0 || !simulation.is_finished()); ++ticks) {
        aim_along_path(simulation);
        const Clock::time_point began = last = Clock::now();
        simulation.tick([&](std::size_t emitter, TickStage stage) { lap(emitter, static_cast<std::size_t>(stage)); });
        for (std::size_t emitter = 0; emitter < costs.size(); ++emitter) {
            list.hidden.set().reset(emitter);
            list.build(simulation, subticks_per_tick / 2, {0, 0, -1});
            lap(emitter, std::size(stage_names) - 1);
            costs[emitter].particles += static_cast<double>(simulation.emitters()[emitter].counts.live);
        }
        worst_seconds = std::max(worst_seconds, std::chrono::duration<double>(last - began).count());
    }

    print(
        fmt::format("Microseconds a tick, as the mean of {} ticks on {} thread{} with {}. Drawing on the graphics card "
                    "is not counted.\n\n",
                    ticks, options.threads, options.threads > 1 ? "s" : "", InstructionSet::best().name()));
    print(fmt::format("{:<18}{:>10}{:>10}{:>10}{:>13}\n", "emitter", "alive", fmt::join(stage_names, ""), "total",
                      "ns/particle"));
    Cost all;
    for (std::size_t emitter = 0; emitter < costs.size(); ++emitter) {
        print_cost(loaded.effect.emitters[emitter].name, costs[emitter], static_cast<double>(ticks));
        all.particles += costs[emitter].particles;
        std::ranges::transform(all.seconds, costs[emitter].seconds, all.seconds.begin(), std::plus{});
    }
    print_cost("(all)", all, static_cast<double>(ticks));
    print(fmt::format("\nThat is {:.2f}% of a frame at 60 Hz. The slowest tick took {:.0f} microseconds.\n",
                      all.total() / static_cast<double>(ticks) * ticks_per_second * 100, worst_seconds * 1e6));
    return succeeded;
}

}  // namespace mote::cli

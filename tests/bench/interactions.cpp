#include <fmt/format.h>

#include <cmath>

#include "floor.h"
#include "format/pr4.h"
#include "timing.h"

namespace mote::bench {
namespace {

// A whole tick, against one pair of the floor's direct sum.
void compare_with_pairs(std::string_view name, const Effect& effect, double units) {
    constexpr std::size_t bodies = 1024;
    const Buffer<float> columns(6 * bodies);
    for (std::size_t i = 0; i < columns.size(); ++i) columns[i] = static_cast<float>(i * 37 % 101);
    Simulation simulation = started(effect);
    const std::vector<double> ns = race({{[&] { simulation.tick(); }, 2, units},
                                         {[&] { floor_pairs(columns.data(), bodies, bodies); }, 16, bodies * bodies}},
                                        8);
    print_row(fmt::format("{} / a gravity pair", name), ns[0], ns[1]);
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

}  // namespace

void time_interactions() {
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

}  // namespace mote::bench

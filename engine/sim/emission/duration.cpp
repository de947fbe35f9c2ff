#include "sim/emission/duration.h"

#include "compile/random.h"
#include "compile/sampling.h"
#include "compile/timing.h"

namespace mote {
namespace {

// The first stretch of the tick that lies within the duration, in subticks.
struct Stretch {
    Time from = 0;
    Time to = 0;
    [[nodiscard]] bool is_empty() const { return from >= to; }
};

Stretch emitting_stretch(const Life& life, const Tick& tick) {
    Time now = time_in_cycle(life, tick.number);
    const Time duration = life.duration_ms ? time_from_ms(*life.duration_ms) : now + subticks_per_tick;
    if (now >= duration && life.cycle_ms) now -= time_from_ms(*life.cycle_ms);
    return {std::max<Time>(0, -now), std::min<Time>(subticks_per_tick, duration - now)};
}

}  // namespace

double rate_factor(const EmitterProgram& program, const Tick& tick) {
    if (!program.splines.rate.is_on()) return 1;
    const Life& life = program.settings.life;
    const Stretch stretch = emitting_stretch(life, tick);
    if (stretch.is_empty()) return 0;
    const float middle = tick_share(static_cast<int>((stretch.from + stretch.to) / 2));
    const float factor =
        kernels::read_spline(tick.machine.instructions, program.splines.rate, {life, tick.number}, middle);
    return std::clamp(factor, 0.0F, 1.0F);
}

void top_up(const EmitterProgram& program, const SignalState& signals, std::uint64_t seed, const Tick& tick,
            std::size_t live, std::vector<SpawnBatch>& batches) {
    const Life& life = program.settings.life;
    if (life.minimum.is(0)) return;
    const Stretch stretch = emitting_stretch(life, tick);
    const auto wanted = static_cast<std::uint64_t>(
        std::min<std::int64_t>(std::llround(signals.exact(life.minimum) * tick.emission), life.capacity));
    std::uint64_t coming = live;
    for (const SpawnBatch& batch : batches) coming += batch.count;
    if (stretch.is_empty() || coming >= wanted) return;

    batches.push_back({.count = wanted - coming,
                       .seed = derive_seed(derive_seed(seed, Draw::top_up), static_cast<std::uint64_t>(tick.phase)),
                       .start = static_cast<double>(stretch.from)});
}

}  // namespace mote

#include "sim/duration.h"

#include "sim/kernels/kernels.h"
#include "sim/random.h"

namespace mote {
namespace {

// The start of the tick, counted from the start of its cycle. It is negative during the delay.
Time time_in_cycle(const Life& life, const Tick& tick) {
    const Time now = start_of_tick(tick.number) - time_from_ms(life.delay_ms);
    return now > 0 && life.cycle_ms ? now % time_from_ms(*life.cycle_ms) : now;
}

// The first stretch of the tick that lies within the duration, in subticks.
struct Stretch {
    Time from = 0;
    Time to = 0;
    [[nodiscard]] bool is_empty() const { return from >= to; }
};

Stretch emitting_stretch(const Life& life, const Tick& tick) {
    Time now = time_in_cycle(life, tick);
    const Time duration = life.duration_ms ? time_from_ms(*life.duration_ms) : now + subticks_per_tick;
    if (now >= duration && life.cycle_ms) now -= time_from_ms(*life.cycle_ms);
    return {std::max<Time>(0, -now), std::min<Time>(subticks_per_tick, duration - now)};
}

}  // namespace

Progress::Progress(const Life& life, const Tick& tick) {
    if (!life.duration_ms && !life.cycle_ms) return;
    const double length_ms = std::min(life.duration_ms.value_or(INFINITY), life.cycle_ms.value_or(INFINITY));
    const auto share = [length = std::max<Time>(time_from_ms(length_ms), 1)](Time time) {
        return static_cast<float>(static_cast<double>(time) / static_cast<double>(length));
    };
    start = share(time_in_cycle(life, tick));
    slope = share(subticks_per_tick);
    if (life.cycle_ms) cycle = share(time_from_ms(*life.cycle_ms));
}

double rate_factor(const EmitterProgram& program, const Tick& tick) {
    if (!program.splines.rate.is_on()) return 1;
    const Life& life = program.settings.life;
    const Stretch stretch = emitting_stretch(life, tick);
    if (stretch.is_empty()) return 0;
    const float middle = tick_share(static_cast<int>((stretch.from + stretch.to) / 2));
    const float factor = kernels::read_spline(tick.machine.instructions, program.splines.rate, {life, tick}, middle);
    return std::clamp(factor, 0.0F, 1.0F);
}

void top_up(EmitterState& emitter, const Tick& tick) {
    const EmitterProgram& program = *emitter.program;
    const Life& life = program.settings.life;
    if (life.minimum.is(0)) return;
    const Stretch stretch = emitting_stretch(life, tick);
    const auto wanted = static_cast<std::uint64_t>(
        std::min<std::int64_t>(std::llround(emitter.signals.exact(life.minimum) * tick.emission), life.capacity));
    std::uint64_t coming = emitter.counts.live;
    for (const Run& run : emitter.runs) coming += run.count;
    if (stretch.is_empty() || coming >= wanted) return;
    const std::uint64_t seed = derive_seed(program.seed, Draw::top_up);
    emitter.runs.push_back({.count = wanted - coming,
                            .seed = derive_seed(seed, static_cast<std::uint64_t>(tick.phase)),
                            .start = static_cast<double>(stretch.from)});
}

}  // namespace mote

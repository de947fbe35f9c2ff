#include "compile/looping.h"

#include <cmath>

namespace mote {
namespace {

template <class Read>
double sum_over_loop(const Signals& signals, std::uint64_t seed, std::int64_t loop_ticks, const Read& read) {
    const InstructionSet instructions = InstructionSet::best();
    SignalState state(signals, seed);
    double sum = 0;
    for (std::int64_t tick = 0; tick < loop_ticks; ++tick) {
        state.begin_tick(tick, instructions);
        sum += read(state);
    }
    return sum;
}

double integral_over_loop(const EmitterProgram& emitter, std::uint64_t seed, const Controller& rate) {
    const auto ticks = static_cast<double>(emitter.loop.ticks);
    if (rate.is_constant()) return rate.base.number * ticks / ticks_per_second;
    return sum_over_loop(emitter.signals, seed, emitter.loop.ticks,
                         [&](const SignalState& state) { return state.exact(rate); }) /
           ticks_per_second;
}

double whole(double cycles) { return std::max(1.0, std::round(cycles)); }

double even_rate_scale(const EmitterProgram& emitter, std::uint64_t seed) {
    const Life& life = emitter.settings.life;
    const double emissions = integral_over_loop(emitter, seed, life.emit_hz);
    // A stream that pauses starts afresh in each cycle anyway.
    if (emissions <= 0 || (life.duration_ms && life.duration_ms < life.cycle_ms)) return 1;
    const double each = life.emit_count.is_constant() && life.emit_count.base.number > 0
                            ? std::min(life.emit_count.base.number, 1.0)
                            : 1;
    // A hair under, so that rounding cannot bring the next loop's first emission into this one.
    return std::ceil(whole(emissions * each) / each - 1e-9) / emissions * (1 - 1e-7);
}

}  // namespace

void loop_signals(Signals& signals, std::uint64_t seed, std::int64_t loop_ticks) {
    constexpr double most_cycles = 1 << 29;
    for (int index = 0; index < std::ssize(signals); ++index) {
        Signal& signal = signals[static_cast<std::size_t>(index)];
        const bool varies = signal.period_ms.signal >= 0;
        if (!varies && signal.period_ms.number <= 0) continue;
        const double cycles =
            varies ? sum_over_loop(signals, seed, loop_ticks,
                                   [&](const SignalState& state) { return state.wave(index).turns_per_tick; })
                   : seconds_of(start_of_tick(loop_ticks)) * 1000 / signal.period_ms.number;
        signal.loop_cycles = static_cast<std::uint32_t>(std::min(whole(cycles), most_cycles));
        if (varies && cycles > 0) signal.pace = whole(cycles) / cycles;
    }
}

void plan_loop(EmitterProgram& emitter, std::uint64_t seed, std::int64_t loop_ticks) {
    loop_signals(emitter.signals, seed, loop_ticks);
    emitter.loop.ticks = loop_ticks;
    emitter.loop.rate_scale = even_rate_scale(emitter, seed);
    for (const Force& force : emitter.settings.forces) {
        const Controller* rate = clock_rate_of(force);
        emitter.loop.clock_lengths.push_back(rate != nullptr ? integral_over_loop(emitter, seed, *rate) : 0);
    }
}

}  // namespace mote

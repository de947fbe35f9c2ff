#include "sim/signals.h"

#include <algorithm>

#include "effect/family.h"
#include "sim/kernels/kernels.h"
#include "sim/random.h"

namespace mote {
namespace {

constexpr double shortest_period_ms = 1e-3;  // keeps the cycles in one tick within a float's whole numbers

std::uint32_t seed_of_reading(std::int64_t number) {
    return static_cast<std::uint32_t>(derive_seed(0, static_cast<std::uint64_t>(number)));
}

}  // namespace

std::uint32_t stream_of(std::uint64_t seed, std::string_view path) {
    return static_cast<std::uint32_t>(derive_seed(seed, hash_text(path)));
}

void add_signal(Signals& signals, Controller& controller, Range limits, Reading reading, std::uint64_t seed,
                std::string_view path) {
    controller.signal = {};
    if (controller.is_constant()) return;
    const auto input = [&](Term& term, Range range, Reading when, std::string_view key) -> Signal::Input {
        Controller* nested = term.nested();
        if (nested == nullptr) return {.number = term.number};
        add_signal(signals, *nested, range, when, seed, child_path(path, key));
        return {.number = nested->base.number, .signal = nested->signal.value};
    };
    signals.push_back({
        .base = input(controller.base, term_limits, Reading::birth, "base"),
        .amplitude = input(controller.amplitude, term_limits, Reading::birth, "amplitude"),
        .period_ms = input(controller.period_ms, period_limits, Reading::tick, "period_ms"),
        .phase = controller.phase,
        .noise = controller.noise,
        .stream = stream_of(seed, path),
        .min = static_cast<float>(limits.min),
        .max = static_cast<float>(limits.max),
        .reading = reading,
    });
    controller.signal.value = static_cast<int>(signals.size()) - 1;
}

Signals compile_signals(ObjectRef settings, std::uint64_t seed) {
    Signals signals;
    walk_controllers(settings, "", [&](Controller& controller, const Member& member, const std::string& path) {
        add_signal(signals, controller, member.field->quantity.limits, member.field->reading, seed, path);
    });
    return signals;
}

void SignalState::begin_tick(std::int64_t tick, InstructionSet instructions) {
    for (std::size_t index = 0; index < signals_.size(); ++index) {
        const Signal& signal = signals_[index];
        if (signal.reading != Reading::tick && signal.is_plain_draw()) continue;
        Wave& current = waves_[index];
        const bool varying = signal.period_ms.signal >= 0;
        const double period_ms = varying ? wave(signal.period_ms.signal).value : signal.period_ms.number;
        if (varying)
            current.turns =
                tick < tick_ ? 0 : current.turns + current.turns_per_tick * static_cast<double>(tick - tick_);
        current.fresh = period_ms <= 0;
        current.turns_per_tick = 0;
        if (!current.fresh) {
            const double scaled_period = std::max(period_ms, shortest_period_ms) * ticks_per_second;
            current.turns_per_tick = 1000 / scaled_period * signal.pace;
            if (!varying) current.turns = static_cast<double>(tick) * 1000 / scaled_period;
            const double x = current.turns + signal.phase;
            auto cycle = static_cast<std::int64_t>(std::floor(x));
            if (signal.loop_cycles > 0) cycle = (cycle % signal.loop_cycles + signal.loop_cycles) % signal.loop_cycles;
            current.cycle = static_cast<std::uint32_t>(cycle);
            current.start = static_cast<float>(x - std::floor(x));
            current.slope = static_cast<float>(current.turns_per_tick);
        }
        if (signal.reading != Reading::tick) continue;
        const float value =
            kernels::read_signal(instructions, *this, static_cast<int>(index), 0.5F, seed_of_reading(tick));
        current.previous = tick_ < 0 ? value : current.value;
        current.value = value;
    }
    tick_ = tick;
}

void SignalState::continue_from(const SignalState& other) {
    for (std::size_t index = 0; index < signals_.size(); ++index) {
        const auto same = std::ranges::find(other.signals_, signals_[index].stream, &Signal::stream);
        if (same != other.signals_.end())
            waves_[index].turns = other.wave(static_cast<int>(same - other.signals_.begin())).turns;
    }
}

void sample_controller(Controller controller, Range limits, std::uint64_t seed, std::string_view path, Time start,
                       Time length, std::span<float> readings) {
    Signals signals;
    add_signal(signals, controller, limits, Reading::birth, seed, path);
    if (signals.empty()) {
        std::ranges::fill(readings, static_cast<float>(controller.base.number));
        return;
    }
    const InstructionSet instructions = InstructionSet::best();
    SignalState state(signals);
    for (std::size_t i = 0; i < readings.size(); ++i) {
        const Time time = start + length * static_cast<Time>(i) / std::ssize(readings);
        state.begin_tick(tick_at(time), instructions);
        readings[i] = kernels::read_signal(instructions, state, controller.signal.value, tick_share(subtick_at(time)),
                                           seed_of_reading(time));
    }
}

}  // namespace mote

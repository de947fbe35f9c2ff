// Controllers, compiled. Only those that vary become signals; a constant costs nothing.
#pragma once

#include <cstdint>
#include <glm/vec3.hpp>
#include <span>
#include <string_view>
#include <vector>

#include "effect/field.h"
#include "sim/machine.h"
#include "sim/time.h"

namespace mote {

struct Signal {
    struct Input {
        double number = 0;
        int signal = -1;
    };
    Input base;
    Input amplitude;
    Input period_ms;
    double phase = 0;
    Noise noise = Noise::none;
    std::uint32_t stream = 0;
    float min = 0;
    float max = 0;
    Reading reading = Reading::birth;
    int column = -1;  // where a kept reading is stored
    // In a loop: after how many cycles random noise repeats, and what makes a varying period come out even.
    std::uint32_t loop_cycles = 0;
    double pace = 1;

    [[nodiscard]] bool is_plain_draw() const {
        return noise != Noise::none && (base.signal & amplitude.signal & period_ms.signal) < 0 && period_ms.number == 0;
    }
};

// A signal comes after those that it reads.
using Signals = std::vector<Signal>;

// What tells a controller's signal from the others, and picks its random draws.
std::uint32_t stream_of(std::uint64_t seed, std::string_view path);

// Appends the controller's signals and notes its own in it. The path picks its random stream.
void add_signal(Signals& signals, Controller& controller, Range limits, Reading reading, std::uint64_t seed,
                std::string_view path);

// Does so for every controller below `settings`.
Signals compile_signals(ObjectRef settings, std::uint64_t seed);

// The signals during one tick.
class SignalState {
public:
    // Within the tick, x = cycle + start + slope * share. Whole cycles are kept apart so that x stays precise.
    struct Wave {
        std::uint32_t cycle = 0;
        float start = 0;
        float slope = 0;
        bool fresh = true;  // the period is zero
        double turns = 0;   // x at the start of the tick, less the phase
        double turns_per_tick = 0;
        float value = 0;  // the once-a-tick reading
        float previous = 0;
    };

    // The signals must outlive it.
    explicit SignalState(std::span<const Signal> signals) : signals_(signals), waves_(signals.size()) {}

    // An earlier tick than the last begins a new loop.
    void begin_tick(std::int64_t tick, InstructionSet instructions);

    // Takes over how far the varying periods that both have are through their cycles.
    void continue_from(const SignalState& other);

    // For controllers that are read once a tick, at its middle.
    [[nodiscard]] double exact(const Controller& controller) const {
        return controller.signal.value < 0 ? controller.base.number : wave(controller.signal.value).value;
    }
    [[nodiscard]] float now(const Controller& controller) const { return static_cast<float>(exact(controller)); }
    [[nodiscard]] glm::vec3 now(const Controller3& vector) const {
        return {now(vector[0]), now(vector[1]), now(vector[2])};
    }
    // How far the reading has moved since the tick before.
    [[nodiscard]] float change(const Controller& controller) const {
        return controller.signal.value < 0 ? 0 : now(controller) - wave(controller.signal.value).previous;
    }
    [[nodiscard]] glm::vec3 change(const Controller3& vector) const {
        return {change(vector[0]), change(vector[1]), change(vector[2])};
    }

    [[nodiscard]] const Signal& signal(int index) const { return signals_[static_cast<std::size_t>(index)]; }
    [[nodiscard]] const Wave& wave(int index) const { return waves_[static_cast<std::size_t>(index)]; }

private:
    std::span<const Signal> signals_;
    std::vector<Wave> waves_;
    std::int64_t tick_ = -1;
};

// Evenly spaced readings of one controller, for a plot. A varying period accumulates from `start` only.
void sample_controller(Controller controller, Range limits, std::uint64_t seed, std::string_view path, Time start,
                       Time length, std::span<float> readings);

}  // namespace mote

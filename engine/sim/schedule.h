// When an emitter that is nobody's child emits: its steady stream, by distance, and in bursts.
#pragma once

#include <vector>

#include "sim/program.h"
#include "sim/run.h"
#include "sim/signals.h"
#include "sim/tick.h"

namespace mote {

double most_births_within(const Life& life, std::int64_t ticks, double rate_scale);
std::size_t most_runs_in_a_tick(const Life& life);

// The time after which nothing more is emitted, or none if there is no such time.
std::optional<Time> end_of_emission(const Life& life);

class Schedule {
public:
    // Appends this tick's runs. Their places are left to the caller.
    void plan(const EmitterProgram& program, const SignalState& signals, const Tick& tick, std::vector<Run>& runs);

private:
    // Counts in integers, so that it never drifts.
    struct Stream {
        std::int64_t until_next = 0;
        std::int64_t carried = 0;
        std::uint64_t asked = 0;

        void begin_loop(bool emits_at_once);
        void flow(double hz, double emit_count, Time from, Time to, std::uint64_t seed, std::vector<Run>& runs);
    };
    Stream steady_;
    Stream by_distance_;
};

}  // namespace mote

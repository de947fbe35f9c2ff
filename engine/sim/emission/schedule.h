// When an emitter that is nobody's child emits: its steady stream, by distance, and in bursts.
#pragma once

#include <vector>

#include "compile/program.h"
#include "compile/signals.h"
#include "sim/emission/spawn_batch.h"
#include "sim/pool/tick.h"

namespace mote {

class Schedule {
public:
    // Appends this tick's batches. Their places are left to the caller.
    void plan(const EmitterProgram& program, const SignalState& signals, std::uint64_t seed, const Tick& tick,
              std::vector<SpawnBatch>& batches);

private:
    // Counts in integers, so that it never drifts.
    struct Stream {
        std::int64_t until_next = 0;
        std::int64_t carried = 0;
        std::uint64_t asked = 0;

        void begin_loop(bool emits_at_once);
        void flow(double hz, double emit_count, Time from, Time to, std::uint64_t seed,
                  std::vector<SpawnBatch>& batches);
    };
    Stream steady_;
    Stream by_distance_;
};

}  // namespace mote

// Changes an effect as little as will make it repeat.
#pragma once

#include "compile/program.h"

namespace mote {

// A period that is whole in both ticks and frames.
struct LoopLength {
    std::int64_t ticks;
    int frames;
    double fps;  // changed only if no period near the wanted one fits it
};
LoopLength round_loop(double ms, double fps);

// Rounds waves, cycles and the preview path to fit the loop, and makes whatever would end begin again with it.
// Each change that can be seen is noted.
void make_periodic(Effect& effect, std::int64_t loop_ticks, std::vector<std::string>& notes);

// Notes what compiling for the loop has changed further.
void note_loop_rates(const Program& program, std::vector<std::string>& notes);

}  // namespace mote

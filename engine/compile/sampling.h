// Single readings for scalar code, through the same formulas as the particles use.
#pragma once

#include <glm/vec2.hpp>

#include "compile/spline.h"
#include "compile/timing.h"

namespace mote::kernels {

// `share` is the part of the tick gone by. The seed picks the draw of a signal with no period.
float read_signal(InstructionSet instructions, const SignalState& signals, int index, float share, std::uint32_t seed);
// A curve over the duration, at a share of the tick.
float read_spline(InstructionSet instructions, const Spline& spline, const Progress& progress, float share);
std::vector<glm::vec3> sample_spline(InstructionSet instructions, const ColorSpline& spline,
                                     std::span<const float> places);
// The cosine and the sine.
glm::vec2 unit_circle(InstructionSet instructions, float turns);

}  // namespace mote::kernels

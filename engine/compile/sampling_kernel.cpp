
#include "compile/sampling.h"
#include "simd/dispatch.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "compile/sampling_kernel.cpp"
#include <hwy/foreach_target.h>

#include "compile/signals-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mote::kernels::HWY_NAMESPACE {
namespace {

float read_one(const SignalState& signals, int index, float share, std::uint32_t seed) {
    return first(Reader{signals, share, seed}.signal(index));
}

float read_over_duration(const Spline& spline, const Progress& progress, float share) {
    return first(evaluate(spline, progress, share));
}

glm::vec2 cosine_and_sine(float turns) { return {first(cosine(turns)), first(sine(turns))}; }

glm::vec3 sample_one(const ColorSpline& spline, float place) { return first(evaluate(spline, place)); }

}  // namespace
}  // namespace mote::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mote::kernels {

HWY_EXPORT(read_one);
HWY_EXPORT(read_over_duration);
HWY_EXPORT(sample_one);
HWY_EXPORT(cosine_and_sine);

glm::vec2 unit_circle(InstructionSet instructions, float turns) {
    return MOTE_KERNEL(cosine_and_sine, instructions)(turns);
}

float read_signal(InstructionSet instructions, const SignalState& signals, int index, float share, std::uint32_t seed) {
    return MOTE_KERNEL(read_one, instructions)(signals, index, share, seed);
}

float read_spline(InstructionSet instructions, const Spline& spline, const Progress& progress, float share) {
    return MOTE_KERNEL(read_over_duration, instructions)(spline, progress, share);
}

std::vector<glm::vec3> sample_spline(InstructionSet instructions, const ColorSpline& spline,
                                     std::span<const float> places) {
    std::vector<glm::vec3> samples;
    samples.reserve(places.size());
    for (const float place : places) samples.push_back(MOTE_KERNEL(sample_one, instructions)(spline, place));
    return samples;
}

}  // namespace mote::kernels
#endif

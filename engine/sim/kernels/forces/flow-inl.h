// Fractional Brownian motion of Perlin noise, read as an angle or as a curl. The curl of any potential
// has no divergence (Bridson, Hourihan and Nordenstam, "Curl-noise for procedural fluid flow", 2007).
#if defined(MOTE_FORCES_FLOW_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef MOTE_FORCES_FLOW_INL_H
#undef MOTE_FORCES_FLOW_INL_H
#else
#define MOTE_FORCES_FLOW_INL_H
#endif

#include "sim/kernels/forces/perlin-inl.h"
#include "sim/kernels/forces/probe-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mote::kernels::HWY_NAMESPACE {

enum class FlowField : std::uint8_t { scalar, curl };  // a curl is given as the slope

// Time runs along Z. A curl needs all three axes for space, so it only drifts that way, and changes as it does.
template <FlowField Kind>
NoiseSample octave_at(const Vector& point, double time, float shift, std::uint32_t seed) {
    const double along = Kind == FlowField::curl ? time / 4 : time;
    const double cells = std::floor(along);
    const Vector place = point + glm::vec3(shift, shift, shift + static_cast<float>(along - cells));
    const auto whole = static_cast<std::uint32_t>(static_cast<std::int64_t>(cells));
    if constexpr (Kind == FlowField::scalar) return perlin(place, whole, seed);
    const double swings = time * 0.41;
    return {0.0F,
            curl_noise(place, whole, seed,
                       static_cast<std::uint32_t>(static_cast<std::int64_t>((swings - std::floor(swings)) * 0x1p32)))};
}

// Through a loop, the field gives way to itself as it was one loop earlier. So it ends as it began, at its own
// speed and with no tiling in space. The weights keep its strength, which a plain mean of unrelated fields would not.
template <FlowField Kind>
HWY_INLINE NoiseSample looped_octave(const Vector& point, const FlowClock& clock, float shift, std::uint32_t seed) {
    const NoiseSample now = octave_at<Kind>(point, clock.time, shift, seed);
    if (clock.loop_length == 0) return now;
    const NoiseSample earlier = octave_at<Kind>(point, clock.time - clock.loop_length, shift, seed);
    const double likeness = std::max(0.0, 1 - 2 * clock.loop_length * clock.loop_length);
    const double share = clock.loop_share;
    const double strength = std::sqrt(1 - 2 * share * (1 - share) * (1 - likeness));
    const Float first_weight = static_cast<float>((1 - share) / strength);
    const Float second_weight = static_cast<float>(share / strength);
    return {now.value * first_weight + earlier.value * second_weight,
            now.slope * first_weight + earlier.slope * second_weight};
}

// The weighted mean of the octaves. Slopes are for each cell of their own
// octave, so that they too halve from one to the next.
template <FlowField Kind = FlowField::scalar>
HWY_INLINE NoiseSample layered_noise(Vector point, FlowClock clock, std::int64_t octaves, std::uint64_t seed) {
    NoiseSample sum;
    float weight = 1;
    float total = 0;
    for (std::int64_t octave = 0; octave < octaves; ++octave) {
        // Noise is zero on the lattice, so no two octaves have theirs in the same places, nor at the origin.
        const float shift = 0.37F + 0.21F * static_cast<float>(octave);
        const NoiseSample layer = looped_octave<Kind>(
            point, clock, shift, static_cast<std::uint32_t>(derive_seed(seed, static_cast<std::uint64_t>(octave))));
        sum.value += layer.value * weight;
        sum.slope += layer.slope * weight;
        total += weight;
        weight /= 2;
        point = point * 2.0F;
        clock.time *= 2;
        clock.loop_length *= 2;
    }
    return {sum.value * (1 / total), sum.slope * (1 / total)};
}

inline void apply(const Flow& force, Probe& probe) {
    const Vector p = probe.position * (1 / probe.now(force.scale));
    const FlowClock& time = probe.emitter.flow_clocks[probe.force];
    const std::uint64_t seed = derive_seed(probe.emitter.program->effect_seed, static_cast<std::uint64_t>(force.seed));
    Vector direction;
    if (force.kind == FlowKind::angle) {
        const Float turns =
            layered_noise(flattened(p), time, force.octaves, seed).value * (probe.now(force.angle_range) / full_turn);
        direction = {cosine(turns), sine(turns), 0.0F};
    } else if (probe.is_flat()) {
        const Vector slope = layered_noise(flattened(p), time, force.octaves, seed).slope;
        direction = Vector(slope.y, -slope.x, 0.0F) * 2.15F;  // the factors bring the typical length to 1
    } else {
        direction = layered_noise<FlowField::curl>(p, time, force.octaves, seed).slope * 1.21F;
    }
    probe.acceleration += direction * (probe.over_life * probe.now(force.strength));
}

}  // namespace mote::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

// Perlin's gradient noise in three dimensions, with its exact slope, and the exact curl of a vector of such noises.
#if defined(MOTE_FORCES_PERLIN_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef MOTE_FORCES_PERLIN_INL_H
#undef MOTE_FORCES_PERLIN_INL_H
#else
#define MOTE_FORCES_PERLIN_INL_H
#endif

#include "sim/kernels/maths-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mote::kernels::HWY_NAMESPACE {

struct NoiseSample {
    HWY_INLINE NoiseSample() {}
    HWY_INLINE NoiseSample(Float level, const Vector& rise) : value(level), slope(rise) {}
    Float value;  // within -1..1, and mostly within a third of that
    Vector slope;
};

inline constexpr std::uint32_t x_multiplier = 0x8DA6B343U;
inline constexpr std::uint32_t y_multiplier = 0xD8163841U;
inline constexpr std::uint32_t z_multiplier = 0xCB1AB31FU;

// One axis of the lattice cell that holds a point.
struct Cell {
    // `whole` further cells are given apart, so that a late time stays precise.
    HWY_INLINE Cell(Float coordinate, std::uint32_t whole, std::uint32_t multiplier) {
        const Float bounded = clamp(coordinate, -1e9F, 1e9F);
        const Float lower = floor(bounded);
        near = bounded - lower;
        low = (to_word(lower) + whole) * multiplier;
        high = low + multiplier;
        fade = near * near * near * (near * (near * 6.0F - 15.0F) + 10.0F);
        fade_slope = near * near * (near - 1.0F) * (near - 1.0F) * 30.0F;
    }

    Float near;  // from the lower side
    Word low;    // what each side adds to the hash
    Word high;
    Float fade;
    Float fade_slope;
};

// The ramp that belongs to one corner. Its gradient is even in a cube, from ten bits for each axis.
HWY_INLINE NoiseSample ramp(Word corner, const Vector& offset) {
    const Word bits = scramble(corner);
    const Vector gradient =
        Vector(to_float(bits), to_float(shift_left<11>(bits)), to_float(shift_left<22>(bits))) * 0x1p-31F;
    return {dot(gradient, offset), gradient};
}

HWY_INLINE NoiseSample blend(const NoiseSample& low, const NoiseSample& high, const Cell& cell, Float Vector::* axis) {
    NoiseSample result{mix(low.value, high.value, cell.fade), mix(low.slope, high.slope, cell.fade)};
    result.slope.*axis += (high.value - low.value) * cell.fade_slope;
    return result;
}

HWY_INLINE NoiseSample blend_face(const Cell& x, const Cell& y, Word rest, Float z) {
    const NoiseSample low = blend(ramp(x.low + y.low + rest, {x.near, y.near, z}),
                                  ramp(x.high + y.low + rest, {x.near - 1.0F, y.near, z}), x, &Vector::x);
    const NoiseSample high = blend(ramp(x.low + y.high + rest, {x.near, y.near - 1.0F, z}),
                                   ramp(x.high + y.high + rest, {x.near - 1.0F, y.near - 1.0F, z}), x, &Vector::x);
    return blend(low, high, y, &Vector::y);
}

// At `point`, moved by `cells` more along Z.
inline NoiseSample perlin(const Vector& point, std::uint32_t cells, std::uint32_t seed) {
    const Cell x(point.x, 0, x_multiplier);
    const Cell y(point.y, 0, y_multiplier);
    const Cell z(point.z, cells, z_multiplier);
    return blend(blend_face(x, y, z.low + seed, z.near), blend_face(x, y, z.high + seed, z.near - 1.0F), z, &Vector::z);
}

struct Swirl {
    HWY_INLINE Swirl(const Vector& level, const Vector& turning) : potential(level), curl(turning) {}
    Vector potential;
    Vector curl;
};

// A corner's ramps are those of a cross product, so that one hash serves all three noises. Each component of its axis
// swings to and fro as `phase` goes round.
HWY_INLINE Swirl swirl(Word corner, Word phase, const Vector& offset) {
    const Word bits = scramble(corner);
    const auto swing = [&](Word start) HWY_ATTR { return abs(to_float(start + phase)) - 0x1p30F; };
    const Vector axis(swing(bits), swing(shift_left<11>(bits)), swing(shift_left<22>(bits)));
    return {cross(axis, offset), axis + axis};
}

// `next` and `last` are the axes that follow the cell's own, in turn.
HWY_INLINE Swirl blend(const Swirl& low, const Swirl& high, const Cell& cell, Float Vector::* next,
                       Float Vector::* last) {
    const Vector rise = high.potential - low.potential;
    Swirl result(low.potential + rise * cell.fade, mix(low.curl, high.curl, cell.fade));
    result.curl.*next = result.curl.*next - rise.*last * cell.fade_slope;
    result.curl.*last += rise.*next * cell.fade_slope;
    return result;
}

HWY_INLINE Swirl swirl_face(const Cell& x, const Cell& y, Word rest, Word phase, Float z) {
    const auto edge = [&](Word row, Float across) HWY_ATTR {
        return blend(swirl(x.low + row, phase, {x.near, across, z}),
                     swirl(x.high + row, phase, {x.near - 1.0F, across, z}), x, &Vector::y, &Vector::z);
    };
    return blend(edge(y.low + rest, y.near), edge(y.high + rest, y.near - 1.0F), y, &Vector::z, &Vector::x);
}

HWY_INLINE Vector curl_noise(const Vector& point, std::uint32_t cells, std::uint32_t seed, std::uint32_t phase) {
    const Cell x(point.x, 0, x_multiplier);
    const Cell y(point.y, 0, y_multiplier);
    const Cell z(point.z, cells, z_multiplier);
    return blend(swirl_face(x, y, z.low + seed, phase, z.near), swirl_face(x, y, z.high + seed, phase, z.near - 1.0F),
                 z, &Vector::x, &Vector::y)
               .curl *
           0x1p-30F;
}

}  // namespace mote::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

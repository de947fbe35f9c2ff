// Our own sine, exponential and hash, since those of libraries differ between machines in the last bit.
#if defined(MOTE_SIMD_MATHS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef MOTE_SIMD_MATHS_INL_H
#undef MOTE_SIMD_MATHS_INL_H
#else
#define MOTE_SIMD_MATHS_INL_H
#endif

#include <iterator>
#include <numbers>

#include "simd/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mote::kernels::HWY_NAMESPACE {

inline constexpr float full_turn = 2 * std::numbers::pi_v<float>;

// Straight lines through 0, 1, 0, -1, 0 at each quarter turn.
HWY_INLINE Float triangle(Float turns) { return 1.0F - abs(fract(turns + 0.25F) - 0.5F) * 4.0F; }

// Taylor's series of sin(x) / x in powers of x^2, from the highest.
inline constexpr float sine_terms[] = {-1.0F / 39916800.0F, 1.0F / 362880, -1.0F / 5040, 1.0F / 120, -1.0F / 6, 1.0F};

// sin(2 pi turns), by Taylor's series on a quarter turn. It is within 3e-7.
HWY_INLINE Float sine(Float turns) {
    const Float near = turns - round(turns);
    const Float x = select(abs(near) > 0.25F, sign(near) * 0.5F - near, near) * full_turn;
    const Float xx = x * x;
    Float sum = sine_terms[0];
    for (std::size_t k = 1; k < std::size(sine_terms); ++k) sum = sum * xx + sine_terms[k];
    return sum * x;
}

HWY_INLINE Float cosine(Float turns) { return sine(turns + 0.25F); }

// (e^x - 1 - x) / x^2, by Taylor's series, for |x| up to 1/2. It has no cancellation near zero.
HWY_INLINE Float exp_remainder(Float x) {
    Float sum = 1.0F / 40320;
    for (const float term : {1.0F / 5040, 1.0F / 720, 1.0F / 120, 1.0F / 24, 1.0F / 6, 0.5F}) sum = sum * x + term;
    return sum;
}

HWY_INLINE Float exponential(Float power) {
    const Float x = clamp(power, -80.0F, 80.0F);
    const Float twos = round(x * std::numbers::log2e_v<float>);
    const Float rest = x - twos * 0.693359375F + twos * 2.12194440e-4F;  // ln 2, in an exact part and the rest
    return (1.0F + rest + rest * rest * exp_remainder(rest)) * with_bits(shift_left<23>(to_word(twos + 127.0F)));
}

// The first round of the hash below. One more multiplication makes its high bits random.
HWY_INLINE Word stir(Word bits) {
    bits = (bits ^ shift_right<16>(bits)) * 0x7FEB352DU;
    return bits ^ shift_right<15>(bits);
}

// Two rounds of multiply and shift, with the constants of the "lowbias32" hash.
HWY_INLINE Word scramble(Word bits) {
    bits = stir(bits) * 0x846CA68BU;
    return bits ^ shift_right<16>(bits);
}

// In [0, 1). The seed must be well mixed already.
HWY_INLINE Float random_unit(Word seed, Word stream) {
    return to_float(shift_right<8>(scramble(seed ^ stream))) * 0x1p-24F;
}

HWY_INLINE Float random_signed(Word seed, Word stream) { return random_unit(seed, stream) * 2.0F - 1.0F; }

// What turning about a unit axis adds to a vector, by Rodrigues' formula.
HWY_INLINE Vector change_from_turning(const Vector& vector, const Vector& axis, Float turns) {
    // 1 - cos from the half angle, since the small difference would otherwise leak length.
    const Float half = sine(turns * 0.5F);
    const Vector sideways = cross(axis, vector);
    return sideways * sine(turns) + cross(axis, sideways) * (2.0F * half * half);
}

// About X, then Y, then Z.
class Rotation {
public:
    // The 2D lock leaves only the turn about Z.
    HWY_INLINE Rotation(const Vector& radians, bool flat) {
        const Vector turns = (flat ? Vector(0.0F, 0.0F, radians.z) : radians) * (1 / full_turn);
        sin_ = {sine(turns.x), sine(turns.y), sine(turns.z)};
        // No turn must change nothing at all, and the series is a hair under 1 there.
        cos_ = {select(equal(turns.x, 0.0F), 1.0F, cosine(turns.x)),
                select(equal(turns.y, 0.0F), 1.0F, cosine(turns.y)),
                select(equal(turns.z, 0.0F), 1.0F, cosine(turns.z))};
    }

    HWY_INLINE Vector operator()(Vector v) const {
        v = {v.x, v.y * cos_.x - v.z * sin_.x, v.y * sin_.x + v.z * cos_.x};
        v = {v.x * cos_.y + v.z * sin_.y, v.y, v.z * cos_.y - v.x * sin_.y};
        return {v.x * cos_.z - v.y * sin_.z, v.x * sin_.z + v.y * cos_.z, v.z};
    }

private:
    Vector sin_;
    Vector cos_;
};

}  // namespace mote::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

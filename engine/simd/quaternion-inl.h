// Rotations as unit quaternions.
#if defined(MOTE_SIMD_QUATERNION_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef MOTE_SIMD_QUATERNION_INL_H
#undef MOTE_SIMD_QUATERNION_INL_H
#else
#define MOTE_SIMD_QUATERNION_INL_H
#endif

#include <glm/gtc/quaternion.hpp>

#include "simd/maths-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mote::kernels::HWY_NAMESPACE {

struct Quaternion {
    HWY_INLINE Quaternion() : w(1.0F) {}
    HWY_INLINE Quaternion(const Vector& axis_part, Float real) : v(axis_part), w(real) {}
    HWY_INLINE Quaternion(glm::quat value) : v(glm::vec3(value.x, value.y, value.z)), w(value.w) {}
    Vector v;
    Float w;
};

// The right-hand one is applied first.
HWY_INLINE Quaternion operator*(const Quaternion& a, const Quaternion& b) {
    return {b.v * a.w + a.v * b.w + cross(a.v, b.v), a.w * b.w - dot(a.v, b.v)};
}

HWY_INLINE Vector operator*(const Quaternion& turn, const Vector& vector) {
    const Vector twice = cross(turn.v, vector) * 2.0F;
    return vector + twice * turn.w + cross(turn.v, twice);
}

// The short way round.
HWY_INLINE Quaternion mix(const Quaternion& from, const Quaternion& to, Float share) {
    const Float toward = share * sign(dot(from.v, to.v) + from.w * to.w);
    const Quaternion sum{from.v * (1.0F - share) + to.v * toward, from.w * (1.0F - share) + to.w * toward};
    const Float inverse = 1.0F / sqrt(dot(sum.v, sum.v) + sum.w * sum.w);
    return {sum.v * inverse, sum.w * inverse};
}

// The sine and the cosine of half an angle, or the negatives of both, which make the same rotation. They are by
// polynomials on a quarter turn each way, to within 3e-7. `Value` is a Float or a Vector.
template <class Value>
HWY_INLINE void half_angles(const Value& radians, Value& sin, Value& cos) {
    constexpr std::size_t terms = std::size(sine_terms);
    static constexpr float cosine_terms[terms] = {-2.605e-7F,     2.47609e-5F,    -1.3888397e-3F,
                                                  4.16666418e-2F, -0.4999999963F, 1.0F};
    const Value turns = radians * (1 / full_turn);
    const Value x = (turns - round(turns)) * (full_turn / 2);
    const Value xx = x * x;
    sin = xx * sine_terms[0] + sine_terms[1];
    cos = xx * cosine_terms[0] + cosine_terms[1];
    // Left as a loop, since GCC would otherwise put each series after the last, where they cannot overlap.
#pragma GCC unroll 1
    for (std::size_t k = 2; k < terms; ++k) {
        sin = sin * xx + sine_terms[k];
        cos = cos * xx + cosine_terms[k];
    }
    sin = sin * x;
}

struct HalfAngle {
    HWY_INLINE explicit HalfAngle(Float radians) { half_angles(radians, sin, cos); }
    HWY_INLINE HalfAngle(const Vector& sines, const Vector& cosines, Float Vector::* axis)
        : sin(sines.*axis), cos(cosines.*axis) {}
    // Of the angle to a point of the unit circle.
    HWY_INLINE HalfAngle(Float x, Float y) : sin(select(x >= 0.0F, y, 1.0F - x)), cos(select(x >= 0.0F, 1.0F + x, y)) {
        const Float inverse = 1.0F / sqrt(sin * sin + cos * cos);
        sin *= inverse;
        cos *= inverse;
    }
    Float sin;
    Float cos;
};

HWY_INLINE Quaternion about_z(const HalfAngle& half) { return {{0.0F, 0.0F, half.sin}, half.cos}; }

// About X, then Y, then Z, as Rotation does.
HWY_INLINE Quaternion from_angles(const Vector& radians) {
    Vector sines;
    Vector cosines;
    half_angles(radians, sines, cosines);
    const HalfAngle x(sines, cosines, &Vector::x);
    const HalfAngle y(sines, cosines, &Vector::y);
    const HalfAngle z(sines, cosines, &Vector::z);
    const Quaternion xy{{x.sin * y.cos, x.cos * y.sin, -(x.sin * y.sin)}, x.cos * y.cos};
    return {{xy.v.x * z.cos - xy.v.y * z.sin, xy.v.y * z.cos + xy.v.x * z.sin, xy.v.z * z.cos + xy.w * z.sin},
            xy.w * z.cos - xy.v.z * z.sin};
}

// Takes Y to a direction, and keeps X level, so that what lay in XY leans back toward lying flat. With `flat` it only
// turns about Z. A direction of no length gives no turn.
HWY_INLINE Quaternion y_toward(const Vector& direction, bool flat) {
    const Vector unit = normalized(flat ? flattened(direction) : direction, glm::vec3(0, 1, 0));
    if (flat) return about_z({unit.y, -unit.x});
    const Vector level{unit.x, 0.0F, unit.z};
    const Vector heading = normalized(level, glm::vec3(0, 0, -1));
    const HalfAngle yaw(-heading.z, -heading.x);
    const HalfAngle pitch(unit.y, -length(level));
    return Quaternion({0.0F, yaw.sin, 0.0F}, yaw.cos) * Quaternion({pitch.sin, 0.0F, 0.0F}, pitch.cos);
}

HWY_INLINE glm::quat first(const Quaternion& a) { return {first(a.w), first(a.v.x), first(a.v.y), first(a.v.z)}; }

struct SpilledQuaternion {
    HWY_INLINE SpilledQuaternion(const Quaternion& value = {}) : v(value.v), w(value.w) {}
    HWY_INLINE glm::quat operator[](std::size_t lane) const { return {w[lane], v[lane]}; }
    HWY_INLINE void set(std::size_t lane, glm::quat value) {
        v.set(lane, {value.x, value.y, value.z});
        w.values[lane] = value.w;
    }
    [[nodiscard]] HWY_INLINE Quaternion loaded() const { return {v.loaded(), load(w.values)}; }
    SpilledVector v;
    Spilled w;
};

}  // namespace mote::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

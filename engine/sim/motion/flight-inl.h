// The exact solution of dv/dt = acceleration - damping * v over a time, forward or back.
#if defined(MOTE_SIM_MOTION_FLIGHT_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef MOTE_SIM_MOTION_FLIGHT_INL_H
#undef MOTE_SIM_MOTION_FLIGHT_INL_H
#else
#define MOTE_SIM_MOTION_FLIGHT_INL_H
#endif

#include "simd/maths-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mote::kernels::HWY_NAMESPACE {

// Along each axis, so that negative damping cannot run away to infinity.
inline constexpr float top_speed = 1e6F;

struct Motion {
    HWY_INLINE Motion() {}
    HWY_INLINE Motion(const Vector& place, const Vector& pace) : position(place), velocity(pace) {}
    Vector position;
    Vector velocity;
};

class Flight {
public:
    HWY_INLINE Flight(const Vector& damping, Float seconds) {
        solve(damping.x, seconds, kept_.x, coasted_.x, fallen_.x);
        if (!any((!equal(damping.x, damping.y)) | (!equal(damping.x, damping.z)))) {
            for (Vector* each : {&kept_, &coasted_, &fallen_}) each->y = each->z = each->x;
            return;
        }
        solve(damping.y, seconds, kept_.y, coasted_.y, fallen_.y);
        solve(damping.z, seconds, kept_.z, coasted_.z, fallen_.z);
    }

    [[nodiscard]] HWY_INLINE Vector displacement(const Vector& velocity, const Vector& acceleration) const {
        return velocity * coasted_ + acceleration * fallen_;
    }
    template <bool Capped = true>
    [[nodiscard]] HWY_INLINE Vector final_velocity(const Vector& velocity, const Vector& acceleration) const {
        const Vector free = velocity * kept_ + acceleration * coasted_;
        return Capped ? Vector(capped(free.x), capped(free.y), capped(free.z)) : free;
    }
    template <bool Capped = true>
    [[nodiscard]] HWY_INLINE Motion from(const Motion& start, const Vector& acceleration) const {
        return {start.position + displacement(start.velocity, acceleration),
                final_velocity<Capped>(start.velocity, acceleration)};
    }

private:
    static HWY_INLINE Float capped(Float speed) { return clamp(speed, -top_speed, top_speed); }

    // With z = -damping * t: kept = e^z, coasted = t (e^z - 1) / z and fallen = t^2 (e^z - 1 - z) / z^2.
    static HWY_INLINE void solve(Float damping, Float seconds, Float& kept, Float& coasted, Float& fallen) {
        const Float z = -damping * seconds;
        Float second = exp_remainder(clamp(z, -0.5F, 0.5F));
        Float first = 1.0F + z * second;
        kept = 1.0F + z * first;
        const Mask large = abs(z) > 0.5F;
        if (any(large)) {
            const Float divisor = select(large, z, 1.0F);
            kept = select(large, exponential(z), kept);
            first = select(large, (kept - 1.0F) / divisor, first);
            second = select(large, (first - 1.0F) / divisor, second);
        }
        coasted = first * seconds;
        fallen = second * seconds * seconds;
    }

    Vector kept_;
    Vector coasted_;
    Vector fallen_;
};

}  // namespace mote::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

// TickPath, a vector of particles at a time.
#if defined(MOTE_SIM_MOTION_LEG_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef MOTE_SIM_MOTION_LEG_INL_H
#undef MOTE_SIM_MOTION_LEG_INL_H
#else
#define MOTE_SIM_MOTION_LEG_INL_H
#endif

#include "sim/state/particles-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mote::kernels::HWY_NAMESPACE {

// The straight piece of its path that a particle of the full integrator is on, at a subtick of the last tick.
class Leg {
public:
    HWY_INLINE Leg(const Pool& pool, const Layout& layout, const Span& span, Float subtick, std::size_t index)
        : subtick_(subtick),
          start_time_(span.enters()),
          end_time_(span.leaves()),
          start_(load_vector(pool, layout[Column::previous], index)),
          end_(load_vector(pool, Layout::position, index)) {
        Mask is_open = everywhere(true);
        for (int k = 0; k < bounces_in_a_tick && layout.has(Column::bounce_times); ++k) {
            const Float time = load(pool.floats(layout[Column::bounce_times] + k) + index);
            is_open = is_open & (time > 0.0F) & (time < end_time_);
            if (!any(is_open)) break;
            const Vector place = load_vector(pool, layout[Column::bounce_places] + 3 * k, index);
            const Mask is_ahead = is_open & (subtick < time);
            is_open = is_open & !is_ahead;
            ends_in_a_bounce_ = ends_in_a_bounce_ | is_ahead;
            start_time_ = select(is_open, time, start_time_);
            start_ = select(is_open, place, start_);
            end_time_ = select(is_ahead, time, end_time_);
            end_ = select(is_ahead, place, end_);
        }
    }

    [[nodiscard]] HWY_INLINE Vector position() const {
        return mix(end_, start_, min(max(end_time_ - subtick_, 0.0F) / subticks(), 1.0F));
    }

    // The velocity at the end of the tick says nothing of that before a bounce.
    [[nodiscard]] HWY_INLINE Vector velocity(const Vector& at_the_end) const {
        return select(ends_in_a_bounce_, (end_ - start_) * (1.0F / seconds_of(subticks())), at_the_end);
    }

private:
    [[nodiscard]] HWY_INLINE Float subticks() const { return max(end_time_ - start_time_, 1.0F); }

    Float subtick_;
    Float start_time_;
    Float end_time_;
    Vector start_;
    Vector end_;
    Mask ends_in_a_bounce_ = everywhere(false);
};

}  // namespace mote::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

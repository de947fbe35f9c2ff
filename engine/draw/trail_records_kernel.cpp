// Gives each point of a ribbon the looks that its particle had there.
#include <glm/gtc/type_ptr.hpp>

#include "draw/records.h"
#include "draw/trail_curve.h"
#include "geometry/ribbon.h"
#include "simd/dispatch.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "draw/trail_records_kernel.cpp"
#include <hwy/foreach_target.h>

#include "sim/appearance/interpolated_state-inl.h"
#include "sim/appearance/looks-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mote::kernels::HWY_NAMESPACE {
namespace {

// What multiplies a ribbon's width or its alpha, from head (0) to tail (1).
class Taper {
public:
    Taper(float start, float end, const Spline& curve, float most)
        : start_(start), end_(end), curve_(curve), most_(most) {
        for (std::size_t k = 0; k < samples; ++k) sampled_[k] = first(at(place_of(k)));
    }

    [[nodiscard]] HWY_INLINE Float at(Float along) const {
        return mix(start_, end_, along) * clamp(evaluate(curve_, along), 0.0F, most_);
    }

    // Once its head has died, a ribbon has its whole taper along what is left of it. That is scaled to peak where the
    // full ribbon would beyond the share that is `lost`, so one that thins toward its tail still dwindles to nothing.
    [[nodiscard]] Float dwindling(Float lost) const {
        if (!any(lost > 0.0F)) return 1.0F;
        Float left = at(lost);
        Float whole = left;
        for (std::size_t k = 0; k < samples; ++k) {
            left = max(left, select(lost <= place_of(k), sampled_[k], 0.0F));
            whole = max(whole, sampled_[k]);
        }
        return select(left < whole, left / max(whole, 1e-30F), 1.0F);
    }

private:
    static constexpr std::size_t samples = 17;
    static float place_of(std::size_t sample) { return static_cast<float>(sample) / (samples - 1); }

    float start_;
    float end_;
    const Spline& curve_;
    float most_;
    float sampled_[samples];
};

Tick posed_at_its_end(Tick tick) {
    tick.frames.now = tick.frames.after;
    return tick;
}

// Times are subticks from the start of the last tick.
class TrailWriter {
public:
    TrailWriter(const EmitterState& emitter, const Tick& tick, int subtick, const WritableStreams& room)
        : pool_(emitter.pool),
          program_(*emitter.program),
          trail_(program_.settings.trail),
          room_(room),
          points_(room.ribbon_points()),
          tick_number_(tick.number),
          now_(static_cast<float>(subtick)),
          tiles_(emitter.signals.now(trail_.tiles)),
          width_(emitter.signals.now(trail_.width_start), emitter.signals.now(trail_.width_end),
                 program_.splines.trail_width, INFINITY),
          alpha_(emitter.signals.now(trail_.alpha_start), emitter.signals.now(trail_.alpha_end),
                 program_.splines.trail_alpha, 1),
          state_(emitter, tick, subtick),
          end_of_tick_(emitter, posed_at_its_end(tick), subticks_per_tick),
          looks_(emitter, tick),
          curve_(program_, pool_, tick.number, first(state_.origin())) {}

    std::size_t write() {
        const auto length = static_cast<float>(time_from_ms(trail_.length_ms));
        for (std::size_t i = 0; i < pool_.size(); i += lanes) {
            const Span span(pool_, tick_number_, i);
            const Times times{span.birth(), min(span.death(), now_), max(span.birth(), now_ - length)};
            const unsigned shown = bits_of(first_lanes(pool_.size() - i) & (times.tail < times.head));
            if (shown != 0) paint(trace(shown, times, i), times, i);
        }
        return written_;
    }

private:
    struct Times {
        Float birth;
        Float head;
        Float tail;
    };
    using Ribbons = std::array<std::span<RibbonPoint>, lanes>;

    // A dead follower's place would otherwise be carried on by its parent.
    [[nodiscard]] HWY_INLINE Vector unless_dead_by(float time, const Vector& place, std::size_t index) const {
        if (!program_.attachment.follows()) return place;
        return select(Span(pool_, tick_number_, index).death() <= time,
                      load_vector(pool_, program_.layout[Column::origin] + 3, index) + state_.origin(), place);
    }

    Ribbons trace(unsigned shown, const Times& times, std::size_t index) {
        const Spilled head_time(times.head);
        const Spilled tail_time(times.tail);
        const SpilledVector head(unless_dead_by(now_, state_.position(index), index));
        const SpilledVector end(unless_dead_by(
            subticks_per_tick, end_of_tick_.position(index) + (state_.origin() - end_of_tick_.origin()), index));
        Ribbons ribbons{};
        for (const std::size_t lane : SetBits{shown}) {
            const TrailCurve::Ends ends{head_time[lane], tail_time[lane], head[lane], end[lane]};
            ribbons[lane] = points_.subspan(written_, curve_.trace(index + lane, ends, &points_[written_]));
            written_ += ribbons[lane].size();
        }
        return ribbons;
    }

    void paint(const Ribbons& ribbons, const Times& times, std::size_t index) const {
        const Float full_length = max(now_ - times.tail, 1.0F);
        const Float lost = min((now_ - times.head) / full_length, 1.0F);
        const Float width_left = width_.dwindling(lost);
        const Float alpha_left = alpha_.dwindling(lost);
        Spilled time(times.head);
        for (std::size_t k = 0;; ++k) {
            unsigned reached = 0;
            for (std::size_t lane = 0; lane < lanes; ++lane) {
                if (k >= ribbons[lane].size()) continue;
                reached |= 1U << lane;
                time.values[lane] = ribbons[lane][k].along;
            }
            if (reached == 0) break;

            const Float when = load(time.values);
            const Float age = max(when - times.birth, 0.0F);
            const Float along = clamp((times.head - when) / max(times.head - times.tail, 1.0F), 0.0F, 1.0F);
            const Look look = looks_.at(age, index);
            // The gradient goes on cooling after the head has died.
            const Vector color =
                look.color * evaluate(program_.splines.trail_color, clamp((now_ - when) / full_length, 0.0F, 1.0F));
            const Quads colors(color.x, color.y, color.z, look.alpha * (alpha_.at(along) * alpha_left));
            const Spilled width(look.width * (width_.at(along) * width_left));
            const Spilled texture(along * tiles_);
            for (const std::size_t lane : SetBits{reached}) {
                RibbonPoint& point = ribbons[lane][k];
                point.width = width[lane];
                point.along = texture[lane];
                point.color = glm::make_vec4(colors.of(lane));
                point.joined = 1;
            }
            if (!room_.has(Stream::ages)) continue;
            const SpilledVector ages(looks_.ages(age, look.life, index));
            for (const std::size_t lane : SetBits{reached})
                room_.vectors(Stream::ages)[static_cast<std::size_t>(&ribbons[lane][k] - points_.data())] = ages[lane];
        }
        for (const std::span<RibbonPoint> ribbon : ribbons) {
            if (!ribbon.empty()) finish_ribbon(ribbon);
        }
    }

    const Pool& pool_;
    const EmitterProgram& program_;
    const Trail& trail_;
    const WritableStreams& room_;
    std::span<RibbonPoint> points_;
    std::size_t written_ = 0;
    std::int64_t tick_number_;
    float now_;
    float tiles_;
    Taper width_;
    Taper alpha_;
    InterpolatedState state_;
    InterpolatedState end_of_tick_;
    Looks looks_;
    TrailCurve curve_;
};

std::size_t write_all(const EmitterState& emitter, const Tick& tick, int subtick, const WritableStreams& room) {
    return TrailWriter(emitter, tick, subtick, room).write();
}

}  // namespace
}  // namespace mote::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mote::kernels {

HWY_EXPORT(write_all);

std::size_t write_trails(const EmitterState& emitter, const Tick& tick, int subtick, const WritableStreams& room) {
    return MOTE_KERNEL(write_all, tick.machine.instructions)(emitter, tick, subtick, room);
}

}  // namespace mote::kernels
#endif

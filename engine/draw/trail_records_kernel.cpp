// Turns the rings of earlier positions into ribbons. A particle carries its own ring through every
// sweep, so a ribbon can never join up with that of another.
#include "draw/records.h"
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

struct Sample {
    HWY_INLINE Sample() {}
    Spilled time;
    SpilledVector position;
    SpilledVector color;
    Spilled alpha;
    Spilled width;
    Spilled along;
    SpilledVector ages;
};

// Samples that were clamped to one end of the ribbon share a time, and count once.
RibbonPoint* emit_ribbon(std::span<const Sample> samples, std::size_t lane, const WritableStreams& room,
                         RibbonPoint* out) {
    RibbonPoint* const head = out;
    float last_time = INFINITY;
    for (const Sample& sample : samples) {
        if (sample.time[lane] >= last_time) continue;
        last_time = sample.time[lane];
        if (room.has(Stream::ages))
            room.vectors(Stream::ages)[static_cast<std::size_t>(out - room.ribbon_points().data())] = sample.ages[lane];
        *out++ = {sample.position[lane],
                  sample.width[lane],
                  {},
                  sample.along[lane],
                  {sample.color[lane], sample.alpha[lane]},
                  1};
    }
    if (out - head < 2) return head;
    finish_ribbon({head, out});
    return out;
}

std::size_t write_all(const EmitterState& emitter, const Tick& tick, int subtick, const WritableStreams& room) {
    const EmitterProgram& program = *emitter.program;
    const Trail& trail = program.settings.trail;
    const SignalState& signals = emitter.signals;
    const Pool& pool = emitter.pool;
    const InterpolatedState state(emitter, tick, subtick);
    const Looks looks(emitter, tick);
    const auto now = static_cast<float>(subtick);
    const auto length = static_cast<float>(time_from_ms(trail.length_ms));
    const std::int64_t newest = tick.number / program.trail.stride;
    const auto sample_count = static_cast<std::size_t>(program.trail.points) + 1;

    Sample samples[TrailRing::most_points + 1];  // the head, and each point of the ring
    RibbonPoint* const points = room.ribbon_points().data();
    RibbonPoint* out = points;
    for (std::size_t i = 0; i < pool.size(); i += lanes) {
        // Times are subticks from the start of the last tick.
        const Span span(pool, tick.number, i);
        const Float birth = span.birth();
        const Float head_time = min(span.death(), now);
        const Float tail_time = max(birth, now - length);
        const unsigned shown = bits_of(first_lanes(pool.size() - i) & (tail_time < head_time));
        if (shown == 0) continue;

        const Vector head = state.position(i);
        const Vector origin = load_vector(pool, program.layout[Column::origin], i) + state.origin();
        Vector later = head;
        Float later_time = head_time;
        for (std::size_t k = 0; k < sample_count; ++k) {
            Vector place = head;
            Float time = head_time;
            if (k > 0) {
                const std::int64_t record = newest + 1 - static_cast<std::int64_t>(k);
                const auto point = static_cast<int>((record + program.trail.points) % program.trail.points);
                time = clamp(static_cast<float>(start_of_tick(record * program.trail.stride - tick.number)), birth,
                             head_time);
                const Vector recorded =
                    load_vector(pool, program.layout[Column::history] + 3 * point, i) + state.origin();
                place = select(time >= head_time, head, select(time <= birth, origin, recorded));
            }
            // The tail end is cut off smoothly, part of the way to the point before.
            const Float cut = clamp((tail_time - time) / max(later_time - time, 1.0F), 0.0F, 1.0F);
            const Vector position = mix(place, later, cut);
            later = place;
            later_time = time;
            time = max(time, tail_time);

            const Float along = clamp((now - time) / max(now - tail_time, 1.0F), 0.0F, 1.0F);
            const Look look = looks.at(max(time - birth, 0.0F), i);
            const Float width = mix(signals.now(trail.width_start), signals.now(trail.width_end), along) *
                                max(evaluate(program.splines.trail_width, along), 0.0F);
            const Float alpha = mix(signals.now(trail.alpha_start), signals.now(trail.alpha_end), along) *
                                clamp(evaluate(program.splines.trail_alpha, along), 0.0F, 1.0F);
            Sample& sample = samples[k];
            sample.time = time;
            sample.position = position;
            sample.color = look.color * evaluate(program.splines.trail_color, along);
            sample.alpha = look.alpha * alpha;
            sample.width = look.width * width;
            if (room.has(Stream::ages)) sample.ages = looks.ages(max(time - birth, 0.0F), look.life, i);
            sample.along = along * signals.now(trail.tiles);
        }
        for (const std::size_t lane : SetBits{shown}) out = emit_ribbon({samples, sample_count}, lane, room, out);
    }
    return static_cast<std::size_t>(out - points);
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

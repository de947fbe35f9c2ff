#include "import/libgdx_births.h"

#include <algorithm>
#include <cmath>

#include "import/job.h"

namespace mote::import {
namespace {

// A longer cycle is played as one of this length, and its births are scaled up.
constexpr double longest_played_ms = 60'000;
constexpr double first_timer_ms = -1;  // of an emitter that has just been started

// libGDX's clock after so many frames, which last 16, 17 and 17 ms in turn.
double clock_after(double frames) { return std::floor(frames * 50 / 3); }
double frames_until(double ms) { return std::ceil(std::ceil(std::max(ms, 0.0)) * 3 / 50); }

struct EmittingFrame {
    float ms;
    double scale;  // of the Emission timeline
};

// The one cycle of an emitter that plays once, or enough whole cycles of a continuous one to give their average.
std::vector<EmittingFrame> play_frames(const GdxEmitter& emitter) {
    const double duration = std::clamp(emitter.duration.mean, 0.0, longest_played_ms);
    const double first = std::fmod(frames_until(emitter.delay.mean), 3);
    std::vector<EmittingFrame> frames;
    for (double timer = first_timer_ms;;) {
        const double frame = first + static_cast<double>(frames.size());
        const double ms = clock_after(frame + 1) - clock_after(frame);
        if (timer >= duration && (!emitter.is_continuous || clock_after(frame) >= longest_played_ms)) return frames;
        // The frame that starts another cycle emits too.
        timer += timer < duration ? ms : -duration;
        frames.push_back({static_cast<float>(ms), emitter.emission.scale_at(duration > 0 ? timer / duration : 1)});
    }
}

// `draw` runs from -1 to 1 across the random ranges. This is in floats, as libGDX is, since they decide the rounding.
double births_of(const GdxEmitter& emitter, const std::vector<EmittingFrame>& frames, double draw) {
    constexpr double highest_rate = 1e9;
    const Timeline& emission = emitter.emission;
    const double low = std::trunc(emission.low.mean + draw * emission.low.swing());
    const double high = std::trunc(emission.high.mean + draw * emission.high.swing());
    double births = 0;
    double toward_next = 0;
    float waited_ms = 0;
    for (const EmittingFrame& frame : frames) {
        waited_ms += frame.ms;
        const double rate = low * emission.low_weight(frame.scale) + high * frame.scale;
        if (!(rate > 1e-6)) continue;
        const float interval_ms = 1000 / static_cast<float>(std::min(rate, highest_rate));
        const float count = std::trunc(waited_ms / interval_ms);
        births += count;
        waited_ms = std::trunc(std::fmod(std::trunc(waited_ms - count * interval_ms), interval_ms));
        toward_next = waited_ms / interval_ms;
    }
    return emitter.is_continuous ? births + toward_next : births;
}

}  // namespace

double emitting_frames(const GdxEmitter& emitter) {
    const double duration = std::max(emitter.duration.mean, 0.0);
    if (emitter.is_continuous) return duration / frame_ms + 1;
    const double first = std::fmod(frames_until(emitter.delay.mean), 3);
    return frames_until(clock_after(first) + duration - first_timer_ms) - first;
}

double births_in_a_cycle(const GdxEmitter& emitter) {
    constexpr int draws = 16;
    const std::vector<EmittingFrame> frames = play_frames(emitter);
    double births = 0;
    for (int draw = 0; draw < draws; ++draw) births += births_of(emitter, frames, (2.0 * draw + 1) / draws - 1);
    return births / draws * (emitting_frames(emitter) / static_cast<double>(frames.size()));
}

}  // namespace mote::import

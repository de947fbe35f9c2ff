// Which frame of its flipbook a particle shows, and which way round.
#if defined(MOTE_SIM_APPEARANCE_FRAME_PICKER_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef MOTE_SIM_APPEARANCE_FRAME_PICKER_INL_H
#undef MOTE_SIM_APPEARANCE_FRAME_PICKER_INL_H
#else
#define MOTE_SIM_APPEARANCE_FRAME_PICKER_INL_H
#endif

#include "sim/state/particles-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mote::kernels::HWY_NAMESPACE {

class FramePicker {
public:
    HWY_INLINE explicit FramePicker(const EmitterState& emitter)
        : emitter_(emitter),
          texture_(emitter.program->settings.texture),
          flipbook_(texture_.flipbook),
          frames_(static_cast<float>(emitter.program->images.frames)),
          frame_rate_(emitter, flipbook_.frame_rate),
          flip_x_(emitter, texture_.flip_x),
          flip_y_(emitter, texture_.flip_y) {}

    // The age is in subticks.
    [[nodiscard]] HWY_INLINE Float frame(Float age, Float life, std::size_t index) const {
        if (frames_ == 1) return 0.0F;
        if (!flipbook_.random_row && flipbook_.first_frame == 0 && !flipbook_.last_frame)
            return played(frames_, age, life, index);

        const auto columns = static_cast<float>(flipbook_.columns);
        const Float row_start = flipbook_.random_row
                                    ? floor(random(Draw::flipbook_row, index) * std::ceil(frames_ / columns)) * columns
                                    : Float();
        const Float end = min(frames_ - row_start, flipbook_.random_row ? columns : frames_) - 1.0F;
        const Float from = min(static_cast<float>(flipbook_.first_frame), end);
        const Float to = flipbook_.last_frame ? min(static_cast<float>(*flipbook_.last_frame), end) : end;
        // A fraction blends toward the next cell of the image, and after the last frame that is another animation.
        const Float steps = abs(to - from);
        return row_start + from + sign(to - from) * min(played(steps + 1.0F, age, life, index), steps);
    }

    // A mirrored picture is told by a negative width or height.
    HWY_INLINE void flip(Float& width, Float& height, std::size_t index) const {
        if (!texture_.flips() || emitter_.program->parts.body != BodyKind::sprites) return;
        width = select(random(Draw::flip_x, index) < flip_x_[index], -width, width);
        height = select(random(Draw::flip_y, index) < flip_y_[index], -height, height);
    }

private:
    // How far it has come through so many frames.
    [[nodiscard]] HWY_INLINE Float played(Float frames, Float age, Float life, std::size_t index) const {
        // The first moment of a frame must not round into the frame before.
        constexpr float nudge = 1 + 0x1p-22F;
        Float frame = 0.0F;
        if (flipbook_.playback == Playback::over_life) frame = min(life * (frames * nudge), frames - 1.0F);
        if (flipbook_.playback == Playback::frame_rate) frame = seconds_of(age) * frame_rate_[index] * nudge;
        if (flipbook_.random_start) frame += floor(random(Draw::first_frame, index) * frames);
        frame = frame - floor(frame / frames) * frames;
        return clamp(flipbook_.blend_frames ? frame : floor(frame), 0.0F, frames - 1e-3F);
    }

    [[nodiscard]] HWY_INLINE Float random(Draw draw, std::size_t index) const {
        return random_unit(load(emitter_.pool.words(emitter_.program->layout[Column::seed]) + index), draw);
    }

    const EmitterState& emitter_;
    const Texture& texture_;
    const Flipbook& flipbook_;
    float frames_;
    ParticleAttribute frame_rate_, flip_x_, flip_y_;
};

}  // namespace mote::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

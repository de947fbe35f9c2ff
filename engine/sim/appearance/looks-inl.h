// How a particle looks at any moment of the last tick. None of this is stored: it
// follows from the age and from what was drawn at birth.
#if defined(MOTE_SIM_APPEARANCE_LOOKS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef MOTE_SIM_APPEARANCE_LOOKS_INL_H
#undef MOTE_SIM_APPEARANCE_LOOKS_INL_H
#else
#define MOTE_SIM_APPEARANCE_LOOKS_INL_H
#endif

#include <glm/common.hpp>

#include "sim/appearance/following-inl.h"
#include "sim/state/size-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mote::kernels::HWY_NAMESPACE {

struct Look {
    Float life;  // from 0 to 1
    Float width;
    Float height;
    Float depth;
    Vector color;
    Float alpha;

    // Held to a size that stays finite through any number of parents.
    HWY_INLINE void scale_by(const Vector& scale) {
        constexpr float largest_size = 1e9F;
        width = min(width * scale.x, largest_size);
        height = min(height * scale.y, largest_size);
        depth = min(depth * scale.z, largest_size);
    }
};

// Ages are in subticks.
class Looks {
public:
    HWY_INLINE Looks(const EmitterState& emitter, const Tick& tick)
        : pool_(emitter.pool),
          program_(*emitter.program),
          texture_(program_.settings.texture),
          tick_seed_(static_cast<std::uint32_t>(derive_seed(emitter.seed, static_cast<std::uint64_t>(tick.phase)))),
          tick_number_(tick.number),
          ageing_(emitter),
          following_(emitter, tick),
          size_(emitter),
          red_(emitter, texture_, 0),
          green_(emitter, texture_, 1),
          blue_(emitter, texture_, 2),
          alpha_(emitter, texture_.alpha_start, texture_.alpha_end),

          aspect_(emitter, program_.settings.geometry.aspect),
          width_scale_(emitter, program_.settings.geometry.width_scale),
          depth_scale_(emitter, program_.settings.geometry.depth_scale),
          rotation_(emitter, program_.settings.geometry.rotation),
          rotation_end_(emitter, program_.settings.geometry.rotation_end ? *program_.settings.geometry.rotation_end
                                                                         : program_.settings.geometry.rotation),
          turn_(emitter, program_.settings.geometry.turn),
          spin_(emitter, program_.settings.geometry.spin),
          brightness_(emitter, texture_.brightness),

          twinkle_amount_(emitter, texture_.twinkle.amount),
          twinkle_period_(emitter, texture_.twinkle.period_ms),
          scales_width_(!program_.settings.geometry.width_scale.is(1)),
          turns_(program_.settings.geometry.rotation_end || !program_.settings.geometry.turn.is(0)) {}

    [[nodiscard]] HWY_INLINE const Ageing& ageing() const { return ageing_; }

    [[nodiscard]] HWY_INLINE Look at(Float age, std::size_t index) const {
        return at<Detail::full>(age, ageing_.share(age, index), index);
    }

    template <Detail Level>
    [[nodiscard]] HWY_INLINE Look at(Float age, Float life, std::size_t index) const {
        constexpr bool is_full = Level == Detail::full;
        const Splines& splines = program_.splines;
        const Float size = size_.at<Level>(life, index);
        const Vector color(red_.at<Level>(life, index), green_.at<Level>(life, index), blue_.at<Level>(life, index));
        Look look{.life = life,
                  .width = size,
                  .height = size * aspect_.at<Level>(index),
                  .depth = size,
                  .color = color * brightness_.at<Level>(index),
                  .alpha = alpha_.at<Level>(life, index)};
        if (!is_full) return look;
        if (scales_width_) look.width *= width_scale_[index];
        if (splines.width.is_on()) look.width *= max(evaluate(splines.width, life), 0.0F);
        if (splines.height.is_on()) look.height *= max(evaluate(splines.height, life), 0.0F);
        look.depth *= depth_scale_[index];
        if (splines.depth.is_on()) look.depth *= max(evaluate(splines.depth, life), 0.0F);
        if (program_.is_scaled_by_parents)
            look.scale_by(load_vector(pool_, program_.layout[Column::birth_scale], index));
        if (program_.attachment.scale) look.scale_by(following_.scale(index));
        if (splines.alpha.is_on()) look.alpha *= clamp(evaluate(splines.alpha, life), 0.0F, 1.0F);
        if (splines.color.is_on()) look.color = look.color * evaluate(splines.color, life);
        if (program_.layout.has(Column::tint))
            look.color = look.color * load_vector(pool_, program_.layout[Column::tint], index);
        if (texture_.twinkle.noise != Noise::none) twinkle(look, age, index);
        return look;
    }

    // The age and the life that every kind of turning goes by. They stand still while `stop_spin_at_rest` holds a
    // particle.
    struct Spinning {
        Float age;
        Float life;
    };
    template <Detail Level = Detail::full>
    [[nodiscard]] HWY_INLINE Spinning spinning(Float age, Float life, std::size_t index) const {
        const int spun = program_.layout[Column::spun];
        if (Level != Detail::full || spun == 0) return {age, life};
        const Span span(pool_, tick_number_, index);
        const Float to_come = (span.leaves() - span.birth() - age) * load(pool_.floats(spun + 1) + index);
        const Float so_far = max(load(pool_.floats(spun) + index) - to_come, 0.0F);
        return {so_far, ageing_.share(so_far, index)};
    }

    // For how many seconds it has spun at its full rate.
    template <Detail Level = Detail::full>
    [[nodiscard]] HWY_INLINE Float spinning_seconds(const Spinning& spun) const {
        const Float seconds = spun.age * (1.0F / subticks_per_second);
        if (Level != Detail::full || !program_.splines.turned.is_on()) return seconds;
        // Scaled by the mean of the spin curve so far.
        const Float so_far = max(spun.life, 1e-6F);
        return seconds * (evaluate(program_.splines.turned, so_far) / so_far);
    }

    template <Detail Level = Detail::full>
    [[nodiscard]] HWY_INLINE Float rotation(Float age, Float life, std::size_t index) const {
        const Spinning spun = spinning<Level>(age, life, index);
        const Float angle = rotation_[index] + spin_[index] * spinning_seconds<Level>(spun);
        if (Level != Detail::full || !turns_) return angle;
        const Float turn = rotation_end_[index] - rotation_[index] + turn_[index];
        return angle + turn * eased(program_.splines.rotation_easing, spun.life);
    }

    // As Stream::ages has it.
    [[nodiscard]] HWY_INLINE Vector ages(Float age, Float life, std::size_t index) const {
        return {seconds_of(ageing_.age(age, index)), life, random_unit(seed(index), Draw::own_number)};
    }

private:
    [[nodiscard]] HWY_INLINE Word seed(std::size_t index) const {
        return load(pool_.words(program_.layout[Column::seed]) + index);
    }

    void twinkle(Look& look, Float age, std::size_t index) const {
        const Word own = seed(index);
        const Float period = twinkle_period_[index];
        const Float x = min(ms_of(age) / max(period, 1e-3F), 1e9F) + random_unit(own, Draw::twinkle);
        const Float noise =
            select(period > 0.0F, noise_at(texture_.twinkle.noise, 0U, x, own), random_signed(own, tick_seed_));
        const Float factor = clamp(1.0F - twinkle_amount_[index] * (0.5F - noise * 0.5F), 0.0F, 1.0F);
        if (texture_.twinkle.target != TwinkleTarget::size) look.alpha *= factor;
        if (texture_.twinkle.target != TwinkleTarget::alpha) {
            look.width *= factor;
            look.height *= factor;
            look.depth *= factor;
        }
    }

    const Pool& pool_;
    const EmitterProgram& program_;
    const Texture& texture_;
    std::uint32_t tick_seed_;
    std::int64_t tick_number_;
    Ageing ageing_;
    Following following_;
    Size size_;
    Ramp red_, green_, blue_, alpha_;
    ParticleAttribute aspect_, width_scale_, depth_scale_, rotation_, rotation_end_, turn_, spin_;
    ParticleAttribute brightness_, twinkle_amount_, twinkle_period_;
    bool scales_width_;
    bool turns_;
};

}  // namespace mote::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

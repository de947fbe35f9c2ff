#if defined(MOTE_SIM_BIRTH_OWN_VELOCITY_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef MOTE_SIM_BIRTH_OWN_VELOCITY_INL_H
#undef MOTE_SIM_BIRTH_OWN_VELOCITY_INL_H
#else
#define MOTE_SIM_BIRTH_OWN_VELOCITY_INL_H
#endif

#include "sim/emission/offset_travel.h"
#include "sim/state/particles-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mote::kernels::HWY_NAMESPACE {

// What an emitter's own travel adds to the velocity that its newborn can inherit.
class OwnVelocity {
public:
    OwnVelocity(const EmitterState& emitter, const Tick& tick)
        : is_on_(emitter.program->settings.shape.count_travel && !emitter.program->settings.launch.inherit.is(0)) {
        if (!is_on_) return;
        early_ = offset_velocity(*emitter.program, emitter.signals, tick, emitter.rotation, 0.25F);
        late_ = offset_velocity(*emitter.program, emitter.signals, tick, emitter.rotation, 0.75F);
    }

    [[nodiscard]] bool is_on() const { return is_on_; }
    // It changes through the tick, or a quick swing would throw its particles in separate fans.
    [[nodiscard]] HWY_INLINE Vector at(Float share) const {
        return mix(Vector(early_), Vector(late_), share * 2.0F - 0.5F);
    }

private:
    bool is_on_;
    glm::vec3 early_{0};
    glm::vec3 late_{0};
};

}  // namespace mote::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

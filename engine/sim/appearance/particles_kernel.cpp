#include "sim/appearance/particles.h"
#include "simd/dispatch.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sim/appearance/particles_kernel.cpp"
#include <hwy/foreach_target.h>

#include "sim/appearance/interpolated_state-inl.h"
#include "sim/appearance/looks-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mote::kernels::HWY_NAMESPACE {
namespace {

std::size_t count_block(const EmitterState& emitter, const Tick& tick, int subtick, IndexRange range) {
    std::size_t count = 0;
    for (std::size_t i = range.begin; i < range.end; i += lanes) {
        const Span span(emitter.pool, tick.number, i);
        count += count_of(first_lanes(range.end - i) & span.is_alive_at(static_cast<float>(subtick)));
    }
    return count;
}

void describe_block(const EmitterState& emitter, const Tick& tick, int subtick, IndexRange range,
                    std::vector<Particle>& particles) {
    const InterpolatedState state(emitter, tick, subtick);
    const Looks looks(emitter, tick);
    const Float now = static_cast<float>(subtick);
    const std::uint64_t born = emitter.counts.born;
    for (std::size_t i = range.begin; i < range.end; i += lanes) {
        const Span span(emitter.pool, tick.number, i);
        const Float age = now - span.birth();
        const Look look = looks.at(age, i);
        const SpilledVector position(state.position(i));
        const SpilledVector velocity(state.velocity(age, i));
        const SpilledVector color(look.color);
        const SpilledVector shape(Vector(look.width, look.height, looks.rotation(age, look.life, i)));
        const Spilled alpha(look.alpha);
        const Spilled age_ms(ms_of(looks.ageing().age(age, i)));
        const Spilled lifetime_ms(looks.ageing().lifetime_ms(i));
        for (const std::size_t lane : SetBits{bits_of(first_lanes(range.end - i) & span.is_alive_at(now))}) {
            // Only the low 32 bits of an id are stored.
            const std::uint32_t births_ago =
                static_cast<std::uint32_t>(born) - emitter.pool.words(Layout::id)[i + lane];
            particles.push_back({born - births_ago,
                                 age_ms[lane],
                                 lifetime_ms[lane],
                                 position[lane],
                                 velocity[lane],
                                 shape.x[lane],
                                 shape.y[lane],
                                 shape.z[lane],
                                 {color[lane], alpha[lane]}});
        }
    }
}

std::array<glm::vec3, 2> motion_of_one(const EmitterState& emitter, const Tick& tick, std::size_t index, int subtick) {
    const Span span(emitter.pool, tick.number, index);
    const InterpolatedState state(emitter, tick, subtick);
    return {first(state.position(index)), first(state.velocity(static_cast<float>(subtick) - span.birth(), index))};
}

glm::vec3 color_of_one(const EmitterState& emitter, const Tick& tick, std::size_t index, int subtick) {
    const Float age = static_cast<float>(subtick) - Span(emitter.pool, tick.number, index).birth();
    return first(Looks(emitter, tick).at(max(age, 0.0F), index).color);
}

}  // namespace
}  // namespace mote::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mote::kernels {

HWY_EXPORT(count_block);
HWY_EXPORT(describe_block);
HWY_EXPORT(motion_of_one);
HWY_EXPORT(color_of_one);

std::size_t count_living(const EmitterState& emitter, const Tick& tick, int subtick, IndexRange range) {
    return MOTE_KERNEL(count_block, tick.machine.instructions)(emitter, tick, subtick, range);
}

void describe(const EmitterState& emitter, const Tick& tick, int subtick, IndexRange range,
              std::vector<Particle>& particles) {
    MOTE_KERNEL(describe_block, tick.machine.instructions)(emitter, tick, subtick, range, particles);
}

std::array<glm::vec3, 2> motion_of(const EmitterState& emitter, const Tick& tick, std::size_t index, int subtick) {
    return MOTE_KERNEL(motion_of_one, tick.machine.instructions)(emitter, tick, index, subtick);
}

glm::vec3 color_of(const EmitterState& emitter, const Tick& tick, std::size_t index, int subtick) {
    return MOTE_KERNEL(color_of_one, tick.machine.instructions)(emitter, tick, index, subtick);
}

}  // namespace mote::kernels
#endif

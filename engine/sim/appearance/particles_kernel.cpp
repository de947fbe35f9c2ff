#include "sim/appearance/particles.h"
#include "simd/dispatch.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sim/appearance/particles_kernel.cpp"
#include <hwy/foreach_target.h>

#include "sim/appearance/orientation-inl.h"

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
    const Orientations orientations(emitter, state, looks);
    const bool is_oriented = emitter.program->settings.geometry.shows_orientation();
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
        const SpilledQuaternion orientation(is_oriented ? orientations.at(age, look.life, i) : Quaternion());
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
                                 {color[lane], alpha[lane]},
                                 is_oriented ? std::optional(orientation[lane]) : std::nullopt});
        }
    }
}

std::array<glm::vec3, 2> motion_of_one(const EmitterState& emitter, const Tick& tick, std::size_t index, int subtick) {
    const Span span(emitter.pool, tick.number, index);
    const InterpolatedState state(emitter, tick, subtick);
    return {first(state.position(index)), first(state.velocity(static_cast<float>(subtick) - span.birth(), index))};
}

Passage passage_outside(const EmitterState& emitter, const Tick& tick, std::size_t index, const Passage& passage) {
    const Following following(emitter, tick);
    const glm::vec3 start = first(following.place_at(0.0F, passage.position, index));
    const float lived = first(following.share_lived(index));
    return {start, (first(following.place_at(lived, passage.position + passage.drift * lived, index)) - start) / lived,
            first(following.velocity(passage.position, passage.velocity, index))};
}

glm::vec3 turn_outside(const EmitterState& emitter, const Tick& tick, std::size_t index, glm::vec3 direction) {
    return first(Following(emitter, tick).direction(direction, index));
}

void store_block_outside(EmitterState& emitter, const Tick& tick, IndexRange range, int from, int to) {
    const Following following(emitter, tick);
    for (std::size_t i = range.begin; i < range.end; i += lanes) {
        const Float share = Span(emitter.pool, tick.number, i).enters() / float{subticks_per_tick};
        store_vector(emitter.pool, to, i, following.place_at(share, load_vector(emitter.pool, from, i), i));
    }
}

// The frame of a newborn reaches back to the start of the tick, so that any moment between lies on its way.
void pose_all(const EmitterState& emitter, const Tick& tick, int subtick, std::size_t first_index,
              ParentFrame* frames) {
    const InterpolatedState state(emitter, tick, subtick);
    const Looks looks(emitter, tick);
    const Orientations orientations(emitter, state, looks);
    const Pool& pool = emitter.pool;
    const Float now = static_cast<float>(subtick);
    for (std::size_t i = first_index; i < pool.size(); i += lanes) {
        const Span span(pool, tick.number, i);
        const unsigned present = bits_of(first_lanes(pool.size() - i) & !(span.death_tick < 0U));
        if (present == 0) continue;
        const Float age = min(now, span.leaves()) - span.birth();
        const Look look = looks.at(max(age, 0.0F), i);
        Vector place = state.own_position(i);
        if (any(age < 0.0F)) place += state.own_velocity(0.0F, i) * seconds_of(min(age, 0.0F));
        const Float lived = max(span.leaves(), 1.0F) / float{subticks_per_tick};
        if (const Following& following = state.following(); following.is_on()) {
            const Mask has_died = span.leaves() < now;
            place = any(has_died) ? select(has_died, following.place_at(lived, place, i), following.place(place, i))
                                  : following.place(place, i);
        }
        const SpilledVector position(place);
        const Spilled share_lived(lived);
        const SpilledQuaternion rotation(orientations.at(age, look.life, i) *
                                         about_z(HalfAngle(looks.rotation(age, look.life, i))));
        const SpilledVector scale(Vector(min(look.width, 1e6F), min(look.height, 1e6F), min(look.depth, 1e6F)));
        for (const std::size_t lane : SetBits{present}) {
            ParentFrame& frame = frames[pool.words(emitter.program->layout[Column::anchor])[i + lane]];
            frame = {glm::clamp(position[lane], -1e15F, 1e15F), rotation[lane], scale[lane], share_lived[lane],
                     frame.serial};
        }
    }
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
HWY_EXPORT(passage_outside);
HWY_EXPORT(turn_outside);
HWY_EXPORT(store_block_outside);
HWY_EXPORT(pose_all);

Passage leave_frame(const EmitterState& emitter, const Tick& tick, std::size_t index, const Passage& passage) {
    if (!emitter.program->attachment.follows()) return passage;
    return MOTE_KERNEL(passage_outside, tick.machine.instructions)(emitter, tick, index, passage);
}

glm::vec3 direction_outside(const EmitterState& emitter, const Tick& tick, std::size_t index, glm::vec3 direction) {
    if (!emitter.program->attachment.follows()) return direction;
    return MOTE_KERNEL(turn_outside, tick.machine.instructions)(emitter, tick, index, direction);
}

void store_outside(EmitterState& emitter, const Tick& tick, IndexRange range, int from, int to) {
    MOTE_KERNEL(store_block_outside, tick.machine.instructions)(emitter, tick, range, from, to);
}

void pose(const EmitterState& emitter, const Tick& tick, int subtick, std::size_t first_index, ParentFrame* frames) {
    MOTE_KERNEL(pose_all, tick.machine.instructions)(emitter, tick, subtick, first_index, frames);
}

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

// Turns the living into records: sprites to draw, or particles to print.
#include "sim/kernels/kernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sim/kernels/sprites.cpp"
#include <hwy/foreach_target.h>

#include "sim/kernels/looks-inl.h"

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

// Whole cells, with the edges on the grid. What has any size keeps at least one cell.
HWY_INLINE void snap_to_grid(Float& center, Float& size, float cell) {
    size = select(size > 0.0F, max(round(size / cell), 1.0F) * cell, 0.0F);
    center = round((center - size * 0.5F) / cell) * cell + size * 0.5F;
}

void write_block(const EmitterState& emitter, const Tick& tick, int subtick, IndexRange range, Sprite* sprites,
                 glm::vec3* velocities) {
    const Whereabouts whereabouts(emitter, tick, subtick);
    const Looks looks(emitter, tick);
    const Float now = static_cast<float>(subtick);
    const Geometry& geometry = emitter.program->settings.geometry;
    const int aim = emitter.program->layout.aim;
    const float cell = emitter.signals.now(geometry.snap);
    const float stretch_ms = geometry.facing == Facing::stretch ? emitter.signals.now(geometry.stretch_ms) : 0;
    for (std::size_t i = range.begin; i < range.end; i += lanes) {
        const Span span(emitter.pool, tick.number, i);
        const unsigned alive = bits_of(first_lanes(range.end - i) & span.is_alive_at(now));
        if (alive == 0) continue;
        const Float age = now - span.birth();
        Look look = looks.at(age, i);
        Vector place = whereabouts.position(span, i);
        if (cell > 1e-9F) {
            snap_to_grid(place.x, look.width, cell);
            snap_to_grid(place.y, look.height, cell);
        }
        const SpilledVector position(place);
        const SpilledVector color(look.color);
        const Spilled alpha(look.alpha);
        const Spilled life(look.life);
        const Spilled width(look.width);
        const Spilled height(look.height);
        const Spilled rotation(looks.rotation(age, look.life, i));
        const Spilled frame(looks.frame(age, look.life, i));
        for (const std::size_t lane : SetBits{alive}) {
            *sprites++ = {position[lane], rotation[lane], {width[lane], height[lane]},
                          frame[lane],    life[lane],     {color[lane], alpha[lane]}};
        }
        if (velocities == nullptr) continue;
        // A young streak reaches back no farther than to where it was born.
        const Float grown = stretch_ms > 0 ? clamp(ms_of(age) / stretch_ms, 1e-3F, 1.0F) : Float(1.0F);
        const SpilledVector velocity(aim != Layout::absent ? load_vector(emitter.pool, aim, i)
                                                           : whereabouts.velocity(age, i) * grown);
        for (const std::size_t lane : SetBits{alive}) *velocities++ = velocity[lane];
    }
}

void describe_block(const EmitterState& emitter, const Tick& tick, int subtick, IndexRange range,
                    std::vector<Particle>& particles) {
    const Whereabouts whereabouts(emitter, tick, subtick);
    const Looks looks(emitter, tick);
    const Float now = static_cast<float>(subtick);
    const std::uint64_t born = emitter.counts.born;
    for (std::size_t i = range.begin; i < range.end; i += lanes) {
        const Span span(emitter.pool, tick.number, i);
        const Float age = now - span.birth();
        const Look look = looks.at(age, i);
        const SpilledVector position(whereabouts.position(span, i));
        const SpilledVector velocity(whereabouts.velocity(age, i));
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
    const Whereabouts whereabouts(emitter, tick, subtick);
    return {first(whereabouts.position(span, index)),
            first(whereabouts.velocity(static_cast<float>(subtick) - span.birth(), index))};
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
HWY_EXPORT(write_block);
HWY_EXPORT(describe_block);
HWY_EXPORT(motion_of_one);
HWY_EXPORT(color_of_one);

std::size_t count_visible(const EmitterState& emitter, const Tick& tick, int subtick, IndexRange range) {
    return MOTE_KERNEL(count_block, tick.machine.instructions)(emitter, tick, subtick, range);
}

void write_sprites(const EmitterState& emitter, const Tick& tick, int subtick, IndexRange range, Sprite* sprites,
                   glm::vec3* velocities) {
    MOTE_KERNEL(write_block, tick.machine.instructions)(emitter, tick, subtick, range, sprites, velocities);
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

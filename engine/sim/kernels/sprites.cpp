// Turns the living into records: sprites to draw, or particles to print.
#include <cstring>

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

// For each byte, how far each of its bits moves on.
constexpr auto strides = [] {
    std::array<std::array<std::uint8_t, 8>, 256> table{};
    for (unsigned byte = 0; byte < table.size(); ++byte) {
        for (unsigned bit = 0; bit < 8; ++bit) table[byte][bit] = (byte >> bit & 1U) != 0 ? sizeof(Sprite) : 0;
    }
    return table;
}();

// With `Overwrites`, every lane is written, and the next overwrites one that is not wanted. That is quicker than
// choosing, but needs room for a whole vector.
template <bool Overwrites>
HWY_INLINE Sprite* write_records(const Quads& place, const Quads& shape, const Quads& color, unsigned wanted,
                                 Sprite* sprites) {
    constexpr std::size_t size = 4 * sizeof(float);
    static_assert(sizeof(Sprite) == 3 * size);
    auto* bytes = reinterpret_cast<char*>(sprites);
#pragma GCC unroll 16
    for (std::size_t lane = 0; lane < lanes; ++lane) {
        if (!Overwrites && (wanted >> lane & 1U) == 0) continue;
        std::memcpy(bytes, place.of(lane), size);
        std::memcpy(bytes + size, shape.of(lane), size);
        std::memcpy(bytes + 2 * size, color.of(lane), size);
        bytes += Overwrites ? strides[wanted >> (lane & 8U) & 255U][lane % 8] : sizeof(Sprite);
    }
    return reinterpret_cast<Sprite*>(bytes);
}

// Who is alive in a stretch of a pool, found ahead so that writing need not wait to learn where each record goes.
struct Living {
    static constexpr std::size_t size = 512;

    HWY_INLINE Living(const EmitterState& emitter, const Tick& tick, Float now, const Ageing& ageing,
                      IndexRange range) {
        for (std::size_t i = range.begin; i < range.end; i += lanes) {
            const Span span(emitter.pool, tick.number, i);
            const std::size_t k = i - range.begin;
            alive[k / lanes] = bits_of(span.is_alive_at(now));
            store(ages + k, now - span.birth());
            store(lives + k, ageing.share(now - span.birth(), i));
        }
        if (range.size() % lanes != 0) alive[range.size() / lanes] &= (1U << range.size() % lanes) - 1;
    }

    unsigned alive[size / lanes];
    alignas(64) float ages[size];
    alignas(64) float lives[size];
};

template <Detail Level>
std::size_t write_looks(const EmitterState& emitter, const Tick& tick, int subtick, IndexRange range,
                        std::span<Sprite> room, glm::vec3* velocities) {
    const EmitterProgram& program = *emitter.program;
    const Whereabouts whereabouts(emitter, tick, subtick);
    const Looks looks(emitter, tick);
    const Float now = static_cast<float>(subtick);
    const Geometry& geometry = program.settings.geometry;
    const int aim = program.layout.aim;
    const float cell = emitter.signals.now(geometry.snap);
    const float stretch_ms = geometry.facing == Facing::stretch ? emitter.signals.now(geometry.stretch_ms) : 0;
    // A grid needs all its corners, and custom factors may ignore alpha.
    const float least_seen = program.is_linked() || program.settings.texture.blend == Blend::custom ? -1 : 0;
    Sprite* sprites = room.data();
    const Sprite* const end = room.data() + room.size();
    for (std::size_t begin = range.begin; begin < range.end; begin += Living::size) {
        const IndexRange part{begin, std::min(begin + Living::size, range.end)};
        const Living living(emitter, tick, now, looks.ageing(), part);
        for (std::size_t k = 0; k < part.size(); k += lanes) {
            const unsigned alive = living.alive[k / lanes];
            if (alive == 0) continue;
            const std::size_t i = begin + k;
            const Float age = load(living.ages + k);
            Look look = looks.at<Level>(age, load(living.lives + k), i);
            const unsigned seen = alive & bits_of(min(look.alpha, look.width) > least_seen);
            if (seen == 0) continue;
            Vector place = whereabouts.position(i);
            if (Level == Detail::full && cell > 1e-9F) {
                snap_to_grid(place.x, look.width, cell);
                snap_to_grid(place.y, look.height, cell);
            }
            const Quads where(place.x, place.y, place.z, looks.rotation<Level>(age, look.life, i));
            const Quads shape(look.width, look.height, Level == Detail::full ? looks.frame(age, look.life, i) : Float(),
                              look.life);
            const Quads color(look.color.x, look.color.y, look.color.z, look.alpha);
            sprites = (alive & ~seen) == 0 && end - sprites >= static_cast<std::ptrdiff_t>(lanes)
                          ? write_records<true>(where, shape, color, alive, sprites)
                          : write_records<false>(where, shape, color, seen, sprites);
            if (Level != Detail::full || velocities == nullptr) continue;
            // A young streak reaches back no farther than to where it was born.
            const Float grown = stretch_ms > 0 ? clamp(ms_of(age) / stretch_ms, 1e-3F, 1.0F) : Float(1.0F);
            const SpilledVector velocity(aim != Layout::absent ? load_vector(emitter.pool, aim, i)
                                                               : whereabouts.velocity(age, i) * grown);
            for (const std::size_t lane : SetBits{seen}) *velocities++ = velocity[lane];
        }
    }
    return static_cast<std::size_t>(sprites - room.data());
}

std::size_t write_block(const EmitterState& emitter, const Tick& tick, int subtick, IndexRange range,
                        std::span<Sprite> room, glm::vec3* velocities) {
    const EmitterProgram& program = *emitter.program;
    const auto write = program.detail == Detail::uniform ? write_looks<Detail::uniform>
                       : program.detail == Detail::plain ? write_looks<Detail::plain>
                                                         : write_looks<Detail::full>;
    return write(emitter, tick, subtick, range, room, velocities);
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
        const SpilledVector position(whereabouts.position(i));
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
    return {first(whereabouts.position(index)),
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

std::size_t count_living(const EmitterState& emitter, const Tick& tick, int subtick, IndexRange range) {
    return MOTE_KERNEL(count_block, tick.machine.instructions)(emitter, tick, subtick, range);
}

std::size_t write_sprites(const EmitterState& emitter, const Tick& tick, int subtick, IndexRange range,
                          std::span<Sprite> room, glm::vec3* velocities) {
    return MOTE_KERNEL(write_block, tick.machine.instructions)(emitter, tick, subtick, range, room, velocities);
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

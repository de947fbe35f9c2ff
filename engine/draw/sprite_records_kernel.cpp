// Turns the living into sprite records, and the streams that go beside them.
#include <cstring>
#include "draw/records.h"
#include "simd/dispatch.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "draw/sprite_records_kernel.cpp"
#include <hwy/foreach_target.h>

#include "sim/appearance/interpolated_state-inl.h"
#include "sim/appearance/looks-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mote::kernels::HWY_NAMESPACE {
namespace {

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

// The streams beside the sprites, for the lanes that have just been written.
struct SideStreams {
    const WritableStreams& room;
    std::size_t first_record;
    unsigned seen;

    template <std::size_t Size>
    HWY_INLINE void write(Stream stream, const Spilled (&values)[Size]) const {
        float* out = room[stream] + first_record * Size;
        for (const std::size_t lane : SetBits{seen}) {
            for (const Spilled& value : values) *out++ = value[lane];
        }
    }
    HWY_INLINE void write(Stream stream, const Vector& value) const { write<3>(stream, {value.x, value.y, value.z}); }
};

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
                        const WritableStreams& room) {
    const EmitterProgram& program = *emitter.program;
    const InterpolatedState state(emitter, tick, subtick);
    const Looks looks(emitter, tick);
    const Float now = static_cast<float>(subtick);
    const Geometry& geometry = program.settings.geometry;

    const float cell = emitter.signals.now(geometry.snap);
    const float stretch_ms = geometry.facing == Facing::stretch ? emitter.signals.now(geometry.stretch_ms) : 0;
    // A grid needs all its corners, and custom factors may ignore alpha.
    const float least_seen =
        program.births == Births::fixed || program.settings.texture.blend == Blend::custom ? -1 : 0;
    Sprite* const start = room.sprites().data();
    const Sprite* const end = start + room.count;
    Sprite* sprites = start;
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
            Vector place = state.position(i);
            if (Level == Detail::full && cell > 1e-9F) {
                snap_to_grid(place.x, look.width, cell);
                snap_to_grid(place.y, look.height, cell);
            }
            const Quads where(place.x, place.y, place.z, looks.rotation<Level>(age, look.life, i));
            const Quads shape(look.width, look.height, Level == Detail::full ? looks.frame(age, look.life, i) : Float(),
                              look.life);
            const Quads color(look.color.x, look.color.y, look.color.z, look.alpha);
            const auto first_record = static_cast<std::size_t>(sprites - start);
            sprites = (alive & ~seen) == 0 && end - sprites >= static_cast<std::ptrdiff_t>(lanes)
                          ? write_records<true>(where, shape, color, alive, sprites)
                          : write_records<false>(where, shape, color, seen, sprites);
            if (Level != Detail::full) continue;

            const SideStreams side{room, first_record, seen};
            if (room.has(Stream::velocities)) {
                // A young streak reaches back no farther than to where it was born.
                const Float grown = stretch_ms > 0 ? clamp(ms_of(age) / stretch_ms, 1e-3F, 1.0F) : Float(1.0F);
                side.write(Stream::velocities, program.layout.has(Column::aim)
                                                   ? load_vector(emitter.pool, program.layout[Column::aim], i)
                                                   : state.velocity(age, i) * grown);
            }
            if (room.has(Stream::ages)) side.write(Stream::ages, looks.ages(age, look.life, i));
            if (room.has(Stream::normals))
                side.write(Stream::normals, load_vector(emitter.pool, program.layout[Column::normal], i));
        }
    }
    return static_cast<std::size_t>(sprites - start);
}

std::size_t write_block(const EmitterState& emitter, const Tick& tick, int subtick, IndexRange range,
                        const WritableStreams& room) {
    const EmitterProgram& program = *emitter.program;
    const auto write = program.detail == Detail::uniform ? write_looks<Detail::uniform>
                       : program.detail == Detail::plain ? write_looks<Detail::plain>
                                                         : write_looks<Detail::full>;
    return write(emitter, tick, subtick, range, room);
}

}  // namespace
}  // namespace mote::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mote::kernels {

HWY_EXPORT(write_block);

bool writes_stream(const EmitterProgram& program, Stream stream) {
    switch (stream) {
        case Stream::sprites: return true;
        case Stream::velocities: return program.settings.geometry.faces_a_vector() && !program.parts.joins_particles();
        case Stream::normals: return program.parts.body == BodyKind::surface;
        case Stream::ages: return program.needs_ages();
        default: return false;
    }
}

std::size_t write_sprites(const EmitterState& emitter, const Tick& tick, int subtick, IndexRange range,
                          const WritableStreams& room) {
    return MOTE_KERNEL(write_block, tick.machine.instructions)(emitter, tick, subtick, range, room);
}

}  // namespace mote::kernels
#endif

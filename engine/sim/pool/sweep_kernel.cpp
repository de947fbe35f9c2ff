
#include <array>
#include <cstring>
#include "sim/pool/sweep.h"
#include "simd/dispatch.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sim/pool/sweep_kernel.cpp"
#include <hwy/foreach_target.h>

#include "simd/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mote::kernels::HWY_NAMESPACE {
namespace {

// A stretch at a time and column by column, so that only two streams of memory are in use at once.
// Returns how many stay.
std::size_t sweep_columns(Pool& pool, std::int64_t tick, IndexRange columns) {
    constexpr std::size_t vectors = 128;
    const Word last_to_go = static_cast<std::uint32_t>(tick - 1);
    std::array<unsigned, vectors> stays;
    std::array<std::uint32_t, vectors> places;
    std::size_t kept = 0;
    for (std::size_t begin = 0; begin < pool.size(); begin += vectors * lanes) {
        const std::size_t count = std::min(vectors, Machine::blocks_in(pool.size() - begin, lanes));
        std::size_t staying = 0;
        for (std::size_t v = 0; v < count; ++v) {
            const std::size_t i = begin + v * lanes;
            stays[v] =
                bits_of(first_lanes(pool.size() - i) & (load(pool.words(Layout::death_tick) + i) - last_to_go > 0U));
            places[v] = static_cast<std::uint32_t>(staying);
            staying += hwy::PopCount(stays[v]);
        }
        const bool is_in_place = kept == begin && staying == count * lanes;
        for (std::size_t place = columns.begin; place < columns.end && staying > 0 && !is_in_place; ++place) {
            // The times of death come last, since all the others go by them.
            const int column = (static_cast<int>(place) + Layout::death_tick + 1) % pool.columns();
            const std::uint32_t* from = pool.words(column) + begin;
            std::uint32_t* to = pool.words(column) + kept;
            if (staying == count * lanes) {
                std::memmove(to, from, staying * sizeof(std::uint32_t));
                continue;
            }
            for (std::size_t v = 0; v < count; ++v) store(to + places[v], compress(load(from + v * lanes), stays[v]));
        }
        kept += staying;
    }
    return kept;
}

std::size_t list_dying_in(const Pool& pool, std::int64_t tick, IndexRange range, std::uint32_t* indices) {
    const std::uint32_t* const deaths = pool.words(Layout::death_tick);
    const Word now = static_cast<std::uint32_t>(tick);
    std::size_t count = 0;
    for (std::size_t i = range.begin; i < range.end; i += lanes) {
        const Mask dies = first_lanes(range.end - i) & equal(load(deaths + i), now);
        store(indices + count, compress(counting_from(static_cast<std::uint32_t>(i)), bits_of(dies)));
        count += count_of(dies);
    }
    return count;
}

}  // namespace
}  // namespace mote::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mote::kernels {

HWY_EXPORT(sweep_columns);
HWY_EXPORT(list_dying_in);

void sweep(const Machine& machine, Pool& pool, std::int64_t tick) {
    const auto kernel = MOTE_KERNEL(sweep_columns, machine.instructions);
    const auto all = static_cast<std::size_t>(pool.columns());
    const std::size_t shared_out = machine.workers != nullptr && pool.size() > 8 * Machine::block_size ? all - 1 : 0;
    machine.for_blocks({0, shared_out}, [&](IndexRange columns) { kernel(pool, tick, columns); }, 3);
    pool.resize(kernel(pool, tick, {shared_out, all}));
}

std::size_t list_dying(InstructionSet instructions, const Pool& pool, std::int64_t tick, IndexRange range,
                       std::uint32_t* indices) {
    return MOTE_KERNEL(list_dying_in, instructions)(pool, tick, range, indices);
}

}  // namespace mote::kernels
#endif

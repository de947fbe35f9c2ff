// Closes the gaps that the dead leave in a pool.
#include <array>

#include "sim/kernels/kernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sim/kernels/sweep.cpp"
#include <hwy/foreach_target.h>

#include "sim/kernels/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mote::kernels::HWY_NAMESPACE {
namespace {

// A stretch at a time and column by column, so that only two streams of memory are in use at once.
void sweep_pool(Pool& pool, std::int64_t tick) {
    constexpr std::size_t vectors = 128;
    const Word last_to_go = static_cast<std::uint32_t>(tick - 1);
    std::array<Mask, vectors> stays;
    std::size_t kept = 0;
    for (std::size_t begin = 0; begin < pool.size(); begin += vectors * lanes) {
        const std::size_t count = std::min(vectors, Machine::blocks_in(pool.size() - begin, lanes));
        std::size_t staying = 0;
        for (std::size_t v = 0; v < count; ++v) {
            const std::size_t i = begin + v * lanes;
            stays[v] = first_lanes(pool.size() - i) & (load(pool.words(Layout::death_tick) + i) - last_to_go > 0U);
            staying += count_of(stays[v]);
        }
        const bool is_in_place = kept == begin && staying == count * lanes;
        for (int column = 0; column < pool.columns() && staying > 0 && !is_in_place; ++column) {
            const std::uint32_t* from = pool.words(column) + begin;
            std::uint32_t* to = pool.words(column) + kept;
            for (std::size_t v = 0; v < count; ++v) {
                store(to, compress(load(from + v * lanes), stays[v]));
                to += count_of(stays[v]);
            }
        }
        kept += staying;
    }
    pool.resize(kept);
}

}  // namespace
}  // namespace mote::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mote::kernels {

HWY_EXPORT(sweep_pool);

void sweep(InstructionSet instructions, Pool& pool, std::int64_t tick) {
    MOTE_KERNEL(sweep_pool, instructions)(pool, tick);
}

}  // namespace mote::kernels
#endif

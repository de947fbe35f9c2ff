#include "sim/attempts.h"

#include <algorithm>

#include "sim/machine.h"
#include "sim/random.h"
#include "sim/time.h"

namespace mote {
namespace {

std::uint32_t subtick_of(const Run& run, std::uint64_t particle) {
    // The emission that completes this particle. Counts are whole millionths, so half of one settles ties.
    const auto number = static_cast<double>(static_cast<std::int64_t>(particle));
    const double emission =
        run.per_emission == 1
            ? number
            : static_cast<double>(static_cast<std::int64_t>((number + 1 - run.carried - 0.5e-6) / run.per_emission));
    return static_cast<std::uint32_t>(std::min(run.start + run.spacing * emission + 0.5, subticks_per_tick - 1.0));
}

}  // namespace

Attempts::Attempts(std::size_t most)
    : subticks(most + most_lanes),
      seeds(most + most_lanes),
      run_indices(most + most_lanes),
      most_(most),
      order_(most),
      spare_(most + most_lanes) {}

std::uint64_t Attempts::gather(std::span<const Run> runs) {
    std::uint64_t asked = 0;
    for (const Run& run : runs) asked += run.count;
    const auto wanted = static_cast<std::size_t>(std::min<std::uint64_t>(asked, most_));
    size = 0;
    if (wanted == 0) return asked;

    // Steps through everything asked for in strides of asked / wanted, as a line is drawn on a grid.
    const std::uint64_t stride = asked / wanted;
    const std::uint64_t excess = asked % wanted;
    std::uint64_t error = 0;
    std::uint64_t particle = 0;
    std::size_t taken = 0;
    const auto take = [&](const Run& run, std::uint32_t index, std::uint64_t number) {
        subticks[taken] = subtick_of(run, number);
        seeds[taken] = static_cast<std::uint32_t>(derive_seed(run.seed, run.first_number + number));
        run_indices[taken++] = index;
    };
    for (std::uint32_t index = 0; index < runs.size(); ++index) {
        const Run run = runs[index];
        if (asked == wanted) {
            for (std::uint64_t k = 0; k < run.count; ++k) take(run, index, k);
            continue;
        }
        while (particle < run.count) {
            take(run, index, particle);
            error += excess;
            particle += stride + (error >= wanted ? 1 : 0);
            error -= error >= wanted ? wanted : 0;
        }
        particle -= run.count;
    }
    size = taken;
    if (runs.size() > 1 && !std::is_sorted(subticks.data(), subticks.data() + size)) sort_by_time();
    return asked;
}

void Attempts::sort_by_time() {
    for (std::size_t i = 0; i < size; ++i) order_[i] = std::uint64_t{subticks[i]} << 32U | i;
    std::sort(order_.data(), order_.data() + size);
    for (Buffer<std::uint32_t>* column : {&subticks, &seeds, &run_indices}) {
        for (std::size_t i = 0; i < size; ++i) spare_[i] = (*column)[order_[i] & UINT32_MAX];
        std::swap(*column, spare_);
    }
}

}  // namespace mote

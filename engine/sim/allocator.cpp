#include "sim/allocator.h"

#include <algorithm>
#include <bit>
#include <numeric>

#include "sim/kernels/kernels.h"
#include "sim/random.h"

namespace mote {
namespace {

constexpr std::uint32_t nobody = UINT32_MAX;

bool picks_slots(const EmitterProgram& program) { return program.layout.slot != Layout::absent; }

}  // namespace

// The bookkeeping that all strategies share.
class Allocator::Admission {
public:
    Admission(Pool& storage, Attempts& waiting, const Layout& layout, std::int64_t now)
        : pool(storage), attempts(waiting), tick(now), layout_(layout), first_new_(storage.size()) {}

    // Returns where the particle is stored.
    std::size_t accept(std::size_t attempt) {
        const std::size_t index = pool.size();
        pool.resize(index + 1);
        if (index == first_new_ + attempt) return index;
        for (const int column : {Layout::death_tick, Layout::subticks}) {
            pool.words(column)[index] = pool.words(column)[first_new_ + attempt];
        }
        attempts.move(attempt, index - first_new_);
        return index;
    }

    void replace(std::size_t victim, std::uint32_t subtick) {
        if (victim < first_new_ && !pool.dies_in(victim, tick)) ++replaced_survivors;
        if (victim < first_new_ && layout_.previous != Layout::absent) take_back(victim, subtick);
        pool.set_death(victim, tick, subtick);
        if (layout_.events != Layout::absent) pool.words(layout_.events)[victim] |= replaced_flag;
    }

    [[nodiscard]] bool is_alive(std::size_t index, std::uint32_t subtick) const {
        return pool.death(index, tick) > subtick;
    }

    Pool& pool;
    Attempts& attempts;
    const std::int64_t tick;
    std::size_t replaced_survivors = 0;

private:
    // A tracked particle ends the tick where it died, and this one has already flown on past that.
    void take_back(std::size_t index, std::uint32_t subtick) {
        const Time flown = std::min<Time>(pool.death(index, tick), subticks_per_tick);
        const float share = static_cast<float>(subtick) / static_cast<float>(flown);
        const glm::vec3 previous = pool.vector(layout_.previous, index);
        pool.set_vector(Layout::position, index, previous + (pool.vector(Layout::position, index) - previous) * share);
    }

    const Layout& layout_;
    const std::size_t first_new_;
};

Allocator::Allocator(const EmitterProgram& program)
    : program_(&program),
      occupants_(picks_slots(program) ? program.capacity() : 0, nobody),
      freed_(picks_slots(program) ? 0 : program.most_attempts + 1),
      first_attempts_(picks_slots(program) ? 0 : std::min<std::size_t>(program.most_attempts, subticks_per_tick) + 2) {}

std::size_t Allocator::admit(Pool& pool, Attempts& attempts, const Tick& tick, std::size_t live) {
    Admission admission(pool, attempts, program_->layout, tick.number);
    if (picks_slots(*program_)) {
        admit_to_random_slots(admission);
    } else if (live + attempts.size > program_->capacity()) {
        admit_in_order(admission, live, tick.machine.instructions);
    } else {
        pool.resize(pool.size() + attempts.size);
    }
    return admission.replaced_survivors;
}

// Each death is credited to the first attempt that can use its room, so nothing needs sorting.
void Allocator::admit_in_order(Admission& admission, std::size_t live, InstructionSet instructions) {
    Pool& pool = admission.pool;
    const std::int64_t tick = admission.tick;
    const std::span<const std::uint32_t> times(admission.attempts.subticks.data(), admission.attempts.size);
    const auto shift = static_cast<unsigned>(std::bit_width(subticks_per_tick / times.size()));
    first_attempts_.assign((subticks_per_tick >> shift) + 2U, 0);
    for (const std::uint32_t time : times) ++first_attempts_[(time >> shift) + 1];
    std::partial_sum(first_attempts_.begin(), first_attempts_.end(), first_attempts_.begin());
    const auto heir_of = [&](std::size_t index) {
        const auto death = static_cast<std::uint32_t>(pool.death(index, tick));
        const std::uint32_t* part = &first_attempts_[death >> shift];
        return static_cast<std::size_t>(std::lower_bound(times.begin() + part[0], times.begin() + part[1], death) -
                                        times.begin());
    };

    freed_.assign(times.size() + 1, 0);
    kernels::for_each_dying(instructions, pool, tick, [&](std::size_t index) { ++freed_[heir_of(index)]; });
    for (std::size_t attempt = 0; attempt < times.size(); ++attempt) {
        live -= freed_[attempt];
        if (live < program_->capacity()) {
            ++live;
        } else if (program_->settings.life.allocation == Allocation::replace_oldest) {
            while (!admission.is_alive(oldest_, times[attempt])) ++oldest_;
            if (pool.dies_in(oldest_, tick)) --freed_[heir_of(oldest_)];
            admission.replace(oldest_, times[attempt]);
        } else {
            continue;
        }
        const std::size_t index = admission.accept(attempt);
        if (pool.dies_in(index, tick)) ++freed_[std::max(heir_of(index), attempt + 1)];
    }
}

void Allocator::admit_to_random_slots(Admission& admission) {
    const bool replaces = program_->settings.life.allocation == Allocation::prefer_new;
    for (std::size_t attempt = 0; attempt < admission.attempts.size; ++attempt) {
        const std::uint32_t now = admission.attempts.subticks[attempt];
        const std::uint64_t draw = derive_seed(admission.attempts.seeds[attempt], Draw::slot) >> 32U;
        const auto slot = static_cast<std::uint32_t>(draw * occupants_.size() >> 32U);
        std::uint32_t& occupant = occupants_[slot];
        if (occupant != nobody && admission.is_alive(occupant, now)) {
            if (!replaces) continue;
            admission.replace(occupant, now);
        }
        occupant = static_cast<std::uint32_t>(admission.accept(attempt));
        admission.pool.words(program_->layout.slot)[occupant] = slot;
    }
}

void Allocator::after_sweep(const Pool& pool) {
    oldest_ = 0;
    if (!picks_slots(*program_)) return;
    std::ranges::fill(occupants_, nobody);
    for (std::uint32_t index = 0; index < pool.size(); ++index) {
        occupants_[pool.words(program_->layout.slot)[index]] = index;
    }
}

}  // namespace mote

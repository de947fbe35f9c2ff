#include "sim/allocator.h"

#include <algorithm>
#include <functional>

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
      deaths_(picks_slots(program) ? 0 : program.capacity() + program.most_attempts) {}

std::size_t Allocator::admit(Pool& pool, Attempts& attempts, std::int64_t tick, std::size_t live) {
    Admission admission(pool, attempts, program_->layout, tick);
    if (picks_slots(*program_)) {
        admit_to_random_slots(admission);
    } else if (live + attempts.size > program_->capacity()) {
        admit_in_order(admission, live);
    } else {
        pool.resize(pool.size() + attempts.size);
    }
    return admission.replaced_survivors;
}

void Allocator::admit_in_order(Admission& admission, std::size_t live) {
    Pool& pool = admission.pool;
    const std::int64_t tick = admission.tick;
    const auto entry = [&](std::size_t index) {
        return static_cast<std::uint64_t>(pool.death(index, tick)) << 32U | index;
    };
    deaths_.clear();
    for (std::size_t index = 0; index < pool.size(); ++index) {
        if (pool.dies_in(index, tick)) deaths_.push_back(entry(index));
    }
    std::ranges::make_heap(deaths_, std::greater{});

    for (std::size_t attempt = 0; attempt < admission.attempts.size; ++attempt) {
        const std::uint32_t now = admission.attempts.subticks[attempt];
        while (!deaths_.empty() && deaths_.front() >> 32U <= now) {
            // An entry that no longer matches is of a particle that was replaced first.
            if (entry(deaths_.front() & UINT32_MAX) == deaths_.front()) --live;
            std::ranges::pop_heap(deaths_, std::greater{});
            deaths_.pop_back();
        }
        if (live < program_->capacity()) {
            ++live;
        } else if (program_->settings.life.allocation == Allocation::replace_oldest) {
            while (!admission.is_alive(oldest_, now)) ++oldest_;
            admission.replace(oldest_, now);
        } else {
            continue;
        }
        const std::size_t index = admission.accept(attempt);
        if (pool.dies_in(index, tick)) {
            deaths_.push_back(entry(index));
            std::ranges::push_heap(deaths_, std::greater{});
        }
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

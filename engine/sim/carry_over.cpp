#include "sim/carry_over.h"

#include <algorithm>

#include "effect/family.h"
#include "sim/kernels/kernels.h"

namespace mote {
namespace {

bool has_same_grid(const EmitterProgram& first, const EmitterProgram& second) {
    const Links& a = first.settings.links;
    const Links& b = second.settings.links;
    return a.type == b.type && (!a.is_on() || (a.columns == b.columns && a.row_count() == b.row_count()));
}

// Copies the newest particles that fit, column by column.
class Mover {
public:
    Mover(const Pool& from, Pool& to, std::size_t count) : from_(from), to_(to), skipped_(from.size() - count) {
        to.resize(count);
    }

    // Returns false if there is such a column to fill, and none to fill it from.
    [[nodiscard]] bool copy(int source, int target, int columns) const {
        if (target == Layout::absent) return true;
        if (source == Layout::absent) return false;
        for (int k = 0; k < columns; ++k)
            std::copy_n(from_.words(source + k) + skipped_, to_.size(), to_.words(target + k));
        return true;
    }
    void copy_or(int source, int target, int columns, int substitute) const {
        if (!copy(source, target, columns)) static_cast<void>(copy(substitute, target, columns));
    }
    void copy_or_fill(int source, int target, int columns, float value) const {
        if (copy(source, target, columns)) return;
        for (int k = 0; k < columns; ++k) std::fill_n(to_.floats(target + k), to_.size(), value);
    }

private:
    const Pool& from_;
    Pool& to_;
    std::size_t skipped_;
};

void carry_columns(const Mover& mover, const EmitterProgram& old, const EmitterProgram& fresh) {
    const Layout& from = old.layout;
    const Layout& to = fresh.layout;
    mover.copy_or(0, 0, Layout().count, 0);
    for (int Layout::* place : {&Layout::previous, &Layout::origin, &Layout::home})
        mover.copy_or(from.*place, to.*place, 3, Layout::position);
    for (int Layout::* vector : {&Layout::gravitation, &Layout::steering, &Layout::normal})
        mover.copy_or_fill(from.*vector, to.*vector, 3, 0);
    for (int Layout::* number : {&Layout::height, &Layout::heading}) mover.copy_or_fill(from.*number, to.*number, 1, 0);
    mover.copy_or(from.aim, to.aim, 3, Layout::velocity);
    mover.copy_or(from.seed, to.seed, 1, Layout::id);
    mover.copy_or_fill(from.tint, to.tint, 3, 1);
    const bool has_same_ring = old.trail.stride == fresh.trail.stride && old.trail.points == fresh.trail.points;
    for (int point = 0; point < fresh.trail.points; ++point) {
        mover.copy_or(has_same_ring ? from.history + 3 * point : Layout::absent, to.history + 3 * point, 3,
                      Layout::position);
    }
    const auto& lifetime = fresh.settings.life.lifetime_ms;
    mover.copy_or_fill(from.lifetime, to.lifetime, 1, lifetime ? static_cast<float>(lifetime->base.number) : 0);
    for (const Signal& signal : fresh.signals) {
        const auto same = std::ranges::find(old.signals, signal.stream, &Signal::stream);
        mover.copy_or_fill(same != old.signals.end() ? same->column : Layout::absent, signal.column, 1,
                           std::clamp(static_cast<float>(signal.base.number), signal.min, signal.max));
    }
}

// The flows are paired in order, whatever other forces lie between.
void carry_flow_clocks(const EmitterState& old, EmitterState& fresh) {
    const auto next_flow = [](const EmitterState& emitter, std::size_t from) {
        const std::vector<Force>& forces = emitter.program->settings.forces;
        while (from < forces.size() && !std::holds_alternative<Flow>(forces[from])) ++from;
        return from;
    };
    for (std::size_t from = next_flow(old, 0), to = next_flow(fresh, 0);
         from < old.flow_clocks.size() && to < fresh.flow_clocks.size();
         from = next_flow(old, from + 1), to = next_flow(fresh, to + 1))
        fresh.flow_clocks[to] = old.flow_clocks[from];
}

}  // namespace

bool carry_over(std::span<const EmitterState> old, EmitterState& fresh, const Tick& tick) {
    const EmitterProgram& program = *fresh.program;
    const bool has_begun = tick.number >= 0;
    if (has_begun) fresh.signals.begin_tick(tick.phase, tick.machine.instructions);
    const auto match = std::ranges::find_if(old, [&](const EmitterState& emitter) {
        return key_of(emitter.program->settings) == key_of(program.settings) &&
               has_same_grid(*emitter.program, program) && emitter.program->is_local() == program.is_local();
    });
    if (match == old.end()) return !has_begun || !program.is_linked();
    fresh.burst_wanted = match->burst_wanted;
    if (!has_begun) return true;

    // The dead are left behind, so a trail ends with its particle this once.
    Pool living = match->pool;
    kernels::sweep(tick.machine, living, tick.number + 1);
    const std::size_t count = std::min(living.size(), program.capacity());
    const Mover mover(living, fresh.pool, count);
    carry_columns(mover, *match->program, program);
    if (const int slot = program.layout.slot; slot != Layout::absent) {
        const bool keeps_slots =
            match->program->capacity() == program.capacity() && mover.copy(match->program->layout.slot, slot, 1);
        for (std::uint32_t i = 0; i < count && !keeps_slots; ++i) fresh.pool.words(slot)[i] = i;
    }
    fresh.allocator.after_sweep(fresh.pool);

    fresh.signals.continue_from(match->signals);
    fresh.schedule = match->schedule;
    fresh.counts = match->counts;
    fresh.counts.live = count;
    fresh.burst_births = match->burst_births;
    fresh.turning = match->turning;
    carry_flow_clocks(*match, fresh);
    if (fresh.link_planes.size() == match->link_planes.size()) fresh.link_planes = match->link_planes;
    return true;
}

}  // namespace mote

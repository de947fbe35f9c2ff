#include "sim/simulation.h"

#include <algorithm>
#include <atomic>
#include <utility>

#include "sim/carry_over.h"
#include "sim/children.h"
#include "sim/duration.h"
#include "sim/kernels/kernels.h"
#include "sim/linked.h"
#include "sim/random.h"

namespace mote {
namespace {

constexpr std::int64_t ticks_between_sweeps = 16;
constexpr std::size_t birth_block = 1024;  // a birth is the work of many steps, so fewer are worth a thread

}  // namespace

Simulation::Simulation(std::shared_ptr<const Program> program, const Machine& machine)
    : program_(std::move(program)),
      emitters_(program_->emitters.begin(), program_->emitters.end()),
      picture_signals_(program_->picture_signals),
      gravitation_(*program_),
      flocking_(*program_),
      tick_{.machine = machine} {}

void Simulation::run_pre_tick() {
    while (is_pre_ticking()) tick();
}

void Simulation::turn_to(const glm::mat3& turn, bool jumps) {
    next_turning_ = {jumps ? turn : next_turning_.from, turn, next_turning_.is_on || turn != glm::mat3(1)};
}

bool Simulation::adopt(std::shared_ptr<const Program> program) {
    const FlushToZero flush;
    Simulation next(std::move(program), tick_.machine);
    for (EmitterState& emitter : next.emitters_) {
        if (!carry_over(emitters_, emitter, tick_)) return false;
    }
    if (ticks_run() > 0) next.picture_signals_.begin_tick(tick_.phase, tick_.machine.instructions);
    program_ = std::move(next.program_);
    emitters_ = std::move(next.emitters_);
    picture_signals_ = std::move(next.picture_signals_);
    gravitation_ = std::move(next.gravitation_);
    flocking_ = std::move(next.flocking_);
    return true;
}

void Simulation::tick(const Lap& lap) {
    const FlushToZero flush;
    if (is_pre_ticking()) position_ = destination_;
    for (EmitterState& emitter : emitters_) {
        if (position_ != tick_.to && emitter.program->is_linked()) carry_linked(emitter, position_ - tick_.to);
    }
    tick_.phase = phase_in_loop(++tick_.number, program_->loop_ticks);
    tick_.from = position_;
    tick_.to = position_ = destination_;
    if (next_turning_.is_on) {
        tick_.turning = next_turning_;
        next_turning_.from = next_turning_.to;
    }

    picture_signals_.begin_tick(tick_.phase, tick_.machine.instructions);
    for (std::size_t index = 0; index < emitters_.size(); ++index) {
        begin_tick(emitters_[index]);
        if (lap) lap(index, TickStage::upkeep);
        if (emitters_[index].program->layout.steering == Layout::absent) continue;
        flocking_.find_steering(emitters_[index], tick_);
        if (lap) lap(index, TickStage::interactions);
    }
    gravitation_.find_fields(emitters_, tick_, lap);
    for (const std::size_t index : program_->parents_first) {
        EmitterState& emitter = emitters_[index];
        if (tick_.number < emitter.program->first_tick_that_matters && tick_.emission <= 1) {
            pass_over(emitter);
            continue;
        }
        Counts& counts = emitter.counts;
        const std::size_t old_count = emitter.pool.size();
        const std::size_t live = emitter.program->is_linked() ? play_linked(emitter) : play(emitter, lap);
        if (lap) lap(index, TickStage::motion);
        record_trails(emitter);

        if (counts.live > 0 || emitter.pool.size() > old_count) {
            emitter.visible_until_tick = ticks_run() + emitter.program->trail.linger_ticks;
        }
        counts.live = live;
        counts.peak = ticks_run() <= program_->pre_tick ? live : std::max(counts.peak, live);
        if (lap) lap(index, TickStage::trails);
    }
}

void Simulation::begin_tick(EmitterState& emitter) const {
    emitter.signals.begin_tick(tick_.phase, tick_.machine.instructions);
    if (tick_.turning.is_on && !emitter.program->is_local()) emitter.turning = tick_.turning;
    const std::vector<Force>& forces = emitter.program->settings.forces;
    for (std::size_t i = 0; i < forces.size(); ++i) {
        const auto* flow = std::get_if<Flow>(&forces[i]);
        if (flow == nullptr) continue;
        FlowClock& clock = emitter.flow_clocks[i];
        if (const LoopPlan& loop = emitter.program->loop; loop.ticks > 0) {
            clock = {tick_.phase == 0 ? 0 : clock.time, loop.flow_lengths[i],
                     static_cast<double>(tick_.phase + 1) / static_cast<double>(loop.ticks)};
        }
        clock.time += emitter.signals.exact(flow->speed) / ticks_per_second;
    }
    sweep_if_due(emitter);
}

// Its births are only counted, since all would be dead by the end of the pre-tick.
void Simulation::pass_over(EmitterState& emitter) const {
    emitter.runs.clear();
    plan_own_births(emitter);
    for (const Run& run : emitter.runs) emitter.counts.born += run.count;
}

// These return how many are alive at the end of the tick.
std::size_t Simulation::play(EmitterState& emitter, const Lap& lap) const {
    const auto index = static_cast<std::size_t>(&emitter - emitters_.data());
    const std::size_t old_count = emitter.pool.size();
    emitter.pool.expect_births();
    const std::size_t survivors = move(emitter, {0, old_count}, kernels::move_freely);
    if (lap) lap(index, TickStage::motion);
    plan_births(emitter);
    const std::size_t replaced = give_birth(emitter);
    if (lap) lap(index, TickStage::births);
    return survivors - replaced + move(emitter, {old_count, emitter.pool.size()}, kernels::move_newborn_freely);
}

std::size_t Simulation::play_linked(EmitterState& emitter) const {
    plan_births(emitter);
    give_birth(emitter);
    move_linked(emitter, emitters_, tick_);
    return emitter.pool.size();
}

bool Simulation::is_finished() const {
    return std::ranges::all_of(emitters_, [&](const EmitterState& emitter) {
        if (emitter.counts.live > 0 || emitter.burst_wanted > 0 || ticks_run() < emitter.visible_until_tick)
            return false;
        if (!emitter.program->parents.empty() || !is_emitting_) return true;
        const std::optional<Time> end = end_of_emission(emitter.program->settings.life);
        return end && *end <= start_of_tick(ticks_run());
    });
}

void Simulation::sweep_if_due(EmitterState& emitter) const {
    const EmitterProgram& program = *emitter.program;
    Pool& pool = emitter.pool;
    const auto is_cramped = [&] { return pool.size() + program.most_attempts > pool.room(); };
    const bool is_due = tick_.number % ticks_between_sweeps == 0 && pool.size() > emitter.counts.live;
    if (!is_due && !is_cramped()) return;
    kernels::sweep(tick_.machine, pool, tick_.number - program.trail.linger_ticks);
    // The trails of the dead give way to the living.
    if (is_cramped()) kernels::sweep(tick_.machine, pool, tick_.number);
    emitter.allocator.after_sweep(pool);
}

std::size_t Simulation::move(EmitterState& emitter, IndexRange range, Mover if_free) const {
    if (range.size() == 0) return 0;
    const Mover kernel = emitter.program->is_tracked() ? kernels::move_tracked : if_free;
    if (tick_.machine.workers == nullptr) return kernel(emitter, tick_, range);
    std::atomic<std::size_t> survivors = 0;
    tick_.machine.for_blocks(range, [&](IndexRange block) { survivors += kernel(emitter, tick_, block); });
    return survivors;
}

void Simulation::plan_births(EmitterState& emitter) const {
    emitter.runs.clear();
    emitter.program->has_own_schedule() ? plan_own_births(emitter) : plan_children(emitter, emitters_, tick_);
    const std::size_t first_unplaced = emitter.program->has_own_schedule() ? 0 : emitter.runs.size();
    if (emitter.burst_wanted > 0 && tick_.number >= program_->pre_tick) {
        emitter.runs.push_back({.count = emitter.burst_wanted,
                                .seed = derive_seed(emitter.program->seed, Draw::host_burst),
                                .first_number = emitter.burst_births});
        emitter.burst_births += std::exchange(emitter.burst_wanted, 0);
    }
    if (emitter.program->is_local()) return;
    for (Run& run : std::span(emitter.runs).subspan(first_unplaced)) {
        run.position = tick_.from;
        run.drift = tick_.travel();
    }
}

void Simulation::plan_own_births(EmitterState& emitter) const {
    emitter.schedule.plan(*emitter.program, emitter.signals, tick_, emitter.runs);
    top_up(emitter, tick_);
    if (!is_emitting_ && !emitter.program->is_linked()) emitter.runs.clear();
}

// Returns how many particles were replaced that would have outlived the tick.
std::size_t Simulation::give_birth(EmitterState& emitter) const {
    const std::uint64_t asked = emitter.attempts.gather(emitter.runs);
    if (asked == 0) return 0;
    const std::size_t first = emitter.pool.size();
    tick_.machine.for_blocks(
        {first, first + emitter.attempts.size},
        [&](IndexRange block) { kernels::draw_lifetimes(emitter, tick_, first, block); }, birth_block);
    const std::size_t replaced = emitter.allocator.admit(emitter.pool, emitter.attempts, tick_, emitter.counts.live);
    const IndexRange admitted{first, emitter.pool.size()};
    tick_.machine.for_blocks(
        admitted, [&](IndexRange block) { kernels::give_birth(emitter, tick_, first, block); }, birth_block);
    emitter.counts.born += admitted.size();
    emitter.counts.dropped += asked - admitted.size();
    return replaced;
}

void Simulation::record_trails(EmitterState& emitter) const {
    const EmitterProgram& program = *emitter.program;
    if (!program.has_trail() || tick_.number % program.trail.stride != 0) return;
    const auto point = static_cast<int>(tick_.number / program.trail.stride % program.trail.points);
    for (int axis = 0; axis < 3; ++axis) {
        std::copy_n(emitter.pool.floats(program.layout.previous + axis), emitter.pool.size(),
                    emitter.pool.floats(program.layout.history + 3 * point + axis));
    }
}

}  // namespace mote

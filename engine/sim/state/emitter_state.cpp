#include "sim/state/emitter_state.h"

#include "compile/random.h"

namespace mote {
namespace {

// A link's seed depends on its kind and target, and not on its place in any list.
std::vector<ParentLink> seeded_links(const Program& program, const EmitterProgram& child, std::uint32_t seed) {
    std::vector<ParentLink> links;
    for (const ChildLink& link : child.parents) {
        const Event on = program.emitters[link.parent].settings.children[link.child].on;
        const std::uint64_t of_kind = derive_seed(emitter_seed(seed, child.settings), static_cast<std::uint64_t>(on));
        links.push_back({link, derive_seed(of_kind, link.twins_before)});
    }
    // Births at one instant are taken in this order, which must not follow the order of the emitters.
    std::ranges::sort(links, {}, [&](const ParentLink& link) {
        return emitter_seed(seed, program.emitters[link.parent].settings) ^ link.seed;
    });
    return links;
}

}  // namespace

EmitterState::EmitterState(const Program& whole, std::size_t index, std::uint32_t simulation_seed)
    : program(&whole.emitters[index]),
      effect_seed(derive_seed(0, simulation_seed)),
      seed(emitter_seed(simulation_seed, program->settings)),
      parents(seeded_links(whole, *program, simulation_seed)),
      pool(program->layout.count, program->room),
      signals(program->signals, seed),
      allocator(*program),
      batches(program->most_batches),
      candidates(
          program->most_candidates,
          program->has_own_schedule() ? 0 : static_cast<std::uint32_t>(program->settings.shape.divisions.value_or(0))),
      clocks(program->settings.forces.size()) {}

void EmitterState::advance_clocks(const Tick& tick) {
    if (tick.phase == 0) born_before_loop = counts.born;
    for (std::size_t index = 0; index < clocks.size(); ++index) {
        const Controller* rate = clock_rate_of(program->settings.forces[index]);
        if (rate == nullptr) continue;
        ForceClock& clock = clocks[index];
        if (const LoopPlan& loop = program->loop; loop.ticks > 0) {
            clock = {tick.phase == 0 ? 0 : clock.time, loop.clock_lengths[index],
                     static_cast<double>(tick.phase + 1) / static_cast<double>(loop.ticks)};
        }
        clock.time += signals.exact(*rate) / ticks_per_second;
    }
}

}  // namespace mote

#pragma once

#include "sim/allocator.h"
#include "sim/schedule.h"

namespace mote {

struct Counts {
    std::size_t live = 0;
    std::size_t peak = 0;  // at the ends of ticks, since the pre-tick
    std::uint64_t born = 0;
    std::uint64_t dropped = 0;
};

// How far a flow field has moved on. It accumulates, since the speed may vary.
struct FlowClock {
    double time = 0;
    double loop_length = 0;  // how far it moves in one loop, if there is one
    double loop_share = 0;
};

// Everything about one emitter that changes as it plays. A copy plays on exactly as the original would.
struct EmitterState {
    static constexpr std::size_t most_link_planes = 25;

    explicit EmitterState(const EmitterProgram& compiled)
        : program(&compiled),
          pool(compiled.layout.count, compiled.room),
          signals(compiled.signals),
          allocator(compiled),
          runs(compiled.most_runs),
          attempts(compiled.most_attempts),
          flow_clocks(compiled.settings.forces.size()),
          link_planes(most_link_planes * compiled.link_plane_size()) {}

    // One particle's value of a controller that is kept from birth.
    [[nodiscard]] double kept(const Controller& controller, std::size_t index) const {
        if (controller.signal.value < 0) return controller.base.number;
        return pool.floats(signals.signal(controller.signal.value).column)[index];
    }

    [[nodiscard]] glm::vec3 gravity() const {
        return signals.now(program->settings.physics.gravity) * glm::vec3(1, 1, program->lock_xy ? 0 : 1);
    }

    // A place or a direction that is given in the effect's axes, in the emitter's own space.
    [[nodiscard]] glm::vec3 turned(const Controller3& vector) const { return turning(signals.now(vector)); }

    const EmitterProgram* program;
    Turning turning;                 // off in local space, which turns as a whole when it is drawn
    std::uint64_t burst_wanted = 0;  // by the host, for the next tick
    std::uint64_t burst_births = 0;  // all that it has asked for
    Pool pool;
    SignalState signals;
    Schedule schedule;
    Allocator allocator;
    Counts counts;
    std::int64_t visible_until_tick = 0;  // trails outlast their particles
    Scratch<Run> runs;
    Attempts attempts;
    std::vector<FlowClock> flow_clocks;  // for each force
    std::vector<float> link_planes;
};

}  // namespace mote

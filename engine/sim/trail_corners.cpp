#include "sim/trail_corners.h"

#include <algorithm>

#include "sim/appearance/particles.h"
#include "sim/pool/sweep.h"
#include "sim/pool/tick_path.h"

namespace mote {
namespace {

glm::vec3 place_outside(const EmitterState& emitter, const Tick& tick, std::size_t index, const Waypoint& waypoint) {
    const kernels::Passage outside = kernels::leave_frame(emitter, tick, index, {waypoint.position, {}, {}});
    return outside.position + outside.drift * tick_share(static_cast<int>(waypoint.time));
}

void record_ends_of_followers(EmitterState& emitter, const Tick& tick) {
    Pool& pool = emitter.pool;
    kernels::for_each_dying(tick.machine.instructions, pool, tick.number, [&](std::size_t i) {
        const Waypoint death{pool.death(i, tick.number), pool.vector(Layout::position, i)};
        pool.set_vector(emitter.program->layout[Column::origin] + 3, i, place_outside(emitter, tick, i, death));
    });
}

}  // namespace

void record_trail_corners(EmitterState& emitter, const Tick& tick) {
    const Layout& layout = emitter.program->layout;
    if (emitter.program->has_trail() && emitter.program->attachment.follows()) record_ends_of_followers(emitter, tick);
    if (!layout.has(Column::corner_times)) return;
    const TrailRing& ring = emitter.program->trail;
    Pool& pool = emitter.pool;
    const int first_slot = static_cast<int>(tick.number / ring.stride % ring.points) * corners_in_a_segment;
    const int last_slot = first_slot + corners_in_a_segment - 1;
    const auto times = [&](int slot) { return pool.floats(layout[Column::corner_times] + slot); };
    const Time since_the_point = start_of_tick(tick.number % ring.stride);
    for (int slot = first_slot; slot <= last_slot && since_the_point == 0; ++slot)
        std::fill_n(times(slot), pool.size(), 0.0F);

    const float* const first_bounces = pool.floats(layout[Column::bounce_times]);
    for (std::size_t i = 0; i < pool.size(); ++i) {
        if (first_bounces[i] == 0) continue;
        const TickPath path(pool, layout, tick.number, i);
        for (const Waypoint& bounce : path.bounces()) {
            int slot = first_slot;
            while (slot < last_slot && times(slot)[i] != 0) ++slot;
            times(slot)[i] = static_cast<float>(since_the_point + bounce.time);
            pool.set_vector(layout[Column::corner_places] + 3 * slot, i, place_outside(emitter, tick, i, bounce));
        }
    }
}

}  // namespace mote

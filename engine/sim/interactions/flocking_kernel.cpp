// Reynolds' three rules, for a batch of birds that lie near each other in the grid.
#include "sim/interactions/flocking.h"
#include "simd/dispatch.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sim/interactions/flocking_kernel.cpp"
#include <hwy/foreach_target.h>

#include "sim/forces/force_input-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mote::kernels::HWY_NAMESPACE {
namespace {

void steer_batch(const EmitterState& emitter, const Flock& flock, std::span<const Bird> batch,
                 std::span<const BirdRun> nearby, std::span<glm::vec3> steering) {
    const SignalState& signals = emitter.signals;
    const float sight = signals.now(flock.radius);
    const float too_near = std::max(std::min(signals.now(flock.separation_radius), sight), 1e-6F);
    for (std::size_t first_bird = 0; first_bird < batch.size(); first_bird += lanes) {
        const std::size_t count = std::min(lanes, batch.size() - first_bird);
        SpilledVector places;
        SpilledVector velocities;
        for (std::size_t lane = 0; lane < count; ++lane) {
            places.set(lane, batch[first_bird + lane].position);
            velocities.set(lane, batch[first_bird + lane].velocity);
        }
        const Vector place = places.loaded();
        Float neighbours;
        Vector offsets;
        Vector headings;
        Vector crowding;
        for (const BirdRun& run : nearby) {
            const auto stands_for = static_cast<float>(run.stride);
            for (std::size_t k = 0; k < run.birds.size(); k += run.stride) {
                const Vector offset = Vector(run.birds[k].position) - place;
                const Float square = dot(offset, offset);
                const Float seen = select((square < sight * sight) & (square > 0.0F), stands_for, 0.0F);
                neighbours += seen;
                offsets += offset * seen;
                headings += Vector(run.birds[k].velocity) * seen;
                // About too_near / d, fading to nothing at too_near, and finite up close.
                crowding +=
                    offset * (seen * max(too_near * too_near - square, 0.0F) / (square + 0.01F * too_near * too_near));
            }
        }
        const Float each = 1.0F / max(neighbours, 1.0F);
        const Vector to_match = select(neighbours > 0.0F, headings * each - velocities.loaded(), Vector());
        const SpilledVector result(to_match * signals.now(flock.alignment) +
                                   offsets * (each * (signals.now(flock.cohesion) / std::max(sight, 1e-6F))) -
                                   crowding * (signals.now(flock.separation) / too_near));
        for (std::size_t lane = 0; lane < count; ++lane) steering[first_bird + lane] = result[lane];
    }
}

}  // namespace
}  // namespace mote::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mote::kernels {

HWY_EXPORT(steer_batch);

void steer_birds(InstructionSet instructions, const EmitterState& emitter, const Flock& flock,
                 std::span<const Bird> batch, std::span<const BirdRun> nearby, std::span<glm::vec3> steering) {
    MOTE_KERNEL(steer_batch, instructions)(emitter, flock, batch, nearby, steering);
}

}  // namespace mote::kernels
#endif

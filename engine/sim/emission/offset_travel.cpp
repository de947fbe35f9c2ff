#include "sim/emission/offset_travel.h"

#include <cmath>

#include "compile/sampling.h"

namespace mote {
namespace {

struct OffsetAxis {
    float value;
    float velocity;
};

// From the differences on either side. They disagree across a jump, and the smaller is then the true one.
OffsetAxis read_offset_axis(const Controller& controller, const SignalState& signals, const Tick& tick, float share) {
    constexpr float step = 0.125F;
    if (controller.signal.value < 0) return {static_cast<float>(controller.base.number), 0};
    const auto at = [&](float when) {
        // With one seed for all three readings, a fresh draw cancels out.
        return kernels::read_signal(tick.machine.instructions, signals, controller.signal.value, when, 0);
    };
    const float value = at(share);
    const float before = value - at(share - step);
    const float after = at(share + step) - value;
    const float smaller = std::abs(before) < std::abs(after) ? before : after;
    const float change = std::abs(after - before) <= std::abs(smaller) ? (before + after) / 2 : smaller;
    return {value, change * (ticks_per_second / step)};
}

}  // namespace

glm::vec3 offset_velocity(const EmitterProgram& program, const SignalState& signals, const Tick& tick,
                          const EffectRotation& rotation, float share) {
    glm::vec3 offset(0);
    glm::vec3 velocity(0);
    for (int axis = 0; axis < 3; ++axis) {
        const OffsetAxis read =
            read_offset_axis(program.settings.shape.offset[static_cast<std::size_t>(axis)], signals, tick, share);
        offset[axis] = read.value;
        velocity[axis] = read.velocity;
    }
    if (rotation.is_on)
        velocity = rotation(velocity) + (rotation.to - rotation.from) * offset * float{ticks_per_second};
    return {velocity.x, velocity.y, program.lock_xy ? 0 : velocity.z};
}

}  // namespace mote

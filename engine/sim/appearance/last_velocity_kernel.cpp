#include "sim/appearance/last_velocity.h"
#include "simd/dispatch.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sim/appearance/last_velocity_kernel.cpp"
#include <hwy/foreach_target.h>

#include "sim/appearance/interpolated_state-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mote::kernels::HWY_NAMESPACE {
namespace {

void note_block(EmitterState& emitter, const Tick& tick, IndexRange range) {
    const InterpolatedState state(emitter, tick, subticks_per_tick);
    const Triple noted = triple_of(emitter.pool, emitter.program->layout[Column::last_velocity]);
    for (std::size_t i = range.begin; i < range.end; i += lanes) {
        const Span span(emitter.pool, tick.number, i);
        noted.store(i, state.last_velocity(span.leaves() - span.birth(), i));
    }
}

}  // namespace
}  // namespace mote::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mote::kernels {

HWY_EXPORT(note_block);

void note_last_velocities(EmitterState& emitter, const Tick& tick) {
    if (!emitter.program->layout.has(Column::last_velocity)) return;
    const auto kernel = MOTE_KERNEL(note_block, tick.machine.instructions);
    tick.machine.for_blocks({0, emitter.pool.size()}, [&](IndexRange block) { kernel(emitter, tick, block); });
}

}  // namespace mote::kernels
#endif

// The full integrator, with forces and colliders. A particle moves only while it lives, so it ends the tick where it
// died.
#include "sim/motion/motion.h"
#include "simd/dispatch.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sim/motion/integrator_kernel.cpp"
#include <hwy/foreach_target.h>

#include "sim/forces/all-inl.h"
#include "sim/motion/step-inl.h"
#include "sim/state/size-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mote::kernels::HWY_NAMESPACE {
namespace {

// Works through a stretch of the pool in stages. In a short loop the processor overlaps one vector with the next,
// and the few particles that are near a collider can be met with together.
class FullIntegrator {
public:
    static constexpr std::size_t stretch = 512;

    FullIntegrator(EmitterState& emitter, const Tick& tick)
        : emitter_(emitter),
          pool_(emitter.pool),
          program_(*emitter.program),
          tick_(tick),
          obstacles_(place_obstacles(emitter, tick, placed_)),
          has_forces_(!program_.settings.forces.empty()),
          has_own_damping_(!program_.settings.physics.particle_damping.is(0)),
          is_steered_(program_.is_steered()),
          has_radius_(!program_.settings.physics.collision_radius.is(0)),
          spun_(program_.layout[Column::spun]),
          own_damping_(emitter, program_.settings.physics.particle_damping),
          damping_(emitter.signals.now(program_.settings.physics.damping)),
          for_a_tick_(damping_, seconds_in_a_tick()) {}

    // Returns how many are alive afterwards.
    std::size_t move(IndexRange range) {
        range_ = range;
        std::size_t survivors = begin_steps();
        for (std::size_t force = 0; force < program_.settings.forces.size(); ++force) {
            std::visit([&](const auto& settings) HWY_ATTR { add_force(settings, force); },
                       program_.settings.forces[force]);
        }
        const std::size_t near = fly_clear();
        for (std::size_t k = 0; k < near; k += lanes) survivors -= fly_near(Picked(near_ + k, near - k));
        if (spun_ != 0) add_time_spun();
        return survivors;
    }

private:
    // What the stages hand on, for each particle of the stretch. Vectors take three rows.
    enum Row : std::uint8_t { seconds, life, radius, acceleration, speed = acceleration + 3, added, rows = added + 3 };

    static HWY_INLINE Float seconds_in_a_tick() { return seconds_of(Float(float{subticks_per_tick})); }

    [[nodiscard]] HWY_INLINE Triple noted(Row row) { return {notes_[row], notes_[row + 1], notes_[row + 2]}; }
    [[nodiscard]] HWY_INLINE float* floats(int column) const { return pool_.floats(column) + range_.begin; }
    [[nodiscard]] HWY_INLINE std::uint32_t* words(int column) const { return pool_.words(column) + range_.begin; }

    [[nodiscard]] HWY_INLINE Triple triple(int first) const { return triple_of(pool_, first, range_.begin); }

    HWY_INLINE void store_picked(int column, const Picked& picked, const Vector& vector) const {
        for (const Float axis : {vector.x, vector.y, vector.z}) picked.store(floats(column++), axis);
    }

    // `where` is the place of a vector within the stretch, or some picked places.
    template <class Where>
    [[nodiscard]] HWY_INLINE Step step_of(const Motion& motion, const Where& where) {
        Step step;
        step.motion = motion;
        step.acceleration = has_forces_ ? noted(acceleration).at(where) : gravity_;
        step.damping = damping_;
        if (has_own_damping_) {
            const Float own = own_damping_.from(range_.begin, where);
            step.damping += Vector(own, own, own);
        }
        if (is_steered_) {
            step.steering.speed = load(notes_[speed], where);
            step.steering.added = noted(added).at(where);
        }
        if (has_radius_) step.radius = load(notes_[radius], where);
        step.seconds_left = load(notes_[seconds], where);
        return step;
    }

    // Finds for how long each flies, and all that follows from its age. Returns how many outlive the tick.
    HWY_NOINLINE std::size_t begin_steps() {
        const Layout& layout = program_.layout;
        const Ageing ageing(emitter_);
        const Course course(emitter_);
        const bool feels_age = std::ranges::any_of(program_.splines.forces, &Spline::is_on);
        std::size_t survivors = 0;
        for (std::size_t i = range_.begin, k = 0; i < range_.end; i += lanes, k += lanes) {
            const Span span(pool_, tick_.number, i);
            const Mask exists = first_lanes(range_.end - i);
            const Float subticks = select(exists, max(span.leaves() - span.enters(), 0.0F), Float());
            const Float since_birth = span.enters() + subticks * 0.5F - span.birth();
            const Float duration = seconds_of(subticks);
            store(notes_[seconds] + k, duration);
            store(notes_[life] + k, feels_age ? ageing.share(since_birth, i) : Float());
            if (has_radius_)
                store(notes_[radius] + k, collision_radius(emitter_, ageing.share(span.leaves() - span.birth(), i), i));
            survivors += count_of(exists & (span.death_tick > 0U));
            if (layout.has(Column::heading)) follow_heading(course, since_birth, subticks > 0.0F, i);
            if (is_steered_) {
                const Steering steering = course.steering(since_birth, duration, i);
                store(notes_[speed] + k, steering.speed);
                noted(added).store(k, steering.added);
            }
            if (layout.has(Column::bounce_times)) store(floats(layout[Column::bounce_times]) + k, Float());
            if (layout.has(Column::impact))
                store(words(layout[Column::events]) + k, load(words(layout[Column::events]) + k) & replaced_flag);
        }
        return survivors;
    }

    // Turns the velocity itself, so that bounces and children follow the heading.
    HWY_NOINLINE void follow_heading(const Course& course, Float since_birth, Mask flying, std::size_t index) {
        const Layout& layout = program_.layout;
        const Float before = load(pool_.floats(layout[Column::heading]) + index);
        const Float now = select(flying, course.heading(since_birth, index), before);
        store(pool_.floats(layout[Column::heading]) + index, now);
        for (const int column : {Layout::velocity, layout[Column::aim]}) {
            if (column == 0) continue;
            const Vector vector = load_vector(pool_, column, index);
            store_vector(pool_, column, index, select(flying, course.turned(vector, now - before), vector));
        }
    }

    template <class Settings>
    HWY_NOINLINE void add_force(const Settings& settings, std::size_t force) {
        const auto& ready = prepared(settings, emitter_, force);
        const Spline& over_life = program_.splines.forces[force];
        for (std::size_t i = range_.begin, k = 0; i < range_.end; i += lanes, k += lanes) {
            ForceInput input(emitter_, tick_, i, load(notes_[seconds] + k),
                             force == 0 ? gravity_ : noted(acceleration).at(k));
            feel(ready, over_life, load(notes_[life] + k), input);
            noted(acceleration).store(k, input.acceleration);
        }
    }

    // Moves those that can meet no collider, and lists the rest. Returns how many those are.
    HWY_NOINLINE std::size_t fly_clear() {
        const Triple previous = triple(program_.layout[Column::previous]);
        const Triple position = triple(Layout::position);
        const Triple velocity = triple(Layout::velocity);
        std::size_t near_count = 0;
        for (std::size_t k = 0, size = range_.size(); k < size; k += lanes) {
            const Step step = step_of({position.at(k), velocity.at(k)}, k);
            const Motion& start = step.motion;
            const Mask flying = step.seconds_left > 0.0F;
            const bool is_uniform = !has_own_damping_ && !any(flying & (step.seconds_left < seconds_in_a_tick()));
            const Motion end = is_uniform ? step.flown(for_a_tick_) : step.flown({step.damping, step.seconds_left});
            const Mask near = flying & may_meet(obstacles_, start.position, end.position, step.radius);
            const unsigned near_bits = bits_of(near);
            store(near_ + near_count, compress(counting_from(static_cast<std::uint32_t>(k)), near_bits));
            near_count += hwy::PopCount(near_bits);
            if (spun_ != 0)
                store(floats(spun_ + 1) + k, select(step.lay_still(start, end, step.seconds_left), 0.0F, 1.0F));
            previous.store(k, start.position);
            position.store(k, select(flying & !near, end.position, start.position));
            velocity.store(k, select(flying & !near, end.velocity, start.velocity));
        }
        return near_count;
    }

    // Returns how many it killed that would have outlived the tick.
    HWY_NOINLINE std::size_t fly_near(const Picked& picked) {
        const Motion start{triple(Layout::position).at(picked), triple(Layout::velocity).at(picked)};
        Step step = step_of(start, picked);
        step.fly_among(obstacles_, picked.lanes_in_use());
        if (spun_ != 0)
            picked.store(floats(spun_ + 1),
                         select(step.lay_still(start, step.motion, load(notes_[seconds], picked)), 0.0F, 1.0F));
        const auto store_motion = [&](int column, const Motion& motion) HWY_ATTR {
            store_picked(column, picked, motion.position);
            store_picked(column + 3, picked, motion.velocity);
        };
        static_assert(Layout::velocity == Layout::position + 3);
        store_motion(Layout::position, step.motion);

        const Layout& layout = program_.layout;
        const bool notes_impact = layout.has(Column::impact) && any(step.collided);
        if (!notes_impact && !any(step.killed | (step.bounce_count > 0.0F))) return 0;
        const auto now = static_cast<std::uint32_t>(tick_.number);
        const Span span(load(words(Layout::birth_tick), picked) - now, load(words(Layout::death_tick), picked) - now,
                        load(words(Layout::subticks), picked));
        const auto subtick_before_end = [&](Float left) HWY_ATTR {
            return to_word(
                clamp(round(span.leaves() - left * float{subticks_per_second}), span.enters(), span.leaves()));
        };
        for (int k = 0; k < bounces_in_a_tick && any(step.bounce_count >= static_cast<float>(k)) &&
                        layout.has(Column::bounce_times);
             ++k) {
            const Step::Bounce& bounce = step.bounces[k];
            const Mask has_it = step.bounce_count > static_cast<float>(k);
            picked.store(floats(layout[Column::bounce_times] + k),
                         select(has_it, max(to_float(subtick_before_end(bounce.seconds_left)), 1.0F), 0.0F));
            if (any(has_it)) store_picked(layout[Column::bounce_places] + 3 * k, picked, bounce.place);
        }
        if (notes_impact) {
            const Word impact = subtick_before_end(step.impact_seconds_left) | collided_flag;
            picked.store(words(layout[Column::events]),
                         load(words(layout[Column::events]), picked) | select(step.collided, impact, 0U));
            store_motion(layout[Column::impact], step.impact);
            if (layout.has(Column::impact_normal))
                store_picked(layout[Column::impact_normal], picked, step.impact_normal);
        }
        const Word subticks = (span.subticks & low_half) | shift_left<16>(subtick_before_end(step.seconds_left));
        picked.store(words(Layout::death_tick), select(step.killed, 0U, span.death_tick) + now);
        picked.store(words(Layout::subticks), select(step.killed, subticks, span.subticks));
        return count_of(step.killed & (span.death_tick > 0U));
    }

    HWY_NOINLINE void add_time_spun() {
        for (std::size_t i = range_.begin, k = 0; i < range_.end; i += lanes, k += lanes) {
            const Span span(pool_, tick_.number, i);
            const Float flown = max(span.leaves() - span.enters(), 0.0F);
            store(floats(spun_) + k, load(floats(spun_) + k) + flown * load(floats(spun_ + 1) + k));
        }
    }

    EmitterState& emitter_;
    Pool& pool_;
    const EmitterProgram& program_;
    const Tick& tick_;
    Obstacles placed_;
    std::span<const Obstacle> obstacles_;
    bool has_forces_;
    bool has_own_damping_;
    bool is_steered_;
    bool has_radius_;
    int spun_;
    ParticleAttribute own_damping_;
    Vector gravity_ = emitter_.gravity();
    Vector damping_;
    Flight for_a_tick_;
    IndexRange range_;
    alignas(64) float notes_[rows][stretch];
    std::uint32_t near_[stretch + lanes];
};

std::size_t integrate_block(EmitterState& emitter, const Tick& tick, IndexRange range) {
    FullIntegrator motion(emitter, tick);
    std::size_t survivors = 0;
    for (std::size_t begin = range.begin; begin < range.end; begin += FullIntegrator::stretch)
        survivors += motion.move({begin, std::min(begin + FullIntegrator::stretch, range.end)});
    return survivors;
}

}  // namespace
}  // namespace mote::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mote::kernels {

HWY_EXPORT(integrate_block);

std::size_t integrate(EmitterState& emitter, const Tick& tick, IndexRange range) {
    return MOTE_KERNEL(integrate_block, tick.machine.instructions)(emitter, tick, range);
}

}  // namespace mote::kernels
#endif

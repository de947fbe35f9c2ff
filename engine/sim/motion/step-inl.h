// One step of a particle whose path is more than free flight: curves steer it and colliders turn it.
#if defined(MOTE_SIM_MOTION_STEP_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef MOTE_SIM_MOTION_STEP_INL_H
#undef MOTE_SIM_MOTION_STEP_INL_H
#else
#define MOTE_SIM_MOTION_STEP_INL_H
#endif

#include "sim/motion/colliders-inl.h"
#include "sim/motion/course-inl.h"
#include "sim/motion/flight-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mote::kernels::HWY_NAMESPACE {

class Step {
public:
    HWY_INLINE Step() {}

    Motion motion;
    Vector acceleration;
    Vector damping;
    Steering steering;
    Float radius;
    Float seconds_left;

    // The first real impact of the step, if `collided`.
    Mask collided = everywhere(false);
    Float impact_seconds_left;
    Motion impact;
    Vector impact_normal;
    Mask killed = everywhere(false);

    // Where its path has a corner. Each lane has the first `bounce_count` of these.
    struct Bounce {
        HWY_INLINE Bounce() {}
        Float seconds_left;
        Vector place;
    };
    Bounce bounces[bounces_in_a_tick];
    Float bounce_count;

    [[nodiscard]] HWY_INLINE Motion flown(const Flight& flight) const {
        const Vector displacement = flight.displacement(motion.velocity, acceleration) * steering.speed;
        return {motion.position + (displacement + steering.added * seconds_left),
                flight.final_velocity(motion.velocity, acceleration)};
    }

    // A lane that is still bouncing after the last pass stays at its last contact, and so never ends inside anything.
    HWY_INLINE void fly_among(std::span<const Obstacle> obstacles, Mask flying) {
        constexpr int passes = bounces_in_a_tick;
        for (int pass = 1; pass <= passes && any(flying); ++pass)
            flying = fly_to_contact(obstacles, flying, pass == passes);
    }

    // Whether it lay still through a step of `seconds`, in the air or on what it rests on. The top of a flight is no
    // rest.
    [[nodiscard]] HWY_INLINE Mask lay_still(const Motion& start, const Motion& end, Float seconds) const {
        constexpr float crawl = 0.01F;  // units a second
        const Vector moved = end.position - start.position - rest_travel_ * (seconds * float{ticks_per_second});
        const Vector slid = moved - rest_normal_ * dot(moved, rest_normal_);
        return (length(slid) <= seconds * crawl + largest(abs(end.position)) * 1e-6F) &
               ((resting_on_ >= 0.0F) | (length(end.velocity - start.velocity) <= crawl));
    }

private:
    // Returns the lanes that have bounced.
    HWY_INLINE Mask fly_to_contact(std::span<const Obstacle> obstacles, Mask flying, bool is_last) {
        const Float ticks = seconds_left * float{ticks_per_second};
        Motion end = flown({damping, seconds_left});
        const Float sunk = dot(end.position - motion.position - rest_travel_ * ticks, rest_normal_);
        end.position = end.position - rest_normal_ * min(sunk, 0.0F);

        const Contact contact = first_contact(obstacles, motion.position, end.position, ticks, resting_on_, radius);
        const Mask hit = flying & contact.found;
        set_motion(flying & !hit, end);
        if (any(hit)) meet(contact, hit, is_last);
        return hit & !killed;
    }

    HWY_INLINE void set_motion(Mask where, const Motion& value) {
        motion = {select(where, value.position, motion.position), select(where, value.velocity, motion.velocity)};
    }

    HWY_INLINE void meet(const Contact& contact, Mask hit, bool is_last) {
        const Float elapsed = select(hit, seconds_left * contact.share, 0.0F);
        seconds_left = seconds_left - elapsed;
        const Vector& normal = contact.normal;
        const Vector surface_velocity = contact.travel * float{ticks_per_second};
        const Vector arriving = Flight(damping, elapsed).final_velocity(motion.velocity, acceleration);
        const Vector relative = arriving - surface_velocity;
        const Float closing = -dot(relative, normal);

        // A bounce that gravity would undo within a tick comes to rest.
        const Float weight = max(-dot(acceleration, normal), 0.0F);
        const Float slowest = weight * tick_seconds;
        const Float rebound = select(closing > 0.0F, closing * contact.restitution, -closing);
        const Mask rests = hit & ((rebound <= slowest) | (contact.was_touching & (closing <= 0.0F)));
        const Float leaving = select(rebound <= slowest, 0.0F, rebound);

        // Coulomb friction: the loss along the surface is in proportion to the push from it.
        const Vector along = relative + normal * closing;
        const Vector sliding = slowed(along, contact.friction * max(closing + leaving, 0.0F));
        const Vector departing = surface_velocity + sliding + normal * leaving;
        const Vector place = contact.point - surface_velocity * (is_last ? Float() : seconds_left);
        const Mask dies = hit & contact.kills;
        set_motion(hit, {place, select(dies, arriving, departing)});

        const Float steered_closing = -dot(steering.applied_to(arriving) - surface_velocity, normal);
        const Mask is_impact = select(contact.was_touching, closing, steered_closing) > slowest + 1e-4F;
        const Mask is_first = (dies | (hit & is_impact)) & !collided;
        collided = collided | is_first;
        killed = killed | dies;
        impact_seconds_left = select(is_first, seconds_left, impact_seconds_left);
        impact = {select(is_first, motion.position, impact.position),
                  select(is_first, motion.velocity, impact.velocity)};
        impact_normal = select(is_first, normal, impact_normal);
        note_bounce(hit & !dies & (is_impact | (elapsed > 0.0F)));
        if (any(rests)) come_to_rest(contact, rests, sliding, weight);
    }

    HWY_INLINE void note_bounce(Mask bounced) {
        for (int k = 0; k < bounces_in_a_tick && any(bounced); ++k) {
            const Mask is_next = bounced & equal(bounce_count, static_cast<float>(k));
            bounces[k].seconds_left = select(is_next, seconds_left, bounces[k].seconds_left);
            bounces[k].place = select(is_next, motion.position, bounces[k].place);
            bounce_count += select(is_next, 1.0F, 0.0F);
            bounced = bounced & !is_next;
        }
    }

    // For the rest of the step the surface bears the weight, and friction acts all the while.
    HWY_INLINE void come_to_rest(const Contact& contact, Mask rests, const Vector& sliding, Float weight) {
        const Vector downhill = acceleration + contact.normal * weight;
        const Float seconds = max(seconds_left, 1e-9F);
        const Vector finally = slowed(sliding + downhill * seconds, contact.friction * weight * seconds);
        acceleration = select(rests, (finally - sliding) * (1.0F / seconds), acceleration);
        // Added velocity would drag it along whatever the friction, so friction takes a share of that too.
        steering.added = select(rests, steering.added * max(1.0F - contact.friction, 0.0F), steering.added);
        resting_on_ = select(rests, contact.obstacle, resting_on_);
        rest_normal_ = select(rests, contact.normal, rest_normal_);
        rest_travel_ = select(rests, contact.travel, rest_travel_);
    }

    Float resting_on_ = -1.0F;
    Vector rest_normal_;
    Vector rest_travel_;
};

}  // namespace mote::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

// Sweeping the straight line of a step against planes, spheres and boxes.
#if defined(MOTE_SIM_MOTION_COLLIDERS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef MOTE_SIM_MOTION_COLLIDERS_INL_H
#undef MOTE_SIM_MOTION_COLLIDERS_INL_H
#else
#define MOTE_SIM_MOTION_COLLIDERS_INL_H
#endif

#include <array>
#include <glm/geometric.hpp>

#include "sim/state/emitter_state.h"
#include "simd/maths-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mote::kernels::HWY_NAMESPACE {

// A collider as it stands at the end of this tick, in the emitter's space.
struct Obstacle {
    ColliderType type;
    glm::vec3 point;
    glm::vec3 travel;               // how far it moved in this tick
    std::array<glm::vec3, 3> axes;  // of a box; a plane's normal is the first
    glm::vec3 half_size;            // a sphere's radius is the first
    float swell;                    // how far its surface may have advanced by growing
    float swing;                    // and by turning, for each unit from its point
    float reach;                    // of a sphere or a box, from its point
    float slack;                    // covers its travel, and the rounding of its coordinates
    bool kills;
    float restitution;
    float friction;
};

// What is left of a vector in the plane of the effect, if that is locked.
HWY_INLINE glm::vec3 in_plane(glm::vec3 vector, const EmitterState& emitter) {
    return {vector.x, vector.y, emitter.program->lock_xy ? 0 : vector.z};
}

// Since the tick before, by its own controllers and by the turning of the effect.
inline glm::vec3 change_of(const Controller3& vector, const EmitterState& emitter) {
    const glm::vec3 change = emitter.signals.change(vector);
    if (!emitter.rotation.is_on) return change;
    return emitter.turned(vector) - emitter.rotation.from * (emitter.signals.now(vector) - change);
}

inline Obstacle place_point(ColliderType type, const Controller3& point, const EmitterState& emitter,
                            const Tick& tick) {
    const float in_world = emitter.program->is_local() ? 0 : 1;
    Obstacle obstacle{};
    obstacle.type = type;
    obstacle.point = in_plane(emitter.turned(point), emitter) + tick.to * in_world;
    obstacle.travel = in_plane(change_of(point, emitter), emitter) + tick.travel() * in_world;
    return obstacle;
}

inline Obstacle place_obstacle(const Collider& collider, const EmitterState& emitter, const Tick& tick) {
    const SignalState& signals = emitter.signals;
    Obstacle obstacle = place_point(collider.type, collider.point, emitter, tick);
    obstacle.kills = collider.response == Response::kill;
    obstacle.restitution = signals.now(collider.restitution);
    obstacle.friction = signals.now(collider.friction);
    switch (collider.type) {
        case ColliderType::plane: {
            const glm::vec3 normal = in_plane(emitter.turned(collider.normal), emitter);
            const glm::vec3 before = normal - in_plane(change_of(collider.normal, emitter), emitter);
            obstacle.axes[0] = first(normalized(normal, {}));
            obstacle.swing = glm::length(obstacle.axes[0] - first(normalized(before, {})));
            break;
        }
        case ColliderType::sphere:
            obstacle.half_size.x = obstacle.reach = signals.now(collider.radius);
            obstacle.swell = std::max(0.0F, signals.change(collider.radius));
            break;
        case ColliderType::box: {
            const Rotation turn(signals.now(collider.rotation), emitter.program->lock_xy);
            obstacle.axes = {first(turn(glm::vec3(1, 0, 0))), first(turn(glm::vec3(0, 1, 0))),
                             first(turn(glm::vec3(0, 0, 1)))};
            obstacle.half_size = signals.now(collider.size) * 0.5F;
            obstacle.reach = glm::length(in_plane(obstacle.half_size, emitter));
            if (emitter.program->lock_xy) obstacle.half_size.z = static_cast<float>(quantities::huge);
            obstacle.swell = glm::length(signals.change(collider.size)) * 0.5F;
            obstacle.swing = 2 * glm::length(signals.change(collider.rotation));
            for (glm::vec3& axis : obstacle.axes) {
                if (!emitter.rotation.is_on) break;
                obstacle.swing += glm::length((emitter.rotation.to - emitter.rotation.from) * axis);
                axis = emitter.rotation(axis);
            }
            break;
        }
    }
    return obstacle;
}

// An attractor that absorbs is a sphere that kills, even what is already inside.
inline Obstacle place_absorber(const Attractor& attractor, const EmitterState& emitter, const Tick& tick) {
    Obstacle sphere = place_point(ColliderType::sphere, attractor.position, emitter, tick);
    sphere.half_size.x = sphere.reach = sphere.swell = emitter.signals.now(attractor.absorb_radius);
    sphere.kills = true;
    return sphere;
}

using Obstacles = std::array<Obstacle, 2 * limits::list_items>;

inline std::span<Obstacle> place_obstacles(const EmitterState& emitter, const Tick& tick, Obstacles& room) {
    const Emitter& settings = emitter.program->settings;
    std::size_t count = 0;
    for (const Collider& collider : settings.colliders) room[count++] = place_obstacle(collider, emitter, tick);
    for (const Force& force : settings.forces) {
        const auto* attractor = std::get_if<Attractor>(&force);
        if (attractor != nullptr && !attractor->absorb_radius.is(0))
            room[count++] = place_absorber(*attractor, emitter, tick);
    }
    const auto span_of = [](glm::vec3 v) { return std::abs(v.x) + std::abs(v.y) + std::abs(v.z); };
    const std::span<Obstacle> placed(room.data(), count);
    for (Obstacle& obstacle : placed)
        obstacle.slack = (2 * span_of(obstacle.point) + obstacle.reach + 10) * 1e-4F + span_of(obstacle.travel);
    return placed;
}

// What is left of a motion along a surface after friction has taken `loss` from its length.
HWY_INLINE Vector slowed(const Vector& motion, Float loss) {
    return motion * max(1.0F - loss / max(length(motion), 1e-12F), 0.0F);
}

// One obstacle, grown by the radius of each particle, whose place is given relative to the obstacle's point.
class Solid {
public:
    struct Surface {
        Float distance;  // negative inside
        Vector normal;
    };

    HWY_INLINE Solid(const Obstacle& obstacle, Float skin, Float radius = {})
        : obstacle_(obstacle), skin_(skin), radius_(radius) {}

    [[nodiscard]] HWY_INLINE Surface nearest(const Vector& place) const {
        if (obstacle_.type == ColliderType::plane) return {dot(place, obstacle_.axes[0]) - radius_, obstacle_.axes[0]};
        if (obstacle_.type == ColliderType::sphere) {
            return {length(place) - sphere_radius(), normalized(place, glm::vec3(0, 1, 0))};
        }
        const Vector local = in_box_axes(place);
        const Vector outside = abs(local) - box_half_size();
        const Float distance = largest(outside);
        const Vector normal = select(equal(outside.x, distance), Vector(obstacle_.axes[0]) * sign(local.x),
                                     select(equal(outside.y, distance), Vector(obstacle_.axes[1]) * sign(local.y),
                                            Vector(obstacle_.axes[2]) * sign(local.z)));
        return {distance, normal};
    }

    // The share of `step` after which a particle from outside enters. It is above 1 for a miss.
    [[nodiscard]] HWY_INLINE Float entry(const Vector& start, const Vector& step) const {
        if (obstacle_.type == ColliderType::plane) {
            return (dot(start, obstacle_.axes[0]) - radius_) / max(-dot(step, obstacle_.axes[0]), tiny);
        }
        if (obstacle_.type == ColliderType::sphere) {
            // From the point of closest approach, which stays precise for long steps.
            const Float squared = max(dot(step, step), tiny);
            const Float closest = -dot(start, step) / squared;
            const Vector gap = start + step * closest;
            const Float inside = sphere_radius() * sphere_radius() - dot(gap, gap);
            const Float half_chord = sqrt(max(inside, 0.0F)) / sqrt(squared);
            return select((inside > 0.0F) & (closest > 0.0F), max(closest - half_chord, 0.0F), miss);
        }
        const Vector from = in_box_axes(start);
        const Vector by = in_box_axes(step);
        const Vector half = box_half_size();
        Float enters = 0.0F;
        Float leaves = miss;
        cross_slab(from.x, by.x, half.x, enters, leaves);
        cross_slab(from.y, by.y, half.y, enters, leaves);
        cross_slab(from.z, by.z, half.z, enters, leaves);
        return select(enters < leaves, enters, miss);
    }

private:
    static constexpr float miss = 2;
    static constexpr float tiny = 1e-20F;

    [[nodiscard]] HWY_INLINE Vector in_box_axes(const Vector& v) const {
        return {dot(v, obstacle_.axes[0]), dot(v, obstacle_.axes[1]), dot(v, obstacle_.axes[2])};
    }

    [[nodiscard]] HWY_INLINE Float sphere_radius() const { return obstacle_.half_size.x + radius_; }

    // A box of no thickness is given a little, so that its two sides can be told apart.
    [[nodiscard]] HWY_INLINE Vector box_half_size() const {
        const Float least = skin_ * 4.0F;
        return {max(obstacle_.half_size.x + radius_, least), max(obstacle_.half_size.y + radius_, least),
                max(obstacle_.half_size.z + radius_, least)};
    }

    static HWY_INLINE void cross_slab(Float from, Float by, Float half, Float& enters, Float& leaves) {
        const Float ahead = -from * sign(by);
        const Float speed = max(abs(by), tiny);
        enters = max(enters, (ahead - half) / speed);
        leaves = min(leaves, (ahead + half) / speed);
    }

    const Obstacle& obstacle_;
    Float skin_;
    Float radius_;
};

// The first obstacle that each lane meets.
struct Contact {
    HWY_INLINE Contact() {}
    Mask found = everywhere(false);
    Mask was_touching = everywhere(false);
    Mask kills = everywhere(false);
    Float share = 1.0F;  // of the step
    Float obstacle;      // its index
    Vector point;        // on the surface as that stands at the end of the tick
    Vector normal;
    Vector travel;
    Float restitution;
    Float friction;
};

// A quick test that passes over the steps which are well clear of everything.
HWY_INLINE Mask may_meet(std::span<const Obstacle> obstacles, const Vector& from, const Vector& to, Float radius) {
    Mask near = everywhere(false);
    const Float girth = radius * 1.75F;  // the corner of a box grows by the root of 3
    for (const Obstacle& obstacle : obstacles) {
        const Vector start = from - obstacle.point;
        const Vector end = to - obstacle.point;
        const Float margin = (largest(abs(start)) + largest(abs(end))) * 1e-4F + obstacle.slack + girth;
        near = near | (obstacle.type == ColliderType::plane
                           ? min(dot(start, obstacle.axes[0]), dot(end, obstacle.axes[0])) < margin
                           : length(end) - length(end - start) < margin + obstacle.reach);
    }
    return near;
}

// The step lasts `ticks`, and is swept relative to each obstacle so that moving ones miss nothing.
// Each lane passes over the obstacle that it is `resting_on`.
HWY_INLINE Contact first_contact(std::span<const Obstacle> obstacles, const Vector& from, const Vector& to, Float ticks,
                                 Float resting_on, Float radius) {
    Contact contact;
    // Within this of a surface a particle counts as on it. It grows with the rounding of coordinates.
    const Float skin = 1e-5F + largest(abs(from)) * 1e-6F;
    for (std::size_t index = 0; index < obstacles.size(); ++index) {
        const Obstacle& obstacle = obstacles[index];
        const Float own_skin = skin + largest(abs(Vector(obstacle.point))) * 1e-6F + obstacle.half_size.x * 1e-6F;
        const Solid solid(obstacle, own_skin, radius);
        const Vector start = from + Vector(obstacle.travel) * ticks - obstacle.point;
        const Vector step = to - obstacle.point - start;
        const Float clearance = solid.nearest(start).distance;
        const Mask touching = clearance <= own_skin;
        const Float share = select(touching, 0.0F, solid.entry(start, step));
        // A particle is outside for as long as its centre is, so one that is born or grows against a surface is pushed
        // clear.
        Float overtaken = own_skin + obstacle.swell + radius;
        if (obstacle.swing > 0) overtaken += length(start) * obstacle.swing;
        Mask hit = (clearance >= -overtaken) & (share <= contact.share) & !equal(resting_on, static_cast<float>(index));
        if (!any(hit)) continue;

        const Vector reached = start + step * min(share, 1.0F);
        const Solid::Surface surface = solid.nearest(reached);
        const Mask is_inside = clearance < -(obstacle.kills ? own_skin + radius : own_skin);
        hit = hit & ((dot(step, surface.normal) < 0.0F) | is_inside);
        contact.found = contact.found | hit;
        contact.was_touching = (contact.was_touching & !hit) | (touching & hit);
        contact.kills = (contact.kills & !hit) | (everywhere(obstacle.kills) & hit);
        contact.share = select(hit, share, contact.share);
        contact.obstacle = select(hit, static_cast<float>(index), contact.obstacle);
        contact.point = select(hit, reached - surface.normal * surface.distance + obstacle.point, contact.point);
        contact.normal = select(hit, surface.normal, contact.normal);
        contact.travel = select(hit, obstacle.travel, contact.travel);
        contact.restitution = select(hit, obstacle.restitution, contact.restitution);
        contact.friction = select(hit, obstacle.friction, contact.friction);
    }
    return contact;
}

}  // namespace mote::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

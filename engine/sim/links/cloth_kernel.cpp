// Ropes and cloth, by extended position-based dynamics (XPBD) with one round in each substep.
#include "sim/links/solvers.h"
#include "simd/dispatch.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sim/links/cloth_kernel.cpp"
#include <hwy/foreach_target.h>

#include "sim/links/grid_solver-inl.h"
#include "sim/state/size-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mote::kernels::HWY_NAMESPACE {
namespace {

// Links from each particle to the one so many columns and rows on.
struct LinkSet {
    int columns;
    int rows;
    float compliance;
};

class Cloth {
public:
    Cloth(EmitterState& emitter, const Tick& tick)
        : grid_(emitter, tick),
          lattice_(grid_.lattice),
          places_(grid_.places),
          accelerations_(emitter, 3),
          velocities_(emitter, 6),
          predicted_(emitter, 9),
          before_(emitter, 12),
          pulls_(emitter, 15),
          anchors_(emitter, 18),
          tethers_(emitter, 21),
          mobility_(emitter, 22),
          columns_(emitter, 23),
          rows_(emitter, 24),
          stretch_(1 + emitter.signals.now(grid_.links.slack)),
          elasticity_(emitter.signals.now(grid_.links.elasticity)) {}

    void solve() {
        prepare();
        const float stiffness = grid_.emitter.signals.now(grid_.links.stiffness);
        const float stretching = elasticity_ * elasticity_ * 1e-3F;
        const float shearing = stretching + 2e-5F;
        const float bending = stretching + 1e-4F * (1 - stiffness) / std::max(stiffness * stiffness, 1e-9F);
        const LinkSet sets[] = {{2, 0, bending},   {0, 2, bending},    {1, 1, shearing},
                                {-1, 1, shearing}, {1, 0, stretching}, {0, 1, stretching}};
        for (int step = 0; step < substeps; ++step) {
            const float ticks_left = static_cast<float>(substeps - 1 - step) / substeps;
            predict(ticks_left);
            for (const LinkSet& set : sets) {
                if (set.rows > 0 && lattice_.rows == 1) continue;
                for (const float half : {0.0F, 1.0F}) relax(set, half);
            }
            settle(ticks_left);
        }
        for (std::size_t i = 0; i < grid_.size; i += lanes)
            store_vector(grid_.emitter.pool, Layout::velocity, i, velocities_(i));
        grid_.finish();
    }

private:
    void prepare() {
        const Pool& pool = grid_.emitter.pool;
        const Pins pins = grid_.links.pins;
        for (std::size_t i = 0; i < grid_.size; i += lanes) {
            const Vector velocity = load_vector(pool, Layout::velocity, i);
            const Vector acceleration = grid_.begin(i) + push_of_air(i, velocity);
            accelerations_.set(i, grid_.emitter.program->lock_xy ? flattened(acceleration) : acceleration);
            places_.set(i, load_vector(pool, Layout::position, i) - grid_.origin);
            velocities_.set(i, velocity);

            const Float column = lattice_.column_of(i);
            const Float row = lattice_.row_of(i);
            const Float nearer_side = select(column * 2.0F < lattice_.columns, 0.0F, lattice_.columns - 1);
            const Float nearer_end = select(row * 2.0F < lattice_.rows, 0.0F, lattice_.rows - 1);
            const Float pin_column = pins == Pins::left ? Float() : pins == Pins::top ? column : nearer_side;
            const Float pin_row = pins == Pins::left || pins == Pins::both_sides ? row
                                  : pins == Pins::corners                        ? nearer_end
                                                                                 : Float();
            const Vector anchor = lattice_.point(pin_column, pin_row);
            const Mask is_pinned = everywhere(pins != Pins::none) & equal(column, pin_column) & equal(row, pin_row);
            anchors_.set(i, anchor);
            tethers_.set(i, length(lattice_.point(column, row) - anchor) * (stretch_ * (1 + 3 * elasticity_)));
            mobility_.set(i, select(is_pinned | !grid_.exists(i), 0.0F, 1.0F));
            columns_.set(i, column);
            rows_.set(i, row);
        }
    }

    // Pressure across the surface grows with the square of the airspeed, and there is a little drag along it.
    [[nodiscard]] Vector push_of_air(std::size_t index, const Vector& velocity) const {
        constexpr float most = ticks_per_second / 2.0F;  // any more would overshoot within the tick
        const EmitterState& emitter = grid_.emitter;
        const Vector air = Vector(emitter.signals.now(grid_.links.wind)) - velocity;
        const Vector normal = load_vector(emitter.pool, emitter.program->layout[Column::normal], index);
        const Vector along_normal = normal * dot(air, normal);
        const Float rate = length(air) * emitter.signals.now(grid_.links.drag);
        return (lattice_.rows > 1 ? along_normal : air - along_normal) * min(rate, most) +
               air * min(rate * 0.15F, most);
    }

    void predict(float ticks_left) {
        const EmitterState& emitter = grid_.emitter;
        const Flight flight(emitter.signals.now(emitter.program->settings.physics.damping), substep_seconds);
        for (std::size_t i = 0; i < grid_.size; i += lanes) {
            // It moves at its final velocity, so that what is held still ends the substep with none.
            const Vector velocity = flight.final_velocity(velocities_(i), accelerations_(i));
            const Motion free{places_(i) + velocity * substep_seconds, velocity};
            before_.set(i, places_(i));
            predicted_.set(i, free.position);
            velocities_.set(i, free.velocity);
            places_.set(i, select(mobility_(i) > 0.0F, free.position, anchors_(i) - grid_.travel * ticks_left));
        }
    }

    // One half of a set has no two links that share a particle, so all of it can be solved at once.
    void relax(const LinkSet& set, float half) {
        const std::ptrdiff_t step = set.rows * grid_.width + set.columns;
        const glm::vec2 span(static_cast<float>(set.columns), static_cast<float>(set.rows));
        const float rest = glm::length(span * lattice_.spacing) * stretch_;
        const float give = set.compliance / (substep_seconds * substep_seconds) + 1e-9F;
        const float pairs_per_cell = 0.5F / (set.rows > 0 ? span.y : span.x);
        for (std::size_t i = 0; i < grid_.size; i += lanes) {
            const Float column = columns_(i);
            const Float row = rows_(i);
            const Mask is_in_half = fract((set.rows > 0 ? row : column) * pairs_per_cell + half * 0.5F) < 0.5F;
            const Mask is_linked = is_in_half & (column + span.x >= 0.0F) & (column + span.x < lattice_.columns) &
                                   (row + span.y < lattice_.rows);
            const Vector link = places_(i, step) - places_(i);
            const Float distance = max(length(link), 1e-12F);
            const Float share = (distance - rest) / (distance * max(mobility_(i) + mobility_(i, step) + give, 1.0F));
            pulls_.set(i, select(is_linked, link * share, Vector()));
        }
        for (std::size_t i = 0; i < grid_.size; i += lanes) {
            places_.set(i, places_(i) + (pulls_(i) - pulls_(i, -step)) * mobility_(i));
        }
    }

    void settle(float ticks_left) {
        Obstacles now;
        const std::span obstacles(now.data(), grid_.obstacles.size());
        for (std::size_t k = 0; k < obstacles.size(); ++k) {
            obstacles[k] = grid_.obstacles[k];
            obstacles[k].point -= obstacles[k].travel * ticks_left;
            obstacles[k].travel /= float{substeps};
        }
        for (std::size_t i = 0; i < grid_.size; i += lanes) {
            Vector place = places_(i);
            if (grid_.links.pins != Pins::none) {
                // Never farther from the nearest pin than the cloth is long, however heavy its load (Kim,
                // Chentanez and Müller, "Long range attachments", 2012).
                const Vector anchor = anchors_(i) - grid_.travel * ticks_left;
                place = anchor + (place - anchor) * min(tethers_(i) / max(length(place - anchor), 1e-12F), 1.0F);
            }
            if (!obstacles.empty())
                place =
                    select(mobility_(i) > 0.0F,
                           kept_outside(obstacles, before_(i), place, collision_radius(grid_.emitter, 0.0F, i)), place);
            places_.set(i, place);
            velocities_.set(i, velocities_(i) + (place - predicted_(i)) * (1 / substep_seconds));
        }
    }

    // Slides along the first surface that it meets, and stops at a second.
    static Vector kept_outside(std::span<const Obstacle> obstacles, const Vector& from, const Vector& to,
                               Float radius) {
        const Contact contact = first_contact(obstacles, from, to, 1.0F, -1.0F, radius);
        if (!any(contact.found)) return to;
        const Float depth = max(dot(contact.point - to, contact.normal), 0.0F);
        const Vector slid =
            contact.point + slowed(to + contact.normal * depth - contact.point, contact.friction * depth);
        const Contact next = first_contact(obstacles, contact.point, slid, 0.0F, contact.obstacle, radius);
        return select(contact.found, select(next.found, next.point, slid), to);
    }

    GridSolver grid_;
    const Lattice& lattice_;
    const VectorPlane& places_;
    VectorPlane accelerations_, velocities_, predicted_, before_, pulls_, anchors_;
    Plane tethers_, mobility_, columns_, rows_;
    float stretch_;
    float elasticity_;
};

void solve_cloth(EmitterState& emitter, const Tick& tick) { Cloth(emitter, tick).solve(); }

}  // namespace
}  // namespace mote::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mote::kernels {

HWY_EXPORT(solve_cloth);

void move_cloth(EmitterState& emitter, const Tick& tick) {
    MOTE_KERNEL(solve_cloth, tick.machine.instructions)(emitter, tick);
}

}  // namespace mote::kernels
#endif

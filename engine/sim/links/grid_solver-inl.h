// What the solvers of cloth and water share.
#if defined(MOTE_SIM_LINKS_GRID_SOLVER_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef MOTE_SIM_LINKS_GRID_SOLVER_INL_H
#undef MOTE_SIM_LINKS_GRID_SOLVER_INL_H
#else
#define MOTE_SIM_LINKS_GRID_SOLVER_INL_H
#endif

#include "sim/birth/lattice-inl.h"
#include "sim/forces/all-inl.h"
#include "sim/links/solvers.h"
#include "sim/motion/colliders-inl.h"
#include "sim/motion/flight-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mote::kernels::HWY_NAMESPACE {

// Many small steps converge far better than as many rounds within one (Macklin and others, "Small steps
// in physics simulation", 2019).
inline constexpr int substeps = 16;
inline constexpr float substep_seconds = tick_seconds / substeps;

// A column of working values. It has zeros around it, so that any neighbour in the grid can be loaded.
class Plane {
public:
    HWY_INLINE Plane(EmitterState& emitter, std::size_t number)
        : data_(emitter.workspace.data() + number * plane_size(*emitter.program) + plane_margin(*emitter.program)) {}

    HWY_INLINE Float operator()(std::size_t index, std::ptrdiff_t step = 0) const { return load(data_ + index + step); }
    HWY_INLINE void set(std::size_t index, Float value) const { store(data_ + index, value); }

private:
    float* data_;
};

class VectorPlane {
public:
    HWY_INLINE VectorPlane(EmitterState& emitter, std::size_t first)
        : x_(emitter, first), y_(emitter, first + 1), z_(emitter, first + 2) {}

    HWY_INLINE Vector operator()(std::size_t index, std::ptrdiff_t step = 0) const {
        return {x_(index, step), y_(index, step), z_(index, step)};
    }
    HWY_INLINE void set(std::size_t index, const Vector& value) const {
        x_.set(index, value.x);
        y_.set(index, value.y);
        z_.set(index, value.z);
    }

private:
    Plane x_, y_, z_;
};

// A solver works relative to where the effect ends the tick, since far from the origin a substep's motion
// would be lost in rounding.
struct GridSolver {
    GridSolver(EmitterState& state, const Tick& now)
        : emitter(state),
          tick(now),
          links(state.program->settings.links),
          lattice(state),
          size(state.pool.size()),
          width(links.columns),
          origin(state.program->is_local() ? glm::vec3(0) : now.to),
          travel(state.program->is_local() ? glm::vec3(0) : now.travel()),
          places(state, 0) {
        obstacles = place_obstacles(state, now, placed_);
        for (Obstacle& obstacle : obstacles) obstacle.point -= origin;
    }

    [[nodiscard]] HWY_INLINE Mask exists(std::size_t index) const { return first_lanes(size - index); }

    // Gravity and the forces. It also notes where the particles begin the tick.
    [[nodiscard]] Vector begin(std::size_t index) const {
        store_vector(emitter.pool, emitter.program->layout[Column::previous], index,
                     load_vector(emitter.pool, Layout::position, index));
        const std::vector<Force>& forces = emitter.program->settings.forces;
        ForceInput input(emitter, tick, index, tick_seconds, emitter.gravity());
        for (std::size_t force = 0; force < forces.size(); ++force) {
            const auto add = [&](const auto& settings) HWY_ATTR {
                feel(prepared(settings, emitter, force), emitter.program->splines.forces[force], 0.0F, input);
            };
            std::visit(add, forces[force]);
        }
        return input.acceleration;
    }

    // Stores `places` in the pool, with the normal of the surface or, for a rope, its direction.
    void finish() const {
        for (std::size_t i = 0; i < size; i += lanes) {
            const Float column = lattice.column_of(i);
            const Float row = lattice.row_of(i);
            const Vector here = places(i);
            const Vector across =
                select(column < lattice.columns - 1, places(i, 1), here) - select(column > 0.0F, places(i, -1), here);
            const Vector down =
                select(row < lattice.rows - 1, places(i, width), here) - select(row > 0.0F, places(i, -width), here);
            store_vector(emitter.pool, Layout::position, i, here + origin);
            store_vector(emitter.pool, emitter.program->layout[Column::normal], i,
                         normalized(lattice.rows > 1 ? cross(down, across) : across, lattice.normal));
        }
    }

    EmitterState& emitter;
    const Tick& tick;
    const Links& links;
    const Lattice lattice;
    const std::size_t size;
    const std::ptrdiff_t width;
    const glm::vec3 origin;
    const glm::vec3 travel;
    const VectorPlane places;  // planes 0 to 2
    std::span<Obstacle> obstacles;

private:
    Obstacles placed_;
};

}  // namespace mote::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

// An effect, compiled for playing. It never changes, so any number of simulations can share one.
#pragma once

#include <algorithm>
#include <glm/vec2.hpp>
#include <memory>
#include <span>

#include "effect/effect.h"
#include "sim/pool.h"
#include "sim/signals.h"
#include "sim/spline.h"

namespace mote {

// The pixels that an image shape emits from, nearest the centre first. The image is 1 wide, about the origin.
struct Stencil {
    struct Pixel {
        glm::vec2 center;
        glm::vec3 color;
    };
    std::vector<Pixel> pixels;
    float pixel_size = 0;
};

// What the simulation needs to know of one emitter's images.
struct ImageFacts {
    int frames = 1;
    std::shared_ptr<const Stencil> stencil;
};

struct ChildLink {
    std::size_t parent = 0;  // emitter
    std::size_t child = 0;   // in the parent's list of children
    std::uint64_t seed = 0;
};

// A trail remembers its particle's position at every stride-th tick, in a ring.
struct TrailRing {
    static constexpr int most_points = limits::trail_segments + 1;
    int stride = 0;
    int points = 0;
    int linger_ticks = 0;  // how long the dead are kept for their trails
};

struct Splines {
    Spline size, width, height, turned, alpha;
    ColorSpline color;
    Spline speed;
    std::array<Spline, 3> added_velocity;
    Spline trail_width, trail_alpha;
    ColorSpline trail_color;
    Spline rate, lifetime, shape_scale;  // over the emitter's duration
    Spline size_easing, rotation_easing, heading_easing;
    std::vector<Spline> forces;

    [[nodiscard]] bool steer() const { return speed.is_on() || std::ranges::any_of(added_velocity, &Spline::is_on); }
};

// What makes an emitter repeat exactly, in an effect that is compiled to loop.
struct LoopPlan {
    std::int64_t ticks = 0;            // 0 when there is no loop
    double rate_scale = 1;             // brings the steady stream to a whole number of emissions
    std::vector<double> flow_lengths;  // for each force, how far its field moves in one loop
};

// How much of the formula for a sprite an emitter needs. It is compiled once for each, so that the rest costs nothing.
enum class Detail : std::uint8_t {
    uniform,  // as plain, and all particles start and end with the same size and colour
    plain,    // size and colour go straight from start to end, and one frame faces the camera or lies in a plane
    full,
};

struct EmitterProgram {
    Emitter settings;  // less the forces that are off
    ImageFacts images;
    std::uint64_t seed = 0;
    std::uint64_t effect_seed = 0;
    bool lock_xy = false;
    Signals signals;
    Splines splines;
    Layout layout;
    TrailRing trail;
    LoopPlan loop;
    Detail detail = Detail::full;
    std::vector<ChildLink> parents;
    std::int64_t first_tick_that_matters = 0;  // nothing of those before it outlasts the pre-tick
    std::size_t most_attempts = 0;             // births that one tick examines
    std::size_t most_runs = 0;
    std::size_t room = 0;  // particles in storage, living or not

    [[nodiscard]] std::size_t capacity() const { return static_cast<std::size_t>(settings.life.capacity); }
    [[nodiscard]] bool is_local() const { return settings.shape.space == Space::local; }
    [[nodiscard]] bool has_trail() const { return trail.points > 0; }
    [[nodiscard]] bool is_linked() const { return settings.links.is_on(); }
    [[nodiscard]] bool is_steered() const { return splines.steer() || settings.physics.orbit.is_on(); }
    // Water is rippled by its parents, not born of them.
    [[nodiscard]] bool has_own_schedule() const { return parents.empty() || is_linked(); }
    // A linked solver's working columns have this much room on each side, for neighbours two rows away.
    [[nodiscard]] std::size_t link_margin() const {
        return 2 * static_cast<std::size_t>(settings.links.columns) + most_lanes;
    }
    [[nodiscard]] std::size_t link_plane_size() const { return is_linked() ? capacity() + 2 * link_margin() : 0; }
    // Whether it keeps previous positions. Otherwise a particle's past within a tick follows from its present.
    [[nodiscard]] bool is_tracked() const { return layout.previous != Layout::absent; }
};

struct Program {
    std::int64_t pre_tick = 0;
    std::int64_t loop_ticks = 0;
    Color background{};
    Path path;
    Picture picture;
    Signals picture_signals;
    std::vector<EmitterProgram> emitters;
    std::vector<std::size_t> parents_first;
};

// How many ticks before the one that is shown can still be seen in the history.
std::int64_t history_length(const Program& program);

std::uint64_t emitter_seed(const Effect& effect, const Emitter& emitter);

struct CompileOptions {
    // Random draws and flow fields then repeat this often. The effect's own periods must divide it.
    std::int64_t loop_ticks = 0;
    // Leaves room for births that a game asks for, and records events for it. No result changes.
    bool for_a_game = false;
};

// `images` has an entry for each emitter, or none at all. Throws Error if the effect is not valid.
std::shared_ptr<Program> compile(const Effect& effect, std::span<const ImageFacts> images = {},
                                 const CompileOptions& options = {});

}  // namespace mote

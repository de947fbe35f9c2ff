#include "view/framing.h"

#include <algorithm>
#include <chrono>
#include <glm/geometric.hpp>

#include "sim/player.h"

namespace mote {
namespace {

// The last time at which the emitter's own schedule does something new.
double schedule_ms(const Life& life) {
    double latest = life.cycle_ms.value_or(0);
    if (life.streams()) latest = std::max(latest, life.duration_ms.value_or(1000));
    for (const Burst& burst : life.bursts) {
        latest = std::max(latest, burst.at_ms + burst.every_ms * static_cast<double>(burst.times.value_or(2) - 1));
    }
    return life.delay_ms + latest;
}

}  // namespace

void add_visible(const DrawItem& item, std::vector<glm::vec4>& balls) {
    constexpr std::size_t most_from_an_item = 500;
    constexpr float faintest = 0.02F;
    const auto add = [&](const Footprint& footprint) {
        if (footprint.alpha <= faintest) return;
        const float radius = std::max(footprint.size.x, footprint.size.y) / 2;
        const bool is_flat =
            footprint.outline == Footprint::Outline::flat_quad ||
            (footprint.outline == Footprint::Outline::cylinder && footprint.size.y < footprint.size.x / 4);
        if (!is_flat || std::abs(footprint.normal.y) < 0.999F) {
            balls.emplace_back(footprint.center, radius);
            return;
        }
        // A ball would claim as much room below the ground as the sprite has across it.
        for (const glm::vec3 side : {glm::vec3(1, 0, 0), {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}})
            balls.emplace_back(footprint.center + side * radius * 0.8F, radius * 0.2F);
    };
    item.for_each_footprint(add, item.streams.count / most_from_an_item + 1);
}

std::optional<Time> settling_time(const Program& program, Endless endless) {
    std::vector<double> done_ms(program.emitters.size());
    double latest = 0;
    for (const std::size_t index : program.parents_first) {
        const EmitterProgram& emitter = program.emitters[index];
        const Life& life = emitter.settings.life;
        if (!life.lifetime_ms && endless == Endless::ignored && emitter.settings.children.empty()) continue;
        if (!life.lifetime_ms) return std::nullopt;
        double last_birth = emitter.parents.empty() ? schedule_ms(life) : 0;
        for (const ChildLink& link : emitter.parents) last_birth = std::max(last_birth, done_ms[link.parent]);
        done_ms[index] = last_birth + std::max(0.0, reach(*life.lifetime_ms).max);
        latest = std::max(latest, done_ms[index] + emitter.settings.trail.length_ms);
    }
    const Path& path = program.path;
    if (path.type == PathType::stroke) latest += static_cast<double>(path.points.size()) * 1000 / ticks_per_second;
    if (path.type == PathType::line || path.type == PathType::circle) latest += path.period_ms;
    return time_from_ms(std::min(latest, 1e12));
}

std::vector<glm::vec4> survey(const std::shared_ptr<const Program>& program, const Machine& machine, Time length,
                              double most_seconds) {
    constexpr std::int64_t most_looks = 120;
    const auto start = std::chrono::steady_clock::now();
    const auto has_time = [&] {
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count() < most_seconds;
    };
    const std::int64_t ticks = tick_at(length) + 1;
    Player player{Simulation(program, machine)};
    player.follow_path(true);
    DrawList draw_list;
    std::vector<glm::vec4> balls;
    const auto look = [&] {
        draw_list.build(player.simulation(), 0, {0, 0, -1});
        for (const DrawItem& item : draw_list.items()) add_visible(item, balls);
    };
    for (std::int64_t tick = 0; tick < ticks; tick += ticks / most_looks + 1) {
        bool is_there = false;
        while (!is_there && has_time()) is_there = player.advance_to(start_of_tick(tick), 1);
        look();
        if (!is_there) break;
    }
    return balls;
}

void fit_camera(Camera& camera, std::span<const glm::vec4> balls, double aspect, double strays) {
    if (balls.empty()) return;

    const glm::dmat3 axes = camera.axes();
    std::vector<double> reaches(balls.size());
    // How far the balls reach along a direction that is given in the camera's axes.
    const auto reach_along = [&](glm::dvec3 direction) {
        const glm::dvec3 in_world = axes * direction;
        std::ranges::transform(balls, reaches.begin(), [&](glm::dvec4 ball) {
            return glm::dot(glm::dvec3(ball), in_world) + ball.w * glm::length(direction);
        });
        const auto outermost =
            reaches.begin() + static_cast<std::ptrdiff_t>(strays * static_cast<double>(balls.size()));
        std::ranges::nth_element(reaches, outermost, std::greater{});
        return *outermost;
    };

    // Two opposite sides of a view of this slope are pushed in until they touch. That centres the camera
    // between them, and returns how far back it then is.
    glm::dvec3 center(0, 0, (reach_along({0, 0, 1}) - reach_along({0, 0, -1})) / 2);
    const auto close_in = [&](int axis, double slope) {
        const double lean = camera.orthographic ? 0 : slope;
        const glm::dvec3 side(axis == 0 ? 1 : 0, axis, 0);
        const double high = reach_along(side + glm::dvec3(0, 0, lean));
        const double low = reach_along(-side + glm::dvec3(0, 0, lean));
        center[axis] = (high - low) / 2;
        return ((high + low) / 2 - lean * center.z) / slope;
    };
    glm::dvec2 slopes = glm::dvec2(aspect, 1) * camera.spread() / fitting_margin;
    const double in_front = camera.orthographic ? 0 : (reach_along({0, 0, 1}) - center.z) * fitting_margin;
    const double distance = std::max({in_front, close_in(0, slopes.x), close_in(1, slopes.y), Camera::nearest});
    // The axis with room to spare is centred again, in a view narrowed until it too just fits.
    for (int round = 0; round < 5; ++round) {
        for (const int axis : {0, 1}) slopes[axis] *= std::max(close_in(axis, slopes[axis]) / distance, 0.1);
    }
    camera.target = axes * center;
    camera.distance = std::min(distance, Camera::farthest);
}

Camera default_camera(bool lock_xy) { return lock_xy ? Camera::front(5) : Camera{}; }

}  // namespace mote

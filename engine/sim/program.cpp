#include "sim/program.h"

#include <algorithm>
#include <cmath>

#include "effect/family.h"
#include "effect/validate.h"
#include "sim/linked.h"
#include "sim/looping.h"
#include "sim/needs.h"
#include "sim/random.h"

namespace mote {
namespace {

Splines compile_splines(const Emitter& emitter) {
    const Physics& physics = emitter.physics;
    std::vector<Spline> forces(emitter.forces.size());
    std::ranges::transform(emitter.forces, forces.begin(), [](const Force& force) {
        return std::visit([](const auto& settings) { return compile_curve(settings.strength_curve); }, force);
    });
    return {
        .size = compile_curve(emitter.geometry.size_curve),
        .width = compile_curve(emitter.geometry.width_curve),
        .height = compile_curve(emitter.geometry.height_curve),
        .turned = integral_of(compile_curve(emitter.geometry.spin_curve)),
        .alpha = compile_curve(emitter.texture.alpha_curve),
        .color = compile_gradient(emitter.texture.color_gradient),
        .speed = compile_curve(physics.speed_curve),
        .added_velocity = {compile_curve(physics.velocity_x_curve), compile_curve(physics.velocity_y_curve),
                           compile_curve(physics.velocity_z_curve)},
        .trail_width = compile_curve(emitter.trail.width_curve),
        .trail_alpha = compile_curve(emitter.trail.alpha_curve),
        .trail_color = compile_gradient(emitter.trail.color_gradient),
        .rate = compile_curve(emitter.life.rate_curve),
        .lifetime = compile_curve(emitter.life.lifetime_curve),
        .shape_scale = compile_curve(emitter.shape.scale_curve),
        .size_easing = compile_curve(emitter.geometry.size_easing),
        .rotation_easing = compile_curve(emitter.geometry.rotation_easing),
        .heading_easing = compile_curve(physics.heading_easing),
        .forces = forces,
    };
}

void limit_to_one(const Controller3& color, Signals& signals) {
    for (const Controller& channel : color) {
        if (channel.signal.value >= 0) signals[static_cast<std::size_t>(channel.signal.value)].max = 1;
    }
}

TrailRing plan_trail(const Trail& trail, std::int64_t loop_ticks) {
    if (trail.length_ms <= 0) return {};
    const auto ticks = static_cast<int>(tick_at(time_from_ms(trail.length_ms) - 1) + 1);
    const auto stride = static_cast<int>((ticks + trail.segments - 1) / trail.segments);
    const auto ring_with = [&](int step) { return TrailRing{step, (ticks + step - 1) / step + 1, ticks}; };
    // In a loop the stride must divide it: a shorter one if the ring can hold its points, and else a longer one.
    const auto fits = [&](int step) {
        return loop_ticks % step == 0 && ring_with(step).points <= TrailRing::most_points;
    };
    for (int shorter = stride; 4 * shorter >= stride; --shorter) {
        if (fits(shorter)) return ring_with(shorter);
    }
    for (int longer = stride + 1; longer <= 4 * stride; ++longer) {
        if (fits(longer)) return ring_with(longer);
    }
    return ring_with(stride);
}

// A link's seed depends on its kind and target, not on its place in the list.
void link_children(const Effect& effect, std::size_t parent, std::vector<EmitterProgram>& emitters) {
    const std::vector<Child>& children = effect.emitters[parent].children;
    for (auto child = children.begin(); child != children.end(); ++child) {
        const auto twins_before = std::count_if(children.begin(), child, [&](const Child& other) {
            return other.on == child->on && other.emitter == child->emitter;
        });
        EmitterProgram& target = emitters[*find_emitter(effect, child->emitter)];
        const std::uint64_t seed = derive_seed(target.seed, static_cast<std::uint64_t>(child->on));
        target.parents.push_back({.parent = parent,
                                  .child = static_cast<std::size_t>(child - children.begin()),
                                  .seed = derive_seed(seed, static_cast<std::uint64_t>(twins_before))});
    }
}

}  // namespace

std::int64_t history_length(const Program& program) {
    const double kept = reach(program.picture.history).max;
    if (kept <= 0) return 0;
    if (kept >= 1) return INT32_MAX;
    // Until all that is older, added up, is under a quarter of an 8-bit step for light of level 1.
    return std::llround(std::min(std::ceil(std::log((1 - kept) / 1024) / std::log(kept)), double{INT32_MAX}));
}

std::uint64_t emitter_seed(const Effect& effect, const Emitter& emitter) {
    return derive_seed(derive_seed(0, static_cast<std::uint64_t>(effect.seed)), key_of(emitter));
}

std::shared_ptr<Program> compile(const Effect& effect, std::span<const ImageFacts> images,
                                 const CompileOptions& options) {
    const std::int64_t loop_ticks = options.loop_ticks;
    const FlushToZero flush;  // curves are rounded to floats here
    validate(effect);
    auto program = std::make_shared<Program>();
    program->pre_tick = effect.pre_tick;
    program->loop_ticks = loop_ticks;
    program->background = effect.background;
    program->path = effect.path;
    program->picture = effect.picture;
    program->picture_signals = compile_signals(object_ref(program->picture), static_cast<std::uint64_t>(effect.seed));
    if (loop_ticks > 0) loop_signals(program->picture_signals, loop_ticks);
    program->parents_first = family_order(effect).parents_first;

    std::vector<EmitterProgram>& emitters = program->emitters;
    emitters.resize(effect.emitters.size());
    for (std::size_t index = 0; index < emitters.size(); ++index) {
        EmitterProgram& emitter = emitters[index];
        emitter.settings = effect.emitters[index];
        if (emitter.is_linked()) adapt_to_links(emitter.settings);
        if (!images.empty()) emitter.images = images[index];
        emitter.seed = emitter_seed(effect, emitter.settings);
        emitter.effect_seed = derive_seed(0, static_cast<std::uint64_t>(effect.seed));
        emitter.lock_xy = effect.lock_xy;
        emitter.signals = compile_signals(object_ref(emitter.settings), emitter.seed);
        if (const Texture& texture = emitter.settings.texture; texture.limit_color) {
            limit_to_one(texture.color_start, emitter.signals);
            if (texture.color_end) limit_to_one(*texture.color_end, emitter.signals);
        }
        // Only now, so that switching a force off leaves the random streams of the others as they were.
        std::erase_if(emitter.settings.forces, [](const Force& force) { return !is_enabled(force); });
        emitter.splines = compile_splines(emitter.settings);
        emitter.trail = plan_trail(emitter.settings.trail, loop_ticks);
        if (loop_ticks > 0) plan_loop(emitter, loop_ticks);
    }
    for (std::size_t index = 0; index < emitters.size(); ++index) link_children(effect, index, emitters);
    for (const std::size_t index : program->parents_first) {
        // Births at one instant are taken in link order, which must not follow the order of the emitters.
        std::ranges::sort(emitters[index].parents, {},
                          [&](const ChildLink& link) { return emitters[link.parent].seed ^ link.seed; });
        plan_needs(effect, *program, emitters[index], options);
    }
    return program;
}

}  // namespace mote

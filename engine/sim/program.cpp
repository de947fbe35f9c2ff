#include "sim/program.h"

#include <algorithm>
#include <cmath>

#include "effect/family.h"
#include "effect/validate.h"
#include "sim/linked.h"
#include "sim/looping.h"
#include "sim/random.h"
#include "sim/schedule.h"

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
    auto stride = static_cast<int>((ticks + trail.segments - 1) / trail.segments);
    // In a loop the stride must divide it, within four times the usual number of points.
    for (int shorter = stride; loop_ticks > 0 && 4 * shorter >= stride; --shorter) {
        if (loop_ticks % shorter != 0) continue;
        stride = shorter;
        break;
    }
    return {.stride = stride, .points = (ticks + stride - 1) / stride + 1, .linger_ticks = ticks};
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

bool inherits_color(const Effect& effect, const EmitterProgram& emitter) {
    return std::ranges::any_of(emitter.parents, [&](const ChildLink& link) {
        return effect.emitters[link.parent].children[link.child].inherit_color;
    });
}

void lay_out(const Effect& effect, EmitterProgram& emitter, const CompileOptions& options) {
    const Emitter& settings = emitter.settings;
    const Texture& texture = settings.texture;
    const bool is_parent = !settings.children.empty();
    const bool takes_color = settings.shape.type == ShapeType::image && settings.shape.take_color;
    const Allocation allocation = settings.life.allocation;

    Layout& layout = emitter.layout;
    if (is_parent || texture.twinkle.noise != Noise::none || texture.flipbook.random_start) layout.seed = layout.add(1);
    if (allocation == Allocation::prefer_old || allocation == Allocation::prefer_new) layout.slot = layout.add(1);
    if (!texture.palette.empty() || takes_color || inherits_color(effect, emitter)) layout.tint = layout.add(3);
    if (settings.life.lifetime_ms && emitter.splines.lifetime.is_on()) layout.lifetime = layout.add(1);
    if (find_force<Radial>(settings.forces) != nullptr) layout.home = layout.add(3);
    if (settings.geometry.facing == Facing::launch) layout.aim = layout.add(3);
    if (!settings.physics.heading.is(0)) layout.heading = layout.add(1);
    if (is_parent || emitter.is_steered() || layout.heading != Layout::absent || emitter.has_trail() ||
        !settings.colliders.empty() || !settings.physics.particle_damping.is(0) || !settings.forces.empty() ||
        emitter.is_linked()) {
        layout.previous = layout.add(3);
    }
    if (is_parent || options.for_a_game) layout.events = layout.add(1);
    const bool reports_impacts = options.for_a_game && !settings.colliders.empty() && !emitter.is_linked();
    if (reports_impacts || std::ranges::count(settings.children, Event::collision, &Child::on) > 0)
        layout.impact = layout.add(6);
    if (emitter.has_trail()) {
        layout.origin = layout.add(3);
        layout.history = layout.add(3 * emitter.trail.points);
    }
    if (find_force<MutualGravity>(settings.forces) != nullptr) layout.gravitation = layout.add(3);
    if (find_force<Flock>(settings.forces) != nullptr) layout.steering = layout.add(3);
    if (emitter.is_linked()) layout.normal = layout.add(3);
    if (settings.links.type == LinkType::water) layout.height = layout.add(1);
    for (Signal& signal : emitter.signals) {
        if (signal.reading == Reading::kept) signal.column = layout.add(1);
    }
}

Detail detail_of(const EmitterProgram& emitter) {
    const Geometry& geometry = emitter.settings.geometry;
    const Texture& texture = emitter.settings.texture;
    const Splines& curves = emitter.splines;
    const bool has_curves =
        curves.color.is_on() || std::ranges::any_of(std::array{&curves.size, &curves.size_easing, &curves.width,
                                                               &curves.height, &curves.alpha, &curves.turned},
                                                    &Spline::is_on);
    if (has_curves || emitter.layout.tint != Layout::absent || texture.twinkle.noise != Noise::none ||
        emitter.images.frames > 1 || geometry.faces_a_vector() || !geometry.snap.is(0) || !geometry.width_scale.is(1) ||
        geometry.rotation_end || !geometry.turn.is(0)) {
        return Detail::full;
    }
    const auto are_constant = [](const Controller3& color) {
        return std::ranges::all_of(color, &Controller::is_constant);
    };
    const bool is_uniform = std::ranges::all_of(std::array{&geometry.size_start, &geometry.scale, &geometry.aspect,
                                                           &texture.brightness, &texture.alpha_start},
                                                &Controller::is_constant) &&
                            geometry.size_end.value_or(0).is_constant() &&
                            texture.alpha_end.value_or(0).is_constant() && are_constant(texture.color_start) &&
                            are_constant(texture.color_end.value_or(texture.color_start));
    return is_uniform ? Detail::uniform : Detail::plain;
}

// The past cannot matter to particles that meet no others and always find room.
std::int64_t ticks_without_consequence(const Program& program, const EmitterProgram& emitter) {
    const Life& life = emitter.settings.life;
    const Layout& layout = emitter.layout;
    const bool is_alone = emitter.parents.empty() && emitter.settings.children.empty() &&
                          layout.gravitation == Layout::absent && layout.steering == Layout::absent;
    if (!is_alone || !life.lifetime_ms || layout.lifetime != Layout::absent || layout.slot != Layout::absent ||
        !life.minimum.is(0))
        return 0;
    const std::int64_t longest_life = tick_at(time_from_ms(std::max(reach(*life.lifetime_ms).max, 0.0))) + 2;
    if (most_births_within(life, longest_life, emitter.loop.rate_scale) > static_cast<double>(life.capacity)) return 0;
    return program.pre_tick - longest_life - emitter.trail.linger_ticks - history_length(program);
}

// Parents are sized first, since their events bound a child's runs.
void size_storage(EmitterProgram& emitter, std::span<const EmitterProgram> all, const CompileOptions& options) {
    const std::size_t capacity = emitter.capacity();
    const std::size_t budget = std::max<std::size_t>(4 * capacity, 1024);
    emitter.most_attempts = budget;
    if (emitter.has_own_schedule()) {
        const double wanted = most_births_within(emitter.settings.life, 1, emitter.loop.rate_scale);
        emitter.most_attempts = static_cast<std::size_t>(std::min(wanted, static_cast<double>(budget)));
        emitter.most_runs = most_runs_in_a_tick(emitter.settings.life);
    }
    const std::size_t usual_attempts = emitter.most_attempts;
    if (options.for_a_game) {
        emitter.most_attempts = std::max(emitter.most_attempts, capacity);
        ++emitter.most_runs;
    }
    for (const ChildLink& link : emitter.parents)
        emitter.most_runs += all[link.parent].capacity() + all[link.parent].most_attempts;
    if (emitter.settings.links.type == LinkType::water) {
        const Range drops_hz = find_field(table_of<Links>(), "drops_hz")->quantity.limits;
        emitter.most_runs += static_cast<std::size_t>(drops_hz.max) / ticks_per_second + 1;
    }
    // Trails outlive their particles: leave room for as many as can die in that time, within reason.
    const std::size_t lingering = usual_attempts * static_cast<std::size_t>(emitter.trail.linger_ticks);
    emitter.room = capacity + capacity / 8 + emitter.most_attempts + std::min(lingering, budget);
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
        lay_out(effect, emitters[index], options);
        size_storage(emitters[index], emitters, options);
        emitters[index].detail = detail_of(emitters[index]);
        emitters[index].first_tick_that_matters = ticks_without_consequence(*program, emitters[index]);
    }
    return program;
}

}  // namespace mote

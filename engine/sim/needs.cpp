#include "sim/needs.h"

#include <algorithm>

#include "sim/schedule.h"

namespace mote {
namespace {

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

void plan_needs(const Effect& effect, const Program& program, EmitterProgram& emitter, const CompileOptions& options) {
    lay_out(effect, emitter, options);
    size_storage(emitter, program.emitters, options);
    emitter.detail = detail_of(emitter);
    emitter.first_tick_that_matters = ticks_without_consequence(program, emitter);
}

}  // namespace mote

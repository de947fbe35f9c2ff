#include "import/libgdx.h"

#include <fmt/format.h>

#include "import/libgdx_births.h"

namespace mote::import {
namespace {

// libGDX truncates these draws, which takes a half from the mean of a wide range.
Timeline in_whole_numbers(Timeline timeline) {
    for (Drawn* range : {&timeline.low, &timeline.high}) {
        const bool is_narrow = std::trunc(range->least()) == std::trunc(range->most());
        *range = is_narrow ? Drawn(std::trunc(range->mean)) : *range + (range->least() >= 0.5 ? -0.5 : 0);
    }
    return timeline;
}

// Mote reads a rate curve at the middle of each tick.
double mean_over_ticks(const Curve& curve, double ticks) {
    const auto readings = static_cast<int>(std::clamp(std::round(ticks), 1.0, 1000.0));
    double sum = 0;
    for (int tick = 0; tick < readings; ++tick) sum += std::clamp(value_at(curve, (tick + 0.5) / readings), 0.0, 1.0);
    return sum / readings;
}

class GdxConversion {
public:
    GdxConversion(const GdxEmitter& source, Job& job) : source_(source), job_(job) {}

    Emitter run() {
        emitter_.name = source_.name;
        set_timing();
        set_emission();
        set_lifetime();
        set_shape();
        set_motion();
        set_rotation();
        set_size();
        set_colors();
        set_texture();
        if (source_.is_attached) emitter_.shape.space = Space::local;
        if (source_.is_behind) note("behind is left out: it tells a game where to draw the effect.");
        const Life& life = emitter_.life;
        const bool has_curves =
            life.rate_curve != Curve() || life.lifetime_curve != Curve() || emitter_.shape.scale_curve != Curve();
        if (!life.duration_ms && !has_curves) emitter_.life.cycle_ms.reset();
        return emitter_;
    }

private:
    void note(const std::string& text) { job_.notes.add(text, source_.name); }

    void note_approximate(std::string_view heading) {
        note(fmt::format(
            "{} is approximate: it has the right average, but its random range does not change over time as in libGDX.",
            heading));
    }

    Product product(const Timeline& timeline, std::string_view heading) {
        Product result = as_product(timeline);
        if (!result.is_exact) note_approximate(heading);
        return result;
    }

    // libGDX reads these at the end of each frame, which matters when a cycle has only a few.
    Product over_the_cycle(Timeline timeline, std::string_view heading) {
        constexpr int few_frames = 15;
        const double duration = source_.duration.mean;
        if (duration <= frame_ms) return {.peak = timeline.at_end()};
        const double frames = std::round(emitter_.life.duration_ms.value_or(INFINITY) / frame_ms);
        if (frames > few_frames) return product(timeline, heading);
        Curve steps{.keys = {}, .interpolation = CurveInterpolation::step};
        for (int frame = 0; frame < frames; ++frame) {
            const double scale = timeline.scale_at((frame + 1) * frame_ms / duration);
            // A hair early, so that the births at the start of a frame are within its step.
            const double start = std::max(0.0, frame / frames - 1e-4);
            if (frame == 0 || scale != steps.keys.back().value) steps.keys.push_back({start, scale});
        }
        timeline.scaling = steps;
        return product(timeline, heading);
    }

    [[nodiscard]] Controller each_cycle(const Drawn& drawn) const { return drawn.controller(period_ms_); }

    double mean_ms(const Drawn& time, std::string_view heading) {
        if (!time.is_fixed()) {
            note(fmt::format("{} is {:g} ms, and not drawn from {:g} to {:g}.", heading, time.mean, time.least(),
                             time.most()));
        }
        return std::max(time.mean, 0.0);
    }

    void set_timing() {
        Life& life = emitter_.life;
        life.delay_ms = mean_ms(source_.delay, "Delay");
        const double duration = mean_ms(source_.duration, "Duration");
        const bool pauses = !source_.is_continuous || life.delay_ms > 0;
        if (pauses) life.duration_ms = a_hair_short(emitting_frames(source_) * frame_ms);
        // The delay comes before every cycle.
        const double pause = life.delay_ms > 0 ? in_whole_frames(life.delay_ms) : 0;
        period_ms_ = std::max(pause + life.duration_ms.value_or(duration), frame_ms);
        if (source_.is_continuous) life.cycle_ms = period_ms_;
    }

    // Scales the rate and the count so that a cycle has as many births as in libGDX, unless it has them already.
    void set_rate(const Product& rate) {
        constexpr double tolerance = 0.005;
        Life& life = emitter_.life;
        const double frames = emitting_frames(source_);
        const double seconds = life.duration_ms.value_or(frames * frame_ms) / 1000;
        const double due = rate.peak.mean * mean_over_ticks(rate.shape, frames) * seconds;
        const double births = births_in_a_cycle(source_);
        // Mote emits at the start of each duration, so that holds what is due, rounded up.
        double wanted = births;
        bool is_right = std::abs(due - births) <= tolerance * births;
        if (!source_.is_continuous) {
            is_right = std::ceil(due) == births + 1;
            wanted = births + 0.5;
        } else if (life.duration_ms && births > 0) {
            // libGDX carries its remainder over the pause, and here a fractional count does.
            is_right = std::ceil(due) == std::ceil(births);
            wanted = std::ceil(births) - 0.5;
            if (std::ceil(births) > births * (1 + tolerance)) life.emit_count = births / std::ceil(births);
        }
        life.emit_hz = each_cycle(is_right || due <= 0 ? rate.peak : rate.peak * (wanted / due));
        life.rate_curve = rate.shape;
    }

    void set_emission() {
        Life& life = emitter_.life;
        life.capacity = std::llround(std::max(source_.max_count, 1.0));
        life.emit_hz = 0;
        if (source_.max_count < 1) return;
        const Product rate = over_the_cycle(in_whole_numbers(source_.emission), "Emission");
        life.minimum = std::clamp(source_.min_count, 0.0, source_.max_count);
        if (rate.peak.most() > 0) set_rate(rate);
        if (life.emit_hz.is(0) && life.minimum.is(0)) {
            // One particle always appears at the start.
            life.bursts = {{.count = 1}};
            life.cycle_ms.reset();
        }
    }

    void set_lifetime() {
        Life& life = emitter_.life;
        const auto drawn = [&](const Timeline& timeline, const Drawn& value) {
            return timeline.is_independent ? value.controller() : each_cycle(value);
        };
        const Product lifetime = over_the_cycle(source_.life, "Life");
        life.lifetime_ms = drawn(source_.life, lifetime.peak);
        life.lifetime_curve = lifetime.shape;

        const Product offset = over_the_cycle(source_.life_offset, "Life Offset");
        if (offset.shape != Curve()) note("Life Offset stays at its highest, and does not follow its timeline.");
        life.start_age_ms = drawn(source_.life_offset, offset.peak);
        const bool is_steered = source_.velocity.has_points() || source_.angle.has_points() ||
                                source_.wind.has_points() || source_.gravity.has_points();
        if (!offset.peak.is_zero() && source_.velocity.is_active && is_steered) {
            note(
                "Life Offset moves a particle by its velocity halfway through the offset, and in libGDX by that at the "
                "end.");
        }
    }

    void set_shape() {
        Shape& shape = emitter_.shape;
        shape.offset = {(source_.x_offset * job_.pixel).controller(), (source_.y_offset * job_.pixel).controller(), 0};
        if (source_.shape == GdxShape::point) return;
        const Product across = over_the_cycle(source_.spawn_width, "Spawn Width");
        const Product up = over_the_cycle(source_.spawn_height, "Spawn Height");
        const Drawn width = across.peak * job_.pixel;
        const Drawn height = up.peak * job_.pixel;
        if (source_.shape == GdxShape::ellipse && (width.is_zero() || height.is_zero())) return;
        shape.scale_curve = width.is_zero() ? up.shape : across.shape;
        if (!height.is_zero() && up.shape != shape.scale_curve)
            note("Spawn Height follows the timeline of Spawn Width, and not its own.");

        if (source_.shape == GdxShape::line) {
            shape.type = ShapeType::line;
            shape.end = {each_cycle(width), each_cycle(height), 0};
        } else if (source_.shape == GdxShape::square) {
            const auto extent = [&](const Drawn& side) { return each_cycle(side * (side.mean < 0 ? -1 : 1)); };
            shape.size = {extent(width), extent(height), 0};
        } else {
            const double diameter = std::abs(width.mean) > 0 ? std::abs(width.mean) : width.swing();
            shape.type = ShapeType::disc;
            shape.radius = diameter / 2;
            shape.scale = {each_cycle(width * (1 / diameter)), each_cycle(height * (1 / diameter)), 1};
            if (!source_.on_edges) return;
            shape.fill = Fill::edge;
            // libGDX picks an angle on a circle and launches along it, and only then stretches or mirrors the place.
            shape.foreshorten = shape.is_scaled() || std::ranges::any_of(shape.scale_curve.keys,
                                                                         [](const auto& key) { return key.value < 0; });
            if (source_.side != GdxSide::both) shape.arc = (source_.side == GdxSide::top ? -179 : 179) * degree;
        }
    }

    void set_drift(const Timeline& timeline, std::string_view heading, Curve& curve, Controller& scale) {
        const Product drift = product(timeline, heading);
        if (drift.peak.is_zero()) return;
        const double usual = std::abs(drift.peak.mean) >= drift.peak.swing() ? drift.peak.mean : drift.peak.swing();
        curve = mapped(drift.shape == Curve() ? Curve{.keys = {{0, 1}}} : drift.shape, usual * job_.pixel);
        scale = (drift.peak * (1 / usual)).controller();
    }

    // Nothing accumulates in libGDX: its speed, heading, wind and gravity are all read from the age.
    void set_motion() {
        if (!source_.velocity.is_active) return;
        Physics& physics = emitter_.physics;
        set_drift(source_.wind, "Wind", physics.velocity_x_curve, physics.added_scale[0]);
        set_drift(source_.gravity, "Gravity", physics.velocity_y_curve, physics.added_scale[1]);

        const Product speed = product(source_.velocity, "Velocity");
        speed_ = speed.peak * job_.pixel;
        if (speed_.is_zero()) return;
        physics.speed_curve = speed.shape;
        if (emitter_.shape.fill == Fill::edge && !source_.angle.has_points()) {
            emitter_.launch.outward = speed_.controller();
            return;
        }
        emitter_.launch.speed = speed_.controller();
        const Sum angle = as_sum(source_.angle);
        physics.heading = (angle.change * degree).controller();
        physics.heading_easing = angle.easing;
        if (!aim(emitter_, angle.start) || !angle.is_exact) note_approximate("Angle");
    }

    // What alignment adds to the rotation, in degrees.
    Drawn align() {
        const bool turns = source_.angle.has_points();
        if (!source_.is_aligned || (turns && !source_.rotation.has_points())) return 0;
        if (speed_.is_zero()) {
            if (!source_.rotation.has_points()) return source_.angle.at_start();
            if (source_.velocity.is_active)
                note("aligned is left out, since Velocity is 0 and Rotation has a timeline.");
            return 0;
        }
        emitter_.geometry.facing = Facing::launch;
        if (speed_.least() < 0 && speed_.most() > 0)
            note("aligned turns the particles that go backwards to face that way.");
        return speed_.most() > 0 ? right_side_leading : -right_side_leading;
    }

    void set_rotation() {
        Geometry& geometry = emitter_.geometry;
        const Timeline& rotation = source_.rotation;
        const Drawn aligned = align();
        const Sum sum = as_sum(rotation);
        if (sum.is_exact) {
            geometry.rotation = ((sum.start + aligned) * degree).controller();
            geometry.turn = (sum.change * degree).controller();
            geometry.rotation_easing = sum.easing;
        } else {
            geometry.rotation = ((rotation.low + aligned) * degree).controller();
            geometry.rotation_end = ((rotation.high + aligned) * degree).controller();
            geometry.rotation_easing = rotation.easing();
        }
    }

    void set_size() {
        Geometry& geometry = emitter_.geometry;
        const Timeline& scale = source_.x_scale;
        if (source_.y_scale.is_active) return set_width_and_height();
        const bool has_two_ends = !scale.is_steady() && (!scale.is_relative || scale.low.is_fixed());
        if (has_two_ends && (scale.easing() == Curve() || !as_product(scale).is_exact)) {
            geometry.size_start = (scale.at(0) * job_.pixel).controller();
            geometry.size_end = (scale.at(1) * job_.pixel).controller();
            geometry.size_easing = scale.easing();
            return;
        }
        const Product size = product(scale, "Scale");
        geometry.size_start = (size.peak * job_.pixel).controller();
        geometry.size_curve = size.shape;
    }

    void set_width_and_height() {
        Geometry& geometry = emitter_.geometry;
        const Product width = product(source_.x_scale, "X Scale");
        const Product height = product(source_.y_scale, "Y Scale");
        const double usual = width.peak.mean > 0 ? width.peak.mean : 1;
        geometry.size_start = usual * job_.pixel;
        geometry.width_scale = (width.peak * (1 / usual)).controller();
        geometry.aspect = (height.peak * (1 / usual)).controller();
        geometry.width_curve = width.shape;
        geometry.height_curve = height.shape;
    }

    void set_colors() {
        Texture& texture = emitter_.texture;
        if (source_.tint.keys.size() == 1) {
            std::ranges::copy(source_.tint.keys.front().value, texture.color_start.begin());
        } else {
            texture.color_gradient = source_.tint;
        }
        Timeline opacity = source_.transparency;
        opacity.is_relative = false;
        const Product alpha = product(opacity, "Transparency");
        texture.alpha_start = alpha.peak.controller();
        texture.alpha_end.reset();
        texture.alpha_curve = alpha.shape;
        texture.blend = source_.is_additive        ? Blend::additive
                        : source_.is_premultiplied ? Blend::premultiplied
                                                   : Blend::alpha;
    }

    void set_texture() {
        SpriteRequest request{.names = source_.images,
                              .is_pure_light = source_.is_additive && source_.is_premultiplied};
        if (source_.sprite_mode == GdxSpriteMode::single && request.names.size() > 1) {
            note("only the first image is kept, since spriteMode is single.");
            request.names.resize(1);
        }
        const SpriteSheet sprite = job_.sprites.make(request);
        for (const std::string& text : sprite.notes) note(text);
        sprite.apply_to(emitter_.texture);
        if (!source_.y_scale.is_active) emitter_.geometry.aspect = sprite.aspect;
        if (source_.sprite_mode == GdxSpriteMode::random && sprite.frames > 1) {
            emitter_.texture.flipbook.playback = Playback::still;
            emitter_.texture.flipbook.random_start = true;
        }
    }

    const GdxEmitter& source_;
    Job& job_;
    Emitter emitter_;
    double period_ms_ = 0;  // from one cycle's draws to the next
    Drawn speed_;
};

}  // namespace

Emitter from_libgdx(const GdxEmitter& source, Job& job) { return GdxConversion(source, job).run(); }

}  // namespace mote::import

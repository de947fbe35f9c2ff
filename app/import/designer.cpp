#include "import/designer.h"

#include <fmt/format.h>

#include "import/drawn.h"

namespace mote::import {
namespace {

constexpr std::string_view gravity_keys[] = {"speed",
                                             "speedVariance",
                                             "gravityx",
                                             "gravityy",
                                             "radialAcceleration",
                                             "radialAccelVariance",
                                             "tangentialAcceleration",
                                             "tangentialAccelVariance",
                                             "sourcePositionVariancex",
                                             "sourcePositionVariancey",
                                             "rotationIsDir"};
constexpr std::string_view radius_keys[] = {"maxRadius",         "maxRadiusVariance", "minRadius",
                                            "minRadiusVariance", "rotatePerSecond",   "rotatePerSecondVariance"};

constexpr int gl_source_alpha = 770;

// By OpenGL's numbers. The background is taken to be opaque.
std::optional<BlendFactor> blend_factor(double number) {
    using enum BlendFactor;
    constexpr int creator_source_alpha = 2;
    constexpr std::pair<int, BlendFactor> factors[] = {{0, zero},
                                                       {1, one},
                                                       {creator_source_alpha, source_alpha},
                                                       {768, source_color},
                                                       {769, one_minus_source_color},
                                                       {gl_source_alpha, source_alpha},
                                                       {771, one_minus_source_alpha},
                                                       {772, one},
                                                       {773, zero},
                                                       {774, background},
                                                       {775, one_minus_background},
                                                       {776, zero}};
    for (const auto& [code, factor] : factors) {
        if (code == std::trunc(number)) return factor;
    }
    return std::nullopt;
}

// The constant that, times a random alpha, has the same average as that alpha squared.
double self_weighted_mean(const Drawn& alpha) {
    constexpr int draws = 64;
    if (alpha.is_fixed()) return std::clamp(alpha.mean, 0.0, 1.0);
    double sum = 0;
    double squares = 0;
    for (int draw = 0; draw < draws; ++draw) {
        const double level = std::clamp(std::lerp(alpha.least(), alpha.most(), (draw + 0.5) / draws), 0.0, 1.0);
        sum += level;
        squares += level * level;
    }
    return sum > 0 ? squares / sum : 0;
}

class DesignerConversion {
public:
    DesignerConversion(Values values, Runtime runtime, Job& job)
        : values_(std::move(values)),
          is_cocos_(runtime == Runtime::cocos),
          job_(job),
          name_(values_.text("configName")) {}

    Emitter run() {
        emitter_.name = excerpt(name_.empty() ? job_.name : name_);
        if (emitter_.name.empty()) emitter_.name = Emitter().name;
        set_life();
        set_size();
        set_rotation();
        const double type = std::trunc(values_.number("emitterType"));
        if (type != 0 && type != 1) values_.refuse("emitterType", "which is neither 0 for gravity nor 1 for radius.");
        type == 0 ? set_gravity_motion() : set_radius_motion();
        set_colors();
        set_texture(set_blend());
        note_the_rest();
        return emitter_;
    }

private:
    Drawn varied(std::string_view key) { return {values_.number(key), values_.number(fmt::format("{}Variance", key))}; }

    void set_life() {
        constexpr double starling_most = 16383;
        Life& life = emitter_.life;
        const double wanted = std::max(0.0, std::trunc(values_.number("maxParticles")));
        const double capacity = is_cocos_ ? wanted : std::min(wanted, starling_most);
        Drawn seconds = varied("particleLifespan");
        if (!is_cocos_) seconds.mean = std::max(seconds.mean, 0.01);
        life.capacity = std::llround(std::max(capacity, 1.0));
        life.lifetime_ms = (seconds * 1000).controller_within(0, INFINITY);

        const double rate =
            seconds.mean > 0 ? std::max(0.0, is_cocos_ ? capacity : capacity - 1) / seconds.mean : INFINITY;
        // A rate that would fill the pool within a frame keeps it full.
        const bool refills = is_cocos_ && rate * frame_ms / 1000 >= capacity;
        life.emit_hz = refills ? 0 : rate;
        life.minimum = refills ? capacity : 0;

        const double duration = values_.number("duration", is_cocos_ ? 0 : -1);
        if (is_cocos_ && duration != -1) life.duration_ms = in_whole_frames(duration * 1000);
        if (!is_cocos_ && duration >= 0) life.duration_ms = duration * 1000;
    }

    void set_size() {
        const double least = is_cocos_ ? 0 : 0.1 * job_.pixel;
        const Drawn finish = varied("finishParticleSize");
        emitter_.geometry.size_start = (varied("startParticleSize") * job_.pixel).controller_within(least, INFINITY);
        if (is_cocos_ && finish.mean == -1) return;
        emitter_.geometry.size_end = (finish * job_.pixel).controller_within(least, INFINITY);
    }

    // Rotation is clockwise on the screen in both runtimes.
    void set_rotation() {
        const Drawn start = varied("rotationStart") * -degree;
        const Drawn end = varied("rotationEnd") * -degree;
        emitter_.geometry.rotation = start.controller();
        if (start != end || !start.is_fixed()) emitter_.geometry.rotation_end = end.controller();
    }

    bool is_flipped() {
        const double flip = std::trunc(values_.number("yCoordFlipped", is_cocos_ ? 1 : -1));
        if (!is_cocos_ && flip == 1)
            job_.notes.add("yCoordFlipped is left out, as Starling leaves it out: Y points down.");
        return is_cocos_ && flip == -1;
    }

    void set_gravity_motion() {
        for (const std::string_view key : radius_keys) values_.pass_over(key);
        // Starling's Y points down. A flip in Cocos2d-x reverses each step, and so every velocity and acceleration.
        const double up = is_cocos_ ? 1 : -1;
        const bool is_reversed = is_flipped();
        if (is_reversed)
            job_.notes.add("yCoordFlipped reverses both axes, as in Cocos2d-x 3. Some players mirror only Y.");
        const double push = is_reversed ? -job_.pixel : job_.pixel;

        emitter_.shape.size = {2 * std::abs(values_.number("sourcePositionVariancex")) * job_.pixel,
                               2 * std::abs(values_.number("sourcePositionVariancey")) * job_.pixel, 0};
        const Drawn speed = varied("speed") * job_.pixel;
        emitter_.launch.speed = speed.controller();
        aim(emitter_, varied("angle") * up + (is_reversed ? 180 : 0));
        emitter_.physics.gravity = {values_.number("gravityx") * push, values_.number("gravityy") * push * up, 0};

        const Drawn outward = Drawn(values_.number("radialAcceleration"), values_.number("radialAccelVariance")) * push;
        const Drawn around =
            Drawn(values_.number("tangentialAcceleration"), values_.number("tangentialAccelVariance")) * (push * up);
        if (!outward.is_zero() || !around.is_zero()) {
            emitter_.forces.emplace_back(
                Radial{.outward = outward.controller(), .around = around.controller(), .strength_curve = {}});
        }

        if (!values_.flag("rotationIsDir")) return;
        Geometry& geometry = emitter_.geometry;
        geometry.rotation = speed.is_zero() ? 0 : (is_reversed ? -1 : 1) * right_side_leading * degree;
        geometry.facing = speed.is_zero() ? Facing::camera : Facing::launch;
        geometry.rotation_end.reset();
        geometry.turn = ((varied("rotationStart") + varied("rotationEnd") * -1) * degree).controller();
    }

    void set_radius_motion() {
        for (const std::string_view key : gravity_keys) values_.pass_over(key);
        Drawn start = varied("maxRadius");
        Drawn end = varied("minRadius");
        Drawn speed = varied("rotatePerSecond");
        if (is_cocos_ && !name_.empty()) {
            for (Drawn* each : {&start, &end, &speed}) each->mean = std::trunc(each->mean);
        }
        const double up = is_flipped() || !is_cocos_ ? -1 : 1;
        Orbit& orbit = emitter_.physics.orbit;
        orbit.radius_start = (start * job_.pixel).controller();
        if (!is_cocos_ || end.mean != -1) orbit.radius_end = (end * job_.pixel).controller();
        // Both runtimes put a particle opposite its angle.
        orbit.angle = ((varied("angle") * up + 180) * degree).controller();
        orbit.speed = (speed * (up * degree)).controller();
        if (!is_cocos_) emitter_.shape.space = Space::local;
    }

    Drawn drawn_channel(std::string_view when, std::string_view name) {
        return {values_.number(fmt::format("{}Color{}", when, name)),
                values_.number(fmt::format("{}ColorVariance{}", when, name))};
    }

    Controller channel(std::string_view when, std::string_view name) {
        const Drawn level = drawn_channel(when, name);
        if (!is_cocos_ && (level.least() < -0.01 || level.most() > 1.01)) {
            job_.notes.add(fmt::format(
                "{}Color can leave 0 to 1. It is clamped before the fade, and in Starling after it.", when));
        }
        if (name != "Alpha" && level.most() > 1 && level.least() < 1) emitter_.texture.limit_color = true;
        return level.controller_within(0, 1);
    }

    void set_colors() {
        Texture& texture = emitter_.texture;
        texture.color_start = {channel("start", "Red"), channel("start", "Green"), channel("start", "Blue")};
        texture.color_end = {channel("finish", "Red"), channel("finish", "Green"), channel("finish", "Blue")};
        texture.alpha_start = channel("start", "Alpha");
        texture.alpha_end = channel("finish", "Alpha");
    }

    BlendFactor factor_at(std::string_view key, BlendFactor usual) {
        const std::optional<BlendFactor> factor = blend_factor(values_.number(key, -1));
        if (!factor) job_.notes.add(fmt::format("{} is missing or unknown, so that of normal blending is used.", key));
        return factor.value_or(usual);
    }

    // Starling multiplies the tint by its alpha before the blend factors see it.
    void premultiply_tint() {
        const Drawn start = drawn_channel("start", "Alpha");
        const Drawn finish = drawn_channel("finish", "Alpha");
        const double first = self_weighted_mean(start);
        const double last = self_weighted_mean(finish);
        Texture& texture = emitter_.texture;
        if (first < 1 || last < 1) texture.color_gradient.keys = {{0, {first, first, first}}, {1, {last, last, last}}};
        if (!texture.alpha_start.is_constant() || !texture.alpha_end->is_constant()) {
            job_.notes.add("the colour fades with the average alpha, and in Starling with each particle's own.");
        }
    }

    // Both runtimes premultiply a texture, so source factor 770 counts its alpha twice. A custom blend does the same.
    // An ordinary one counts it once, and this returns what the texture must then hold to make up for that.
    Premultiply set_blend() {
        using enum BlendFactor;
        Texture& texture = emitter_.texture;
        const BlendFactor source = factor_at("blendFuncSource", source_alpha);
        const BlendFactor behind = factor_at("blendFuncDestination", one_minus_source_alpha);
        if ((source == source_alpha || (source == one && !is_cocos_)) && behind == one) {
            texture.blend = Blend::additive;
        } else if ((source == source_alpha || source == one) && behind == one_minus_source_alpha) {
            texture.blend = Blend::alpha;
        } else {
            texture.blend = Blend::custom;
            texture.source_factor = source;
            texture.background_factor = behind;
        }
        const bool is_custom = texture.blend == Blend::custom;
        const bool counts_alpha_twice = std::trunc(values_.number("blendFuncSource")) == gl_source_alpha;
        if (!is_cocos_ && (counts_alpha_twice || is_custom)) premultiply_tint();
        if (is_custom || !counts_alpha_twice) return Premultiply::never;
        return is_cocos_ ? Premultiply::unless_grey : Premultiply::always;
    }

    void set_texture(Premultiply premultiply) {
        const SpriteSheet sprite = job_.sprites.make({.names = {values_.text("textureFileName")},
                                                      .embedded = values_.text("textureImageData"),
                                                      .premultiply = premultiply});
        for (const std::string& note : sprite.notes) job_.notes.add(note);
        if (is_cocos_ && emitter_.texture.blend == Blend::custom && sprite.is_grey_with_alpha)
            job_.notes.add(
                "the grey texture is multiplied by its alpha before it is blended, and in Cocos2d-x it is not.");
        sprite.apply_to(emitter_.texture);
        // Cocos2d-x draws squares, whatever the image.
        if (!is_cocos_) emitter_.geometry.aspect = sprite.aspect;
    }

    void note_the_rest() {
        const double x = values_.number("sourcePositionx");
        const double y = values_.number("sourcePositiony");
        if (x != 0 || y != 0) {
            job_.notes.add(fmt::format("sourcePosition ({:g}, {:g}) is left out: the effect is at the origin.", x, y));
        }
        for (const std::string_view key : {"absolutePosition", "positionType", "blendAdditive", "emissionRate"}) {
            const std::string value = values_.text(key);
            if (value.find_first_not_of("0.") == std::string::npos) continue;
            job_.notes.add(
                fmt::format("{} is left out, as {} leaves it out.", key, is_cocos_ ? "Cocos2d-x" : "Starling"));
        }
        if (const std::string keys = values_.unread(); !keys.empty()) {
            job_.notes.add(fmt::format("unknown keys are left out: {}.", keys));
        }
    }

    Values values_;
    bool is_cocos_;
    Job& job_;
    std::string name_;
    Emitter emitter_;
};

}  // namespace

Emitter from_designer(Values values, Runtime runtime, Job& job) {
    return DesignerConversion(std::move(values), runtime, job).run();
}

}  // namespace mote::import

#include "editor/mutation.h"

#include <cmath>

#include "compile/random.h"
#include "effect/hierarchy.h"

namespace mote {
namespace {

double to_four_digits(double value) {
    if (value == 0) return 0;
    const double exponent = 3 - std::floor(std::log10(std::abs(value)));
    const double scale = std::pow(10.0, std::abs(exponent));
    return exponent >= 0 ? std::round(value * scale) / scale : std::round(value / scale) * scale;
}

void scale(Term& term, double factor, Range limits);

void scale(Controller& controller, double factor, Range limits) {
    scale(controller.base, factor, controller.is_constant() ? limits : term_limits);
    scale(controller.amplitude, factor, term_limits);
}

void scale(Term& term, double factor, Range limits) {
    if (term.nested() != nullptr) return scale(*term.nested(), factor, limits);
    term.number = limits.clamp(to_four_digits(term.number * factor));
}

// A turn about the grey axis, which leaves greys as they are.
Color turned(const Color& color, double angle) {
    const double grey = (color[0] + color[1] + color[2]) / 3;
    Color result{};
    for (std::size_t i = 0; i < 3; ++i) {
        const double sideways = (color[(i + 2) % 3] - color[(i + 1) % 3]) / std::sqrt(3.0);
        result[i] = quantities::channel.limits.clamp(
            to_four_digits(grey + (color[i] - grey) * std::cos(angle) + sideways * std::sin(angle)));
    }
    return result;
}

void turn_hue(const Member& member, double angle) {
    std::visit(Overloaded{
                   [&](Controller3* channels) {
                       if (member.field->role != Role::color) return;
                       const Color color = turned(
                           {(*channels)[0].base.number, (*channels)[1].base.number, (*channels)[2].base.number}, angle);
                       for (std::size_t i = 0; i < 3; ++i) (*channels)[i].base.number = color[i];
                   },
                   [&](Gradient* gradient) {
                       for (Key<Color>& key : gradient->keys) key.value = turned(key.value, angle);
                   },
                   [&](Palette* palette) {
                       for (Color& color : *palette) color = turned(color, angle);
                   },
                   [](auto) {},
               },
               member.value());
}

// What would only break the effect's construction if it changed.
bool is_structural(const Member& member) {
    const Field& field = *member.field;
    const bool is_place = field.quantity.unit == Unit::length && field.quantity.limits.min < 0;
    return is_place || field.role != Role::plain || field.key == "snap" || field.key == "rotation" ||
           field.key == "tiling" || field.key.starts_with("region_") || member.owner.table == &table_of<Collider>();
}

// Nearly in proportion to the number alive.
double crowd_of(const Emitter& emitter) {
    const Life& life = emitter.life;
    double births =
        reach(life.emit_hz).max * reach(life.emit_count).max * reach(life.lifetime_ms.value_or(1000)).max / 1000;
    for (const Burst& burst : life.bursts) births += reach(burst.count).max;
    return std::max(births, 1.0);
}

}  // namespace

Effect mutate(Effect effect, double strength, std::uint64_t seed) {
    if (strength <= 0) return effect;
    const auto draw = [&](std::string_view what) { return 2 * unit_from(derive_seed(seed, hash_text(what))) - 1; };
    const double hue = draw("hue") * strength * strength * quantities::pi;
    for (Emitter& emitter : effect.emitters) {
        const double crowd = crowd_of(emitter);
        walk(object_ref(emitter), "", [&](const Member& member, const std::string&) { turn_hue(member, hue); });
        walk_controllers(
            object_ref(emitter), "", [&](Controller& controller, const Member& member, const std::string& path) {
                const bool always_matters = member.field->key == "size_start" || member.field->key == "lifetime_ms";
                if (is_structural(member) || (member.is_default() && !always_matters)) return;
                // Layers vary partly together, so that they still make one effect.
                const double amount = 0.65 * draw(path) + 0.35 * draw(emitter.name + path);
                scale(controller, std::exp2(amount * strength * 1.4), member.field->quantity.limits);
            });
        // Small pools grow with their crowds. Large ones are left, since they may be near a limit.
        const double growth = is_child(effect, emitter.name) ? 1 + strength : std::max(crowd_of(emitter) / crowd, 1.0);
        const bool may_grow = emitter.life.capacity <= 10'000 && emitter.forces.empty();
        if (may_grow)
            emitter.life.capacity =
                std::llround(std::min(static_cast<double>(emitter.life.capacity) * growth, 50'000.0));
    }
    return effect;
}

}  // namespace mote

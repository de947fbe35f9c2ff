// Properties of every valid effect, tried on effects that are made at random from the field tables.
#include <cmath>
#include <random>

#include "draw/draw_list.h"
#include "effect/validate.h"
#include "format/pr4.h"
#include "support/effects.h"

namespace mote::test {
namespace {

class Inventor {
public:
    explicit Inventor(unsigned seed) : random_(seed) {}

    Effect valid_effect() {
        for (;;) {
            Effect effect = one_emitter(R"({"life": {"bursts": [{}]}, "colliders": [{}, {}],
                "children": [{"emitter": "b"}, {"emitter": "c"}]},
                {"name": "b", "colliders": [{}], "children": [{"emitter": "c"}]}, {"name": "c"})");
            for (Emitter& emitter : effect.emitters) add_forces(emitter);
            walk(object_ref(effect), "", [&](const Member& member, const std::string&) {
                if (one_in(3)) change(member);
            });
            effect.pre_tick = 0;
            for (Emitter& emitter : effect.emitters) {
                emitter.life.capacity = 1 + below(60);
                emitter.links.columns = 2 + below(9);
                emitter.links.rows = 2 + below(9);
                if (!one_in(8)) emitter.life.delay_ms = 0;
                if (one_in(2)) emitter.life.lifetime_ms = uniform(-10, 200);
            }
            if (error_from([&] { validate(effect); }).empty()) return effect;
        }
    }

private:
    unsigned below(std::size_t count) { return static_cast<unsigned>(random_() % count); }
    bool one_in(unsigned count) { return below(count) == 0; }

    void add_forces(Emitter& emitter) {
        const Force kinds[] = {Attractor{}, Vortex{}, Flow{}, Turn{}, Flock{}, MutualGravity{}, Radial{}};
        static_assert(std::size(kinds) == std::variant_size_v<Force>);
        for (unsigned count = below(4); count > 0; --count) emitter.forces.push_back(kinds[below(std::size(kinds))]);
    }

    // Mostly usual values, and now and then a limit or next to nothing.
    double number(const Quantity& quantity) {
        const double extremes[] = {quantity.limits.min, quantity.limits.max, 0, 1e-4, 1e-20};
        if (one_in(4)) return quantity.limits.clamp(extremes[below(5)]);
        return quantity.limits.clamp(std::lerp(quantity.slider.min, quantity.slider.max, below(1001) / 1000.0));
    }

    Controller controller(const Quantity& quantity) {
        if (!one_in(3)) return number(quantity);
        const Term period = one_in(2) ? Term(0) : Term(controller(quantities::duration));
        return {number(quantity), static_cast<Noise>(1 + below(6)), number(quantity), period};
    }

    void change(const Member& member) {
        if (member.is_optional()) one_in(3) ? member.set_null() : member.set_present();
        const Quantity& quantity = member.field->quantity;
        const auto color = [&] { return Color{number(quantity), number(quantity), number(quantity)}; };
        const double at = number(quantities::share);
        std::visit(
            Overloaded{
                [](bool* flag) { *flag = !*flag; },
                [&](std::int64_t* whole) { *whole = std::llround(number(quantity)); },
                [&](double* real) { *real = number(quantity); },
                [&](Controller* one) { *one = controller(quantity); },
                [&]<std::size_t Axes>(std::array<Controller, Axes>* axes) {
                    std::ranges::generate(*axes, [&] { return controller(quantity); });
                },
                [&](Curve* curve) {
                    *curve = {{{0, number(quantity)}, {at, number(quantity)}, {1, number(quantity)}},
                              static_cast<CurveInterpolation>(below(3))};
                },
                [&](Gradient* gradient) {
                    *gradient = {{{0, color()}, {at, color()}}, static_cast<GradientInterpolation>(below(3))};
                },
                [&](Palette* palette) { *palette = {color(), color()}; },
                [&](ChoiceRef choice) { *choice.index = static_cast<std::uint8_t>(below(choice.choices.size())); },
                [](auto) {},
            },
            member.value());
    }

    std::mt19937 random_;
};

bool is_finite(const Records& records) {
    return std::ranges::all_of(records.numbers, [](float number) { return std::isfinite(number); });
}

constexpr unsigned effects_tried = 300;

TEST(AnyEffect, StaysFiniteAndWithinItsCapacityAndIsTheSameOnEveryInstructionSet) {
    const std::vector<InstructionSet> sets = InstructionSet::available();
    for (unsigned seed = 0; seed < effects_tried; ++seed) {
        SCOPED_TRACE(seed);
        const Effect effect = Inventor(seed).valid_effect();
        Simulation simulation = play(effect, 0);
        Simulation twin = play(effect, 0, {.instructions = sets[sets.size() - 1 - seed % sets.size()]});

        for (int tick = 0; tick < 40; ++tick) {
            for (Simulation* each : {&simulation, &twin}) {
                each->move_to({0.01 * tick, 0, 0});
                each->tick();
            }
            ASSERT_EQ(state_hash(simulation), state_hash(twin)) << write_pr4(effect);

            for (std::size_t i = 0; i < effect.emitters.size(); ++i) {
                ASSERT_EQ(counts_of(simulation, i).live, particles_of(simulation, i).size()) << write_pr4(effect);
                const Records records = records_of(simulation, tick * 1000, i);
                ASSERT_LE(std::ssize(records.sprites), effect.emitters[i].capacity()) << write_pr4(effect);
                ASSERT_TRUE(is_finite(records)) << write_pr4(effect);
            }
        }
    }
}

TEST(AnyEffect, LoadsAsItWasSaved) {
    for (unsigned seed = 0; seed < effects_tried; ++seed) {
        const std::string saved = write_pr4(Inventor(seed).valid_effect());
        ASSERT_EQ(write_pr4(effect_from(saved)), saved);
    }
}

}  // namespace
}  // namespace mote::test

#include "support/changes.h"

#include <algorithm>
#include <cmath>

#include "effect/error.h"
#include "effect/validate.h"

namespace mote::test {
namespace {

// One that is no default, and exact as a float.
float other_number(const Field& field, double present) {
    const Range slider = field.quantity.slider;
    const double step = std::exp2(std::floor(std::log2((slider.max - slider.min) / 8)));
    return static_cast<float>(present + (present + 3 * step <= field.quantity.limits.max ? 3 : -3) * step);
}

}  // namespace

std::vector<Change> single_changes(const Effect& effect) {
    std::vector<Change> changes;
    Effect walked = effect;
    walk(object_ref(walked.emitters.front()), "", [&](const Member& original, const std::string& path) {
        // `change` gives the values that it has set.
        const auto add = [&]<class Target>(Target /*kind*/, const auto& change) {
            Effect changed = effect;
            const Member member = find_member(object_ref(changed.emitters.front()), path)->member;
            if (std::holds_alternative<std::monostate>(member.value())) member.set_present();
            const std::vector<float> values = change(std::get<Target>(member.value()));
            try {
                validate(changed);
                changes.push_back({path, values, changed});
            } catch (const Error&) {  // NOLINT(bugprone-empty-catch): it is left out
            }
        };
        using Values = std::vector<float>;
        const Field& field = *original.field;
        const auto shift = [&](Controller& controller) {
            const float value = other_number(field, controller.base.number);
            controller.base = value;
            return value;
        };
        const auto add_noise = [&](Controller& controller) {
            controller = uniform(controller.base.number, other_number(field, controller.base.number));
            return Values();
        };
        const bool was_null = std::holds_alternative<std::monostate>(original.value());
        if (was_null) original.set_present();
        std::visit(
            Overloaded{
                [&](Controller* kind) {
                    add(kind, [&](Controller* one) { return Values{shift(*one)}; });
                    add(kind, [&](Controller* one) { return add_noise(*one); });
                },
                [&]<std::size_t Axes>(std::array<Controller, Axes>* kind) {
                    add(kind, [&](auto* axes) {
                        Values values;
                        for (Controller& axis : *axes) values.push_back(shift(axis));
                        return values;
                    });
                    for (std::size_t axis = 0; axis < Axes; ++axis)
                        add(kind, [&](auto* axes) { return add_noise((*axes)[axis]); });
                },
                [&](bool* kind) { add(kind, [](bool* flag) { return Values{(*flag = !*flag) ? 1.0F : 0.0F}; }); },
                [&](double* kind) {
                    add(kind, [&](double* number) {
                        return Values{static_cast<float>(*number = other_number(field, *number))};
                    });
                },
                [&](std::int64_t* kind) {
                    add(kind, [](std::int64_t* whole) { return Values{static_cast<float>(++*whole)}; });
                },
                [&](ChoiceRef kind) {
                    for (std::size_t index = 0; index < kind.choices.size(); ++index) {
                        add(kind, [&](ChoiceRef choice) {
                            *choice.index = static_cast<std::uint8_t>(index);
                            return Values{static_cast<float>(index)};
                        });
                    }
                },
                [&](Curve* kind) {
                    add(kind, [](Curve* curve) { return curve->keys = {{0, 0.25}, {1, 0.5}}, Values(); });
                },
                [&](Gradient* kind) {
                    add(kind, [](Gradient* colors) { return colors->keys = {{0, {1, 0.5, 0}}}, Values(); });
                },
                [&](Palette* kind) { add(kind, [](Palette* colors) { return *colors = {{1, 0.5, 0}}, Values(); }); },
                [](auto) {},
            },
            original.value());
        if (was_null) original.set_null();  // or the walk would go into a section that the effect lacks
    });
    return changes;
}

}  // namespace mote::test

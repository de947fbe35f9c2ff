#include "effect/field.h"

#include <algorithm>

namespace mote {

template <>
std::span<const Choice> choices_of<Noise>() {
    static constexpr Choice choices[] = {
        {"none", "None"},     {"random_sharp", "Random"}, {"random_smooth", "Smooth random"}, {"sine", "Sine"},
        {"cosine", "Cosine"}, {"triangle", "Triangle"},   {"cotriangle", "Cotriangle"}};
    return choices;
}

template <>
std::span<const Choice> choices_of<CurveInterpolation>() {
    static constexpr Choice choices[] = {{"linear", "Linear"}, {"smooth", "Smooth"}, {"step", "Stepped"}};
    return choices;
}

template <>
std::span<const Choice> choices_of<GradientInterpolation>() {
    static constexpr Choice choices[] = {{"rgb", "RGB"}, {"hue", "By hue"}, {"step", "Stepped"}};
    return choices;
}

void Member::set_present() const {
    reset();
    if (!std::holds_alternative<std::monostate>(value())) return;
    field->access.engage(owner.object, true);
    const Field* followed = find_field(*owner.table, field->follows);
    const double middle = (field->quantity.slider.min + field->quantity.slider.max) / 2;
    std::visit(
        [&]<class Target>(Target target) {
            if constexpr (std::is_same_v<Target, Controller*> || std::is_same_v<Target, Controller3*>) {
                if (followed != nullptr) {
                    *target = *std::get<Target>(followed->access.value(owner.object));
                } else if constexpr (std::is_same_v<Target, Controller*>) {
                    *target = middle;
                }
            } else if constexpr (std::is_same_v<Target, double*> || std::is_same_v<Target, std::int64_t*>) {
                *target = static_cast<std::remove_pointer_t<Target>>(middle);
            }
        },
        value());
}

std::span<Controller> axes_of(const ValueRef& value) {
    if (const auto* pair = std::get_if<Controller2*>(&value)) return **pair;
    if (const auto* vector = std::get_if<Controller3*>(&value)) return **vector;
    return {};
}

const Field* find_field(const Table& table, std::string_view key) {
    const auto found = std::ranges::find(table.fields, key, &Field::key);
    return found == table.fields.end() ? nullptr : &*found;
}

std::string child_path(std::string_view path, std::string_view key) {
    return std::string(path).append(path.empty() ? "" : ".").append(key);
}

std::string item_path(std::string_view path, std::size_t index) {
    return std::string(path).append("[").append(std::to_string(index)).append("]");
}

void walk(ObjectRef root, const std::string& path, const MemberVisitor& visit) {
    for (const Field& field : root.table->fields) {
        const Member member{root, &field};
        const std::string here = child_path(path, field.key);
        visit(member, here);
        const ValueRef value = member.value();
        if (const auto* object = std::get_if<ObjectRef>(&value)) walk(*object, here, visit);
        if (const auto* list = std::get_if<ListRef>(&value)) {
            for (std::size_t i = 0; i < list->size(); ++i) walk((*list)[i], item_path(here, i), visit);
        }
    }
}

void for_each_controller(ObjectRef root, const std::function<void(Controller&, const Field&)>& visit) {
    for (const Field& field : root.table->fields) {
        std::visit(Overloaded{
                       [&](Controller* single) { visit(*single, field); },
                       [&]<std::size_t Axes>(std::array<Controller, Axes>* vector) {
                           for (Controller& axis : *vector) visit(axis, field);
                       },
                       [&](ObjectRef object) { for_each_controller(object, visit); },
                       [&](ListRef list) {
                           for (std::size_t i = 0; i < list.size(); ++i) for_each_controller(list[i], visit);
                       },
                       [](auto) {},
                   },
                   field.access.value(root.object));
    }
}

std::optional<FoundMember> find_member(ObjectRef root, std::string_view path) {
    const std::string_view step = path.substr(0, path.find('.'));
    const std::string_view key = step.substr(0, step.find('['));
    const Field* field = find_field(*root.table, key);
    if (field == nullptr) return std::nullopt;
    const Member member{root, field};
    const auto index_below = [&](std::size_t count) -> std::optional<std::size_t> {
        for (std::size_t index = 0; index < count && step != key; ++index) {
            if (item_path(key, index) == step) return index;
        }
        return std::nullopt;
    };
    if (step == path) {
        const std::optional<std::size_t> axis = index_below(3);
        return step == key || axis ? std::optional(FoundMember{member, axis}) : std::nullopt;
    }
    const std::string_view rest = path.substr(step.size() + 1);
    const ValueRef value = member.value();
    if (const auto* object = std::get_if<ObjectRef>(&value); object != nullptr && step == key)
        return find_member(*object, rest);
    const auto* list = std::get_if<ListRef>(&value);
    const std::optional<std::size_t> index = list != nullptr ? index_below(list->size()) : std::nullopt;
    return index ? find_member((*list)[*index], rest) : std::nullopt;
}

void walk_controllers(ObjectRef root, const std::string& path, const ControllerVisitor& visit) {
    walk(root, path, [&](const Member& member, const std::string& here) {
        const ValueRef value = member.value();
        if (const auto* single = std::get_if<Controller*>(&value)) visit(**single, member, here);
        const std::span<Controller> axes = axes_of(value);
        for (std::size_t axis = 0; axis < axes.size(); ++axis) visit(axes[axis], member, item_path(here, axis));
    });
}

}  // namespace mote

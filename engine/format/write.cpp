#include "format/write.h"

#include "format/pr4.h"

namespace mote {
namespace {

using Json = JsonLayout;

Json spell(double number) { return Json::number(number); }
Json spell(const Controller& controller);
Json spell(const Term& term) { return term.nested() != nullptr ? spell(*term.nested()) : spell(term.number); }
Json spell(const Color& color) { return Json::array().add(spell(color[0])).add(spell(color[1])).add(spell(color[2])); }

template <class Enum>
Json spell_choice(Enum value) {
    return Json::text(choices_of<Enum>()[static_cast<std::size_t>(value)].key);
}

template <class Value>
Json spell(const Key<Value>& key) {
    return Json::array().add(spell(key.at)).add(spell(key.value));
}

template <class Items>
Json spell_each(const Items& items) {
    Json list = Json::array();
    for (const auto& item : items) list.add(spell(item));
    return list;
}

Json spell(const Controller& controller) {
    if (controller.is_plain()) return spell(controller.base);
    Json object = Json::object();
    object.add("base", spell(controller.base));
    if (controller.noise != Noise::none) object.add("noise", spell_choice(controller.noise));
    if (!controller.amplitude.is(0)) object.add("amplitude", spell(controller.amplitude));
    if (!controller.period_ms.is(0)) object.add("period_ms", spell(controller.period_ms));
    if (controller.phase != 0) object.add("phase", spell(controller.phase));
    return object;
}

template <class Value, class Interpolation>
Json spell_keyed(const Keyed<Value, Interpolation>& curve) {
    if (curve.interpolation == Interpolation{}) return spell_each(curve.keys);
    return Json::object().add("interpolation", spell_choice(curve.interpolation)).add("keys", spell_each(curve.keys));
}

Json with_members(Json object, ObjectRef settings) {
    for (const Field& field : settings.table->fields) {
        const Member member{settings, &field};
        if (field.always_saved || !member.is_default()) object.add(field.key, to_json(member.value()));
    }
    if (settings.table == &table_of<Emitter>()) object.spread();
    return object;
}

// A nested controller that says no more than a number is read back as one, so it is saved as one.
void flatten(Controller& controller) {
    for (Term* term : {&controller.base, &controller.amplitude, &controller.period_ms}) {
        if (term->nested() == nullptr) continue;
        flatten(*term->nested());
        if (term->nested()->is_plain()) *term = term->nested()->base.number;
    }
}

// So that an older runtime refuses what it would play wrongly, and still opens all else.
int version_needed(Effect& effect) {
    int version = 1;
    walk(object_ref(effect), "", [&](const Member& member, const std::string&) {
        version = std::max(version, member.owner.table->name.since);
        if (member.is_default()) return;
        const ValueRef value = member.value();
        const auto* choice = std::get_if<ChoiceRef>(&value);
        version =
            std::max({version, member.field->since, choice != nullptr ? choice->choices[*choice->index].since : 1});
    });
    return version;
}

Json spell_list(ListRef items) {
    Json list = Json::array();
    for (std::size_t i = 0; i < items.size(); ++i) {
        Json object = Json::object();
        if (items.is_variant()) object.add("type", Json::text(items[i].table->name.key));
        list.add(with_members(std::move(object), items[i]));
    }
    return list;
}

}  // namespace

JsonLayout to_json(const ValueRef& value) {
    return std::visit(Overloaded{
                          [](std::monostate) { return Json::null(); },
                          [](bool* flag) { return Json::boolean(*flag); },
                          [](std::int64_t* whole) { return spell(static_cast<double>(*whole)); },
                          [](std::string* text) { return Json::text(*text); },
                          [](ChoiceRef choice) { return Json::text(choice.choices[*choice.index].key); },
                          [](Controller2* pair) { return spell_each(*pair); },
                          [](Controller3* vector) { return spell_each(*vector); },
                          [](Palette* palette) { return spell_each(*palette); },
                          [](Curve* curve) { return spell_keyed(*curve); },
                          [](Gradient* gradient) { return spell_keyed(*gradient); },
                          [](ObjectRef object) { return with_members(Json::object(), object); },
                          [](ListRef list) { return spell_list(list); },
                          [](auto* other) { return spell(*other); },
                      },
                      value);
}

std::string write_pr4(Effect effect) {
    walk_controllers(object_ref(effect), "",
                     [](Controller& controller, const Member&, const std::string&) { flatten(controller); });
    Json head = Json::object();
    if (!effect.schema.empty()) head.add("$schema", Json::text(effect.schema));
    return with_members(head.add("version", spell(version_needed(effect) + 0.0)), object_ref(effect))
        .spread()
        .document();
}

}  // namespace mote

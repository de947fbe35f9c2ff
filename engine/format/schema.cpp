#include <fmt/format.h>

#include "format/pr4.h"
#include "format/write.h"

namespace mote {
namespace {

using Json = JsonLayout;

Json typed(std::string_view type) { return Json::object().add("type", Json::text(type)); }
Json count_of(std::size_t count) { return Json::number(static_cast<double>(count)); }
Json reference(std::string_view name) {
    return Json::object().add("$ref", Json::text(fmt::format("#/definitions/{}", name)));
}

Json either(Json first, Json second) {
    return Json::object().add("anyOf", Json::array().add(std::move(first)).add(std::move(second)));
}

Json within(Range range, std::string_view type = "number") {
    return typed(type).add("minimum", Json::number(range.min)).add("maximum", Json::number(range.max));
}

Json list_of(Json item, std::size_t most) {
    return typed("array").add("maxItems", count_of(most)).add("items", std::move(item));
}

Json tuple_of(Json items, std::size_t length) {
    return list_of(std::move(items), length).add("minItems", count_of(length));
}

Json one_of(std::span<const Choice> choices) {
    Json keys = Json::array();
    for (const Choice& choice : choices) keys.add(Json::text(choice.key));
    return Json::object().add("enum", keys);
}

Json closed_object(Json properties) {
    return typed("object").add("additionalProperties", Json::boolean(false)).add("properties", std::move(properties));
}

Json requiring(Json object, std::string_view key) { return object.add("required", Json::array().add(Json::text(key))); }

Json controlled(Range range) { return either(within(range), reference("controller")); }

Json controller_schema() {
    return closed_object(Json::object()
                             .add("base", controlled(term_limits))
                             .add("noise", one_of(choices_of<Noise>()))
                             .add("amplitude", controlled(term_limits))
                             .add("period_ms", controlled(period_limits))
                             .add("phase", within(phase_limits)))
        .add("description", Json::text("base + amplitude × noise(time / period_ms + phase)"));
}

template <class Interpolation>
Json keyed_schema(Json value) {
    const Json keys = list_of(tuple_of(Json::array().add(within({0, 1})).add(std::move(value)), 2), limits::keys);
    return either(
        keys,
        closed_object(Json::object().add("interpolation", one_of(choices_of<Interpolation>())).add("keys", keys)));
}

Json object_schema(ObjectRef object, Json properties = Json::object());

// Each kind is checked only once "type" names it, so that a validator's complaint is about that kind.
Json item_schema(ListRef list) {
    std::vector<Choice> names;
    Json cases = Json::array();
    for (std::size_t kind = 0; kind < list.kinds().size(); ++kind) {
        list.append(kind);
        if (!list.is_variant()) return object_schema(list[kind]);
        names.push_back(list[kind].table->name);
        const Json type = Json::object().add("type", one_of(std::span(names).last(1)));
        cases.add(Json::object()
                      .add("if", requiring(Json::object().add("properties", type), "type"))
                      .add("then", object_schema(list[kind], type)));
    }
    return requiring(typed("object"), "type")
        .add("properties", Json::object().add("type", one_of(names)))
        .add("allOf", cases);
}

Json value_schema(const Member& member) {
    const Range range = member.field->quantity.limits;
    const Json triple = tuple_of(within(range), 3);
    return std::visit(Overloaded{
                          [](std::monostate) { return typed("null"); },
                          [](bool*) { return typed("boolean"); },
                          [&](std::int64_t*) { return within(range, "integer"); },
                          [&](double*) { return within(range); },
                          [](std::string*) { return typed("string").add("maxLength", count_of(limits::text_bytes)); },
                          [&](Color*) { return Json(triple); },
                          [&](Controller*) { return controlled(range); },
                          [&](Controller2*) { return tuple_of(controlled(range), 2); },
                          [&](Controller3*) { return tuple_of(controlled(range), 3); },
                          [&](Curve*) { return keyed_schema<CurveInterpolation>(within(range)); },
                          [&](Gradient*) { return keyed_schema<GradientInterpolation>(triple); },
                          [&](Palette*) { return list_of(triple, most_triples(*member.field)); },
                          [](ChoiceRef choice) { return one_of(choice.choices); },
                          [](ObjectRef object) { return object_schema(object); },
                          [](ListRef list) { return list_of(item_schema(list), most_items(list)); },
                      },
                      member.value());
}

Json member_schema(const Member& member) {
    if (std::holds_alternative<ObjectRef>(member.value())) return value_schema(member);
    const Field& field = *member.field;
    const Json initial = to_json(member.value());
    std::string help(field.help);
    if (field.quantity.unit != Unit::none) help += fmt::format(" Unit: {}.", symbol(field.quantity.unit));
    if (member.is_optional()) {
        help += fmt::format(" Null means: {}.", field.null_label);
        member.set_present();
    }
    Json schema = member.is_optional() ? either(value_schema(member), typed("null")) : value_schema(member);
    return schema.add("default", initial).add("description", Json::text(help));
}

Json object_schema(ObjectRef object, Json properties) {
    for (const Field& field : object.table->fields) properties.add(field.key, member_schema({object, &field}));
    return closed_object(properties.spread()).add("description", Json::text(object.table->help));
}

}  // namespace

std::string pr4_schema() {
    Effect effect;
    const Json head =
        Json::object().add("$schema", typed("string")).add("version", within({1, format_version}, "integer"));
    return requiring(object_schema(object_ref(effect), head), "emitters")
        .add("$schema", Json::text("http://json-schema.org/draft-07/schema#"))
        .add("title", Json::text("Mote effect"))
        .add("definitions", Json::object().add("controller", controller_schema()))
        .document();
}

}  // namespace mote

#include <fmt/format.h>

#include "cli/commands.h"
#include "cli/common.h"
#include "effect/effect.h"
#include "format/write.h"

namespace mote::cli {
namespace {

std::string_view when_read(EvaluationRate rate) { return rate == EvaluationRate::per_tick ? "each tick" : "at birth"; }

std::string kind_of(const Member& member) {
    const Quantity& quantity = member.field->quantity;
    const std::string range =
        fmt::format("{:g} to {:g} {}", quantity.limits.min, quantity.limits.max, symbol(quantity.unit));
    const auto ranged = [&](std::string_view kind) {
        return fmt::format("{}, {}", kind, range.substr(0, range.find_last_not_of(' ') + 1));
    };
    const std::string_view read = when_read(member.field->rate);
    return std::visit(Overloaded{
                          [](bool*) -> std::string { return "true or false"; },
                          [&](std::int64_t*) {
                              return fmt::format("whole number, {:.0f} to {:.0f}", quantity.limits.min,
                                                 quantity.limits.max);
                          },
                          [&](double*) { return ranged("number"); },
                          [&](Color*) { return ranged(member.field->role == Role::color ? "colour" : "point"); },
                          [&](Controller*) { return ranged(fmt::format("controller, read {}", read)); },
                          [&](Controller2*) { return ranged(fmt::format("2 controllers, read {}", read)); },
                          [](ObjectRef) -> std::string { return "section"; },
                          [&](Controller3*) { return ranged(fmt::format("3 controllers, read {}", read)); },
                          [&](Curve*) { return ranged("curve"); },
                          [](Gradient*) -> std::string { return "gradient"; },
                          [&](Palette*) -> std::string {
                              return member.field->role == Role::points ? "list of points" : "list of colours";
                          },
                          [](ChoiceRef choice) {
                              std::string keys;
                              for (const Choice& each : choice.choices)
                                  keys += fmt::format("{}`{}`", keys.empty() ? "" : ", ", each.key);
                              return keys;
                          },
                          [](auto) -> std::string { return "text"; },
                      },
                      member.value());
}

void print_table(ObjectRef object, const std::string& path, const std::string& title) {
    print(fmt::format("\n## {}\n\n{}\n\n| Key | Default | Value | Meaning |\n|---|---|---|---|\n", title,
                      object.table->help));
    for (const Field& field : object.table->fields) {
        const Member member{object, &field};
        const ValueRef value = member.value();
        if (std::holds_alternative<ObjectRef>(value) || std::holds_alternative<ListRef>(value)) continue;
        const std::string initial = to_json(value).on_one_line();
        if (member.is_optional()) member.set_present();
        const std::string null = member.is_optional() ? fmt::format(" Null means: {}.", field.null_label) : "";
        const std::string_view help = field.help.empty() ? "It has a table of its own below." : field.help;
        print(fmt::format("| `{}` | `{}` | {} | {}{} |\n", field.key, initial, kind_of(member), help, null));
    }
    for (const Field& field : object.table->fields) {
        const ValueRef value = Member{object, &field}.value();
        const std::string here = child_path(path, field.key);
        if (const auto* inner = std::get_if<ObjectRef>(&value)) print_table(*inner, here, fmt::format("`{}`", here));
        const auto* list = std::get_if<ListRef>(&value);
        for (std::size_t kind = 0; list != nullptr && kind < list->kinds().size(); ++kind) {
            list->append(kind);
            const std::string type =
                list->is_variant() ? fmt::format(" of type `{}`", (*list)[kind].table->name.key) : "";
            // Keys within an emitter are shown without the path to it.
            print_table((*list)[kind], path.empty() && field.key == "emitters" ? "" : here + "[]",
                        fmt::format("`{}[]`{}", here, type));
        }
    }
}

}  // namespace

Status parameters() {
    print(
        "# Parameters\n\nEvery key of a [.pr4 file](file-format.md). `mote parameters` writes this page from the "
        "tables that the\n"
        "program itself uses. `u` is a world unit. Sections from `shape` on are inside an emitter.\n");
    Effect effect;
    print_table(object_ref(effect), "", "The effect");
    return succeeded;
}

}  // namespace mote::cli

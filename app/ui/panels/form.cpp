#include "ui/panels/form.h"

#include <fmt/format.h>

#include <utility>

#include "editor/emitter_edits.h"
#include "ui/icons.h"
#include "ui/widgets/color_field.h"
#include "ui/widgets/controller_rows.h"
#include "ui/widgets/curve_editor.h"
#include "ui/widgets/gradient_editor.h"
#include "ui/widgets/image_rows.h"
#include "ui/widgets/mesh_rows.h"
#include "ui/widgets/stage_card.h"

namespace mote::ui {
namespace {

Row row_for(Context& ui, const Member& member, const std::string& path) {
    const Field& field = *member.field;
    Row row{path, field.label, field.help, path};
    const ValueRef value = member.value();
    if (std::holds_alternative<Controller*>(value) || !axes_of(value).empty()) {
        row.footnote +=
            field.rate == EvaluationRate::per_tick ? ", read once a tick" : ", read for each particle at its birth";
    }
    if (!member.is_default() && field.role != Role::emitter_name)
        row.reset = [&ui, member] { ui.draft_changes.emplace_back([member] { member.reset(); }); };
    return row;
}

// The box that switches an optional value between null and present.
float presence_box(Context& ui, const Member& member, const std::string& path) {
    bool present = !std::holds_alternative<std::monostate>(member.value());
    if (check_field(ui, path + "#present", present)) {
        ui.draft_changes.emplace_back([member, present] { present ? member.set_present() : member.set_null(); });
    }
    tooltip(ui, fmt::format("Off: {}", member.field->null_label));
    ImGui::SameLine();
    return ImGui::GetFrameHeight() + ImGui::GetStyle().ItemSpacing.x;
}

// The picture that the selected emitter has for an image slot, if there is one to show.
std::shared_ptr<const Frames> frames_for(const Editor& editor, const Table& owner) {
    const EmitterFrames& frames = editor.images().frames[*editor.selected()];
    if (&owner == &table_of<Texture>()) return frames.sprite;
    if (&owner == &table_of<Trail>()) return frames.ribbon;
    const std::array stages{&table_of<Warp>(),     &table_of<SecondLayer>(), &table_of<Mask>(),
                            &table_of<Dissolve>(), &table_of<Distortion>(),  &table_of<Lighting>()};
    const auto image = static_cast<std::size_t>(std::ranges::find(stages, &owner) - stages.begin());
    return image < stages.size() ? frames.material[image] : nullptr;
}

template <class Value>
Value& value_at(ObjectRef object, std::string_view key) {
    return *std::get<Value*>(find_field(*object.table, key)->access.value(object.object));
}

// A stage that has been changed keeps its settings while it is off. Any other leaves the file.
void switch_stage(const Member& member, bool is_on) {
    if (std::holds_alternative<std::monostate>(member.value())) return member.set_present();
    const auto stage = std::get<ObjectRef>(member.value());
    value_at<bool>(stage, "enabled") = is_on;
    const auto is_changed = [&](const Field& field) {
        return field.key != "enabled" && !Member{stage, &field}.is_default();
    };
    if (!is_on && std::ranges::none_of(stage.table->fields, is_changed)) member.set_null();
}

// The table of a stage, also while there is none.
const Table& table_of_stage(const Field& field) {
    MaterialSettings sample;
    const Member member{object_ref(sample), &field};
    member.set_present();
    return *std::get<ObjectRef>(member.value()).table;
}

void offer_to_stop_stream(Editor& editor) {
    const std::size_t index = *editor.selected();
    const Life& life = editor.effect().emitters[index].life;
    if (life.bursts.size() != 1 || life.emit_hz.is(0)) return;
    const auto stop = [&editor, index] {
        editor.edit([&](Effect& effect) { effect.emitters[index].life.emit_hz = 0; });
        editor.preview.seek(0);
    };
    editor.question = Question{"Stop the steady stream?",
                               "This emitter also emits steadily. For bursts alone, its emit rate should be 0.",
                               {{"Stop the stream", stop}, {"Keep both"}}};
}

}  // namespace

void Form::object(ObjectRef settings, const std::string& path) {
    std::string_view pending_heading;
    for (const Field& field : settings.table->fields) {
        if (!field.heading.empty()) pending_heading = field.heading;
        const Member each{settings, &field};
        if (!each.applies() || (field.key == "enabled" && path.starts_with("material."))) continue;
        if (!pending_heading.empty()) heading(ui_, std::exchange(pending_heading, {}));
        member(each, child_path(path, field.key));
    }
}

void Form::member(const Member& member, const std::string& path) {
    const Field& field = *member.field;
    if (member.owner.table == &table_of<MaterialSettings>() && member.is_optional()) return stage(member, path);
    if (field.key == "recipe") return recipe(member, path);
    const Quantity& quantity = field.quantity;
    Row row = row_for(ui_, member, path);
    if (member.is_optional()) row.prefix = [&] { return presence_box(ui_, member, path); };
    std::visit(Overloaded{
                   [&](std::monostate) { text_row(ui_, row, field.null_label); },
                   [&](bool* value) {
                       begin_row(ui_, row);
                       check_field(ui_, path, *value);
                   },
                   [&](std::int64_t* value) {
                       auto number = static_cast<double>(*value);
                       if (number_row(ui_, row, number, {.quantity = quantity, .is_whole = true}))
                           *value = std::llround(number);
                   },
                   [&](double* value) { number_row(ui_, row, *value, {quantity}); },
                   [&](std::string* value) {
                       if (field.role == Role::image_path) {
                           image_rows(ui_, row, *value, frames_for(ui_.editor, *member.owner.table));
                       } else if (field.role == Role::mesh_path) {
                           mesh_rows(ui_, row, *value);
                       } else if (field.role == Role::emitter_name) {
                           emitter_choice(path, *value, begin_row(ui_, row));
                       } else {
                           text_field(ui_, path, *value, begin_row(ui_, row));
                       }
                   },
                   [&](Color* value) {
                       if (field.role == Role::color) {
                           color_field(ui_, path, *value, quantity, begin_row(ui_, row));
                       } else if (glm::dvec3 point((*value)[0], (*value)[1], (*value)[2]);
                                  vector_row(ui_, row, point, quantity)) {
                           *value = {point.x, point.y, point.z};
                       }
                   },
                   [&](Controller* value) { controller_row(ui_, row, *value, quantity, seed_); },
                   [&]<std::size_t Axes>(std::array<Controller, Axes>* value) {
                       controllers_row(ui_, row, *value, quantity, field.role == Role::color, seed_);
                   },
                   [&](Curve* value) { curve_row(ui_, row, *value, quantity); },
                   [&](Gradient* value) { gradient_row(ui_, row, *value, quantity); },
                   [&](Palette* value) {
                       if (field.role != Role::points) return palette_row(ui_, row, *value, quantity);
                       const double seconds = seconds_of(start_of_tick(std::ssize(*value)));
                       text_row(
                           ui_, row,
                           value->empty() ? "None yet: press P to paint one" : fmt::format("{:.1f} s long", seconds));
                   },
                   [&](ChoiceRef value) { choice_field(ui_, path, *value.index, value.choices, begin_row(ui_, row)); },
                   [&](ObjectRef value) {
                       heading(ui_, field.label);
                       object(value, path);
                   },
                   [&](ListRef value) { list(member, value, path); },
               },
               member.value());
}

void Form::stage(const Member& member, const std::string& path) {
    const Table& table = table_of_stage(*member.field);
    const ValueRef value = member.value();
    const auto* settings = std::get_if<ObjectRef>(&value);
    const bool is_on = settings != nullptr && value_at<bool>(*settings, "enabled");
    const StageCard card = stage_card(ui_, path, table, is_on);
    if (card.was_switched) {
        ui_.draft_changes.emplace_back([member, is_on] { switch_stage(member, !is_on); });
        set_open(path, false);
    }
    if (!is_on) return;
    stage_thumbnail(ui_, card.thumbnail, *settings, frames_for(ui_.editor, table));
    if (card.is_folded) return;
    object(*settings, path);
    ImGui::Dummy({0, px(4)});
}

void Form::recipe(const Member& member, const std::string& path) {
    auto& file = value_at<std::string>(member.owner, "path");
    const ValueRef value = member.value();
    const bool is_in_use = file.empty() && std::holds_alternative<ObjectRef>(value);
    Row row = row_for(ui_, member, path);
    row.prefix = [&] {
        if (bool is_wanted = is_in_use; check_field(ui_, path + "#present", is_wanted)) {
            ui_.draft_changes.emplace_back([member, is_wanted, &file] {
                if (!is_wanted) return member.set_null();
                file.clear();
                if (member.is_default()) member.set_present();
            });
        }
        ImGui::SameLine();
        return ImGui::GetFrameHeight() + ImGui::GetStyle().ItemSpacing.x;
    };
    text_row(ui_, row, is_in_use ? "Made here" : "Make one here");
    image_problems(ui_, path);
    if (!is_in_use) return;
    const Fold fold;
    object(std::get<ObjectRef>(value), path);
}

void Form::list(const Member& member, ListRef items, const std::string& path) {
    if (member.owner.table != &table_of<Emitter>()) heading(ui_, member.field->label);
    for (std::size_t i = 0; i < items.size(); ++i) {
        const std::string here = item_path(path, i);
        const Table& table = *items[i].table;
        const float buttons = 3 * ImGui::GetFrameHeight();
        const bool is_folded = is_open(here);
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        const float width = ImGui::GetContentRegionAvail().x;
        ImGui::GetWindowDrawList()->AddRectFilled(corner, corner + ImVec2(width, ImGui::GetFrameHeight()), colors::card,
                                                  px(4));
        if (ImGui::InvisibleButton(here.c_str(), {width - buttons, ImGui::GetFrameHeight()}))
            set_open(here, !is_folded);
        ui_.widget_report.mark(here);
        tooltip(ui_, table.name.label, table.help);
        ImGui::PushFont(ui_.theme.strong);
        const std::string title =
            items.is_variant() ? std::string(table.name.label) : fmt::format("{} {}", table.name.label, i + 1);
        draw_text(ui_, {corner, corner + ImVec2(px(22), ImGui::GetFrameHeight())},
                  is_folded ? icons::closed : icons::opened, colors::faint, 0.5F);
        draw_text(ui_, {corner + ImVec2(px(22), 0), ImGui::GetItemRectMax()}, title, colors::text);
        ImGui::PopFont();

        // The list changes only after its rows are drawn.
        const auto tool = [&](const char* suffix, const char* icon, std::string_view tip, bool is_enabled,
                              std::function<void()> change) {
            ImGui::SameLine(0, 0);
            ImGui::BeginDisabled(!is_enabled);
            if (icon_button(ui_, here + suffix, icon, tip)) ui_.draft_changes.push_back(std::move(change));
            ImGui::EndDisabled();
        };
        tool("#up", icons::up, "Move up", i > 0, [items, i] { items.swap_items(i, i - 1); });
        tool("#down", icons::down, "Move down", i + 1 < items.size(), [items, i] { items.swap_items(i, i + 1); });
        tool("#remove", icons::remove, "Remove", true, [items, i] { items.erase(i); });
        if (!is_folded) object(items[i], here);
        ImGui::Dummy({0, px(4)});
    }
    if (items.size() < most_items(items)) add_button(member, items, path);
}

void Form::add_button(const Member& member, ListRef items, const std::string& path) {
    const Table& first = *items.kinds().front();
    const std::string name = path + "#add";
    const std::string label =
        fmt::format("{}  Add {}", icons::plus,
                    items.is_variant() ? member.field->key.substr(0, member.field->key.size() - 1) : first.name.key);
    const float width = ImGui::GetContentRegionAvail().x;
    Editor& editor = ui_.editor;
    if (!items.is_variant() && &first != &table_of<Child>()) {
        if (!button(ui_, name, label, width)) return;
        items.append(0);
        if (&first == &table_of<Burst>()) ui_.later([&editor] { offer_to_stop_stream(editor); });
        return;
    }
    if (!begin_dropdown(ui_, name, label, width)) return;
    const auto offer = [&](std::string_view key, std::string_view text, const char* icon = nullptr) {
        const bool chosen = list_item(ui_, fmt::format("{}={}", name, key), text, false, icon);
        if (chosen) ImGui::CloseCurrentPopup();
        return chosen;
    };
    for (std::size_t kind = 0; items.is_variant() && kind < items.kinds().size(); ++kind) {
        const Table& table = *items.kinds()[kind];
        if (offer(table.name.key, table.name.label)) items.append(kind);
        tooltip(ui_, table.name.label, table.help);
    }
    if (!items.is_variant()) {
        const std::size_t parent = *editor.selected();
        if (offer("#new", "A new emitter", icons::plus)) {
            ui_.later([&editor, parent] { editor.edit([&](Effect& effect) { add_new_child(effect, parent); }); });
        }
        for (const Emitter& other : editor.effect().emitters) {
            if (!can_be_child(editor.effect(), parent, other.name) || !offer(other.name, other.name, icons::emitter))
                continue;
            ui_.draft.emitters[parent].children.push_back({.emitter = other.name});
        }
    }
    ImGui::EndPopup();
}

void Form::emitter_choice(const std::string& name, std::string& emitter, float width) {
    if (!begin_dropdown(ui_, name, emitter, width)) return;
    const Effect& effect = ui_.editor.effect();
    for (const Emitter& other : effect.emitters) {
        if (!can_be_child(effect, *ui_.editor.selected(), other.name)) continue;
        if (!list_item(ui_, name + "=" + other.name, other.name, other.name == emitter)) continue;
        emitter = other.name;
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
}

}  // namespace mote::ui

#include "ui/panels/emitter_list.h"

#include <fmt/format.h>

#include "editor/emitter_edits.h"
#include "editor/file_flows.h"
#include "effect/family.h"
#include "os/folders.h"
#include "ui/icons.h"
#include "ui/widgets/basics.h"
#include "ui/widgets/color_field.h"

namespace mote::ui {
namespace {

// The preview may be an edit behind the document.
const Counts* counts_of(const Editor& editor, const std::string& name) {
    if (editor.preview.shown() == nullptr) return nullptr;
    for (const EmitterState& state : editor.preview.shown()->player.simulation().emitters()) {
        if (state.program->settings.name == name) return &state.counts;
    }
    return nullptr;
}

void title(Context& ui, std::string_view text) {
    ImGui::Dummy({px(66), ImGui::GetFrameHeight()});
    ImGui::PushFont(ui.theme.strong);
    draw_text(ui, last_item_box(), text, colors::text);
    ImGui::PopFont();
}

// "Steam train" for steam-train.pr4.
std::string preset_label(const std::filesystem::path& file) {
    std::string label = file.stem().string();
    std::ranges::replace(label, '-', ' ');
    label[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(label[0])));
    return label;
}

}  // namespace

EmitterList::EmitterList() {
    std::error_code missing;
    if (!std::filesystem::is_directory(os::data_folder() / "presets", missing)) return;
    for (const auto& entry : list_folder(os::data_folder() / "presets")) {
        if (is_effect_name(entry.path())) presets_.push_back(entry.path());
    }
}

void EmitterList::draw(Context& ui) {
    const float list_height = std::round(ImGui::GetContentRegionAvail().y * 0.52F);
    begin_panel("emitters", {0, list_height});
    title(ui, "Emitters");
    ImGui::SameLine(ImGui::GetContentRegionMax().x - 5 * ImGui::GetFrameHeight());
    for (const auto& [action, icon] : {std::pair("emitter.add", icons::plus),
                                       {"emitter.duplicate", icons::duplicate},
                                       {"emitter.move_up", icons::up},
                                       {"emitter.move_down", icons::down},
                                       {"emitter.remove", icons::remove}}) {
        action_button(ui, action, icon);
        ImGui::SameLine(0, 0);
    }
    ImGui::NewLine();
    ImGui::BeginChild("list");
    for (std::size_t index = 0; index < ui.draft.emitters.size(); ++index) draw_emitter(ui, index);
    ImGui::EndChild();
    ImGui::EndChild();

    ImGui::SetCursorPosY(list_height + px(2));
    begin_panel("presets", {0, 0});
    title(ui, "Presets");
    ImGui::BeginChild("list");
    draw_presets(ui);
    ImGui::EndChild();
    ImGui::EndChild();
}

void EmitterList::draw_emitter(Context& ui, std::size_t index) {
    const Emitter& emitter = ui.draft.emitters[index];
    const std::string name = item_path("emitters", index);
    const bool is_selected = ui.editor.selected() == index;
    ImGui::InvisibleButton(name.c_str(), {ImGui::GetContentRegionAvail().x, px(44)});
    ImGui::SetItemAllowOverlap();
    ui.probe.mark(name);
    if (ImGui::IsItemActivated()) ui.later([&editor = ui.editor, index] { editor.select(index); });
    const bool starts_renaming = ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
    const ImRect box = last_item_box();
    ImDrawList& list = *ImGui::GetWindowDrawList();
    if (is_selected || ImGui::IsItemHovered())
        list.AddRectFilled(box.Min, box.Max, is_selected ? colors::selection : colors::card, px(5));

    const ImRect picture(box.Min + ImVec2(px(5), px(5)), box.Min + ImVec2(px(39), px(39)));
    Color tint{};
    for (std::size_t i = 0; i < 3; ++i) tint[i] = std::max(reach(emitter.texture.color_start[i]).max, 0.2);
    list.AddRectFilled(picture.Min, picture.Max, colors::well, px(4));
    ui.thumbnails.draw(ui.editor.images().frames[index].sprite, picture, 0.3, to_swatch(tint));

    const ImRect upper(picture.Max.x + px(8), box.Min.y + px(4), box.Max.x - px(6), box.GetCenter().y + px(1));
    const ImRect lower(upper.Min.x, upper.Max.y, upper.Max.x, box.Max.y - px(5));
    draw_text(ui, upper, emitter.name, colors::text);
    if (is_child(ui.draft, emitter.name)) draw_text(ui, upper, icons::family, colors::faint, 1);
    if (const Counts* counts = counts_of(ui.editor, emitter.name)) {
        ImGui::PushFont(ui.theme.small);
        const std::string drops = counts->dropped > 0 ? fmt::format(", {} dropped", counts->dropped) : "";
        draw_text(ui, lower, fmt::format("{} / {}{}", counts->live, emitter.capacity(), drops),
                  drops.empty() ? colors::label : colors::warning);
        ImGui::PopFont();
    }

    if (starts_renaming) renaming_ = index;
    if (renaming_ != index || ImGui::IsItemActive()) {
        if (starts_renaming) frames_to_focus_ = 3;
        return;
    }
    const ImVec2 next = ImGui::GetCursorScreenPos();
    ImGui::SetCursorScreenPos({upper.Min.x - px(7), box.Min.y + px(1)});
    if (frames_to_focus_ == 3) ImGui::SetKeyboardFocusHere();
    std::string text = emitter.name;
    if (text_field(ui, name + "#rename", text, upper.GetWidth() + px(10))) rename_emitter(ui.draft, index, text);
    frames_to_focus_ = ImGui::IsItemActive() ? 0 : std::max(frames_to_focus_ - 1, 0);
    if (!ImGui::IsItemActive() && frames_to_focus_ == 0) renaming_.reset();
    ImGui::SetCursorScreenPos(next);
}

void EmitterList::draw_presets(Context& ui) const {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    for (const std::filesystem::path& file : presets_) {
        if (!list_item(ui, "preset=" + file.stem().string(), preset_label(file))) continue;
        ui.later([&editor = ui.editor, file] { open_preset(editor, file); });
    }
    ImGui::PopStyleVar();
}

}  // namespace mote::ui

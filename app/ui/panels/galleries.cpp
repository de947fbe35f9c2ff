#include "ui/panels/galleries.h"

#include <utility>

#include "editor/effect_file.h"
#include "editor/file_flows.h"
#include "editor/mutation.h"
#include "ui/widgets/modal.h"
#include "ui/widgets/number_field.h"

namespace mote::ui {
namespace {

constexpr std::size_t mutant_columns = 3;

int pixels_in(float side) { return std::max(static_cast<int>(side * ImGui::GetIO().DisplayFramebufferScale.x), 1); }

// Returns whether it was clicked. The picture is drawn afterwards, in `box`.
bool tile(Context& ui, const std::string& name, float side, std::string_view label, ImRect& box) {
    const bool pressed = ImGui::InvisibleButton(name.c_str(), {side, side + (label.empty() ? 0 : px(26))});
    ui.widget_report.mark(name);
    box = {ImGui::GetItemRectMin(), ImGui::GetItemRectMin() + ImVec2(side, side)};
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(box.Min, box.Max, colors::well, px(5));
    if (ImGui::IsItemHovered())
        list.AddRect(box.Min - ImVec2(1, 1), box.Max + ImVec2(1, 1), colors::accent, px(6), 0, px(2));
    draw_text(ui, {box.GetBL(), ImGui::GetItemRectMax()}, label,
              ImGui::IsItemHovered() ? colors::accent : colors::label, 0.5F);
    return pressed;
}

}  // namespace

EffectRenderer& Galleries::renderer() {
    if (!renderer_) renderer_ = std::make_unique<EffectRenderer>();
    return *renderer_;
}

void Galleries::draw(Context& ui) {
    if (begin_sheet(ui, Sheet::gallery, "Presets", {px(1080), px(780)})) {
        draw_presets(ui);
        ImGui::EndPopup();
    }
    const float side = std::min(px(720), ImGui::GetIO().DisplaySize.y * 0.94F - px(90));
    if (begin_sheet(ui, Sheet::mutations, "Mutations", {side, 0})) {
        draw_mutations(ui);
        ImGui::EndPopup();
    } else {
        mutants_.clear();
        mutated_.reset();
    }
}

void Galleries::draw_presets(Context& ui) {
    presets_.resize(ui.presets.size());
    ImGui::BeginChild("tiles");
    const int columns = std::max(static_cast<int>(ImGui::GetContentRegionAvail().x / px(140)), 1);
    const float side = share_of(ImGui::GetContentRegionAvail().x - px(2), columns) - px(2);
    bool has_worked = false;  // on one picture in each frame
    for (std::size_t i = 0; i < presets_.size(); ++i) {
        const Preset& preset = ui.presets[i];
        if (i % static_cast<std::size_t>(columns) != 0) ImGui::SameLine(0, px(6));
        ImRect box;
        const std::string name = "gallery=" + preset.file.stem().string();
        if (tile(ui, name, side, preset.label, box)) {
            ui.editor.sheet = Sheet::none;
            ui.later([&] { open_preset(ui.editor, preset.file); });
        }
        std::unique_ptr<Miniature>& miniature = presets_[i];
        if (miniature && miniature->has_picture()) {
            if (ImGui::IsItemHovered()) miniature->update(renderer(), ImGui::GetIO().DeltaTime, pixels_in(side));
            ui.widget_report.mark(name + "#picture", box);
        } else if (ImGui::IsItemVisible() && !std::exchange(has_worked, true)) {
            if (!miniature) {
                Effect effect;  // a preset that cannot be read shows as nothing
                ui.editor.attempt([&] { effect = load_effect(preset.file).effect; });
                miniature =
                    std::make_unique<Miniature>(effect, ImageLibrary().images_for(effect, preset.file.parent_path()),
                                                ui.editor.machine(), std::nullopt);
            }
            miniature->update(renderer(), 0, pixels_in(side));
        }
        if (miniature) miniature->draw(box);
    }
    ImGui::EndChild();
}

void Galleries::mutate_anew(const Editor& editor) {
    Camera camera = editor.camera;
    camera.target -= editor.preview.position;
    mutated_ = editor.effect();
    mutants_.clear();
    for (std::size_t i = 0; i < mutant_columns * mutant_columns; ++i) {
        Effect effect = mutate(*mutated_, strength_, generation_ * 100 + i);
        Miniature miniature(effect, editor.images(), editor.machine(), camera);
        mutants_.push_back({std::move(effect), std::move(miniature)});
    }
}

void Galleries::draw_mutations(Context& ui) {
    ImGui::AlignTextToFramePadding();
    ImGui::TextDisabled("Strength");
    ImGui::SameLine(0, px(8));
    bool is_stale = number_field(ui, "mutations.strength", strength_, {quantities::share}, px(140));
    ImGui::SameLine();
    if (button(ui, "mutations.again", "Others")) {
        ++generation_;
        is_stale = true;
    }
    ImGui::SameLine();
    ImGui::Dummy({ImGui::GetContentRegionAvail().x, ImGui::GetFrameHeight()});
    draw_text(ui, last_item_box(), "A click adopts one, and can be undone.", colors::faint, 1);
    if (is_stale || mutated_ != ui.editor.effect()) ui.editor.attempt([&] { mutate_anew(ui.editor); });

    const float side = share_of(ImGui::GetContentRegionAvail().x, mutant_columns);
    for (std::size_t i = 0; i < mutants_.size(); ++i) {
        if (i % mutant_columns != 0) ImGui::SameLine();
        ImRect box;
        if (tile(ui, item_path("mutations", i), side, "", box)) {
            ui.draft = mutants_[i].effect;
            ui.editor.sheet = Sheet::none;
            ++generation_;
        }
        ui.editor.attempt([&] { mutants_[i].miniature.update(renderer(), ImGui::GetIO().DeltaTime, pixels_in(side)); });
        mutants_[i].miniature.draw(box);
    }
}

}  // namespace mote::ui

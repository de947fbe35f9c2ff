#include "ui/panels/inspector.h"

#include "editor/emitter_edits.h"
#include "effect/hierarchy.h"
#include "ui/icons.h"
#include "ui/panels/form.h"
#include "ui/widgets/rows.h"

namespace mote::ui {
namespace {

struct Section {
    std::string_view key;  // of an emitter's member, or "system"
    const char* icon;
};

constexpr Section sections[] = {{"shape", icons::emitter},   {"geometry", icons::size},    {"launch", icons::rocket},
                                {"life", icons::hourglass},  {"physics", icons::leaf},     {"forces", icons::magnet},
                                {"texture", icons::image},   {"material", icons::brush},   {"trail", icons::trail},
                                {"children", icons::family}, {"colliders", icons::shield}, {"links", icons::link},
                                {"system", icons::cog}};

const Field* field_of(const Section& section) { return find_field(table_of<Emitter>(), section.key); }

std::string_view label_of(const Section& section) {
    return field_of(section) != nullptr ? field_of(section)->label : table_of<Effect>().name.label;
}

void emitter_basics(Context& ui, std::size_t index) {
    std::string name = ui.draft.emitters[index].name;
    const Row row{"name", "Name", find_field(table_of<Emitter>(), "name")->help};
    if (text_field(ui, row.name, name, begin_row(ui, row))) rename_emitter(ui.draft, index, name);
}

void effect_position(Context& ui) {
    heading(ui, "Preview");
    Row row{"position", "Position",
            "Where the whole effect is just now. Ctrl-drag in the viewport moves it too. It is not saved."};
    glm::dvec3& position = ui.editor.preview.position;
    if (position != glm::dvec3(0)) row.reset = [&] { position = {}; };
    vector_row(ui, row, position, quantities::place);
}

void system_section(Context& ui) {
    Editor& editor = ui.editor;
    Form form(ui, static_cast<std::uint64_t>(ui.draft.seed));
    for (const Field& field : table_of<Effect>().fields) {
        if (field.key != "emitters" && field.key != "export")
            form.member({object_ref(ui.draft), &field}, std::string(field.key));
    }

    using namespace quantities;
    heading(ui, "Camera");
    Camera& camera = editor.camera;
    number_row(ui, {"camera.yaw", "Yaw", "The turn about the target. The camera is not saved."}, camera.yaw, {angle});
    number_row(ui, {"camera.pitch", "Pitch", "How far it looks down."}, camera.pitch,
               {angle.within(-Camera::steepest, Camera::steepest).sliding(-pi / 2, pi / 2)});
    number_row(ui, {"camera.distance", "Distance", "From the target."}, camera.distance,
               {extent.within(Camera::nearest, Camera::farthest).sliding(0, 30)});
    number_row(ui, {"camera.field_of_view", "Field of view", "The angle from the top of the view to the bottom."},
               camera.field_of_view, {angle.within(0.02, 2.8).sliding(0, 2)});
    vector_row(ui, {"camera.target", "Target", "The point that the camera looks at and orbits."}, camera.target, place);
    if (editor.view.pixel_exact) {
        number_row(ui,
                   {"pixel_size", "Pixel size",
                    "How large the preview shows each pixel. In an orthographic view of an effect with a pixel grid, "
                    "the zoom decides."},
                   editor.view.pixel_size, {.quantity = factor.within(1, 64).sliding(1, 16), .is_whole = true});
    }
    if (editor.view.reference_cube) {
        vector_row(ui, {"cube", "Cube", "The centre of the reference cube, which is one unit wide."},
                   editor.view.cube_position, place);
    }
}

// The rows before the first heading. The others would do nothing.
void life_of_child(Context& ui, Form& form, Life& life) {
    for (const Field& field : table_of<Life>().fields) {
        if (!field.heading.empty()) break;
        form.member({object_ref(life), &field}, child_path("life", field.key));
    }
    heading(ui, "Emission");
    wrapped_text(ui, "This emitter is a child. Its parent's Children section says when it emits, and how much.",
                 colors::noise);
}

// With no length the section is all but empty, and nothing would say how to begin.
void offer_trail(Context& ui, Trail& trail) {
    if (trail.length_ms > 0) return;
    if (button(ui, "trail#add", std::string(icons::plus) + "  Add a trail", ImGui::GetContentRegionAvail().x))
        trail.length_ms = 400;
}

// The section of the chosen primitive comes after the size, which every primitive has.
void geometry_section(Context& ui, Form& form, Emitter& emitter) {
    bool has_shown_primitive = false;
    for (const Field& field : table_of<Geometry>().fields) {
        if (!field.heading.empty() && !std::exchange(has_shown_primitive, true)) {
            const std::string key(choices_of<Primitive>()[static_cast<std::size_t>(emitter.geometry.primitive)].key);
            if (const Field* own = find_field(table_of<Emitter>(), key)) form.member({object_ref(emitter), own}, key);
        }
        if (!field.heading.empty()) heading(ui, field.heading);
        if (const Member member{object_ref(emitter.geometry), &field}; member.applies())
            form.member(member, child_path("geometry", field.key));
    }
}

void emitter_section(Context& ui, const Field& field, std::size_t index) {
    Emitter& emitter = ui.draft.emitters[index];
    const Member member{object_ref(emitter), &field};
    const ValueRef value = member.value();
    const std::string path(field.key);
    Form form(ui, emitter_seed(ui.draft.seed, emitter));
    if (field.key == "shape") emitter_basics(ui, index);
    if (field.key == "life" && births_of(ui.draft, emitter) == Births::fixed) {
        wrapped_text(ui, "This emitter is a grid of linked particles, so this section rests.", colors::noise);
    } else if (field.key == "life" && is_child(ui.draft, emitter.name)) {
        return life_of_child(ui, form, emitter.life);
    }
    if (field.key == "geometry") return geometry_section(ui, form, emitter);
    if (const auto* settings = std::get_if<ObjectRef>(&value)) {
        form.object(*settings, path);
    } else {
        form.member(member, path);
    }
    if (field.key == "shape") effect_position(ui);
    if (field.key == "trail") offer_trail(ui, emitter.trail);
}

// The sections of the primitives have no tabs of their own.
std::string_view tab_of(std::string_view section) {
    return std::ranges::count(choices_of<Primitive>(), section, &Choice::key) > 0 ? "geometry" : section;
}

std::string_view help_of(const Field* field) {
    if (field == nullptr) return table_of<Effect>().help;
    Emitter sample;
    const ValueRef value = field->access.value(&sample);
    return std::holds_alternative<ObjectRef>(value) ? std::get<ObjectRef>(value).table->help : field->help;
}

}  // namespace

void Inspector::draw_tabs(Context& ui) {
    const std::optional<std::size_t> selected = ui.editor.selected();
    const float height = std::min(px(52), std::floor(ImGui::GetContentRegionAvail().y / std::size(sections)));
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    for (std::size_t i = 0; i < std::size(sections); ++i) {
        const std::string name = "tab." + std::string(sections[i].key);
        if (ImGui::InvisibleButton(name.c_str(), {ImGui::GetContentRegionAvail().x, height})) section_ = i;
        ui.widget_report.mark(name);
        const ImRect box = last_item_box();
        const bool is_current = i == section_;
        ImDrawList& list = *ImGui::GetWindowDrawList();
        if (is_current) {
            list.AddRectFilled(box.Min, box.Max, colors::panel);
            list.AddRectFilled(box.Min, {box.Min.x + px(2), box.Max.y}, colors::accent);
        }
        // Sections that are all at their defaults recede.
        const Field* field = field_of(sections[i]);
        const bool is_in_use =
            field == nullptr || (selected && !Member{object_ref(ui.draft.emitters[*selected]), field}.is_default());
        const ImU32 color = is_current               ? colors::accent
                            : ImGui::IsItemHovered() ? colors::text
                            : is_in_use              ? colors::label
                                                     : colors::with_alpha(colors::faint, 0.8F);
        const float middle = box.GetCenter().y;
        draw_text(ui, {box.Min.x, middle - px(8), box.Max.x, middle - px(8)}, sections[i].icon, color, 0.5F);
        ImGui::PushFont(ui.theme.small);
        draw_text(ui, {box.Min.x, middle + px(10), box.Max.x, middle + px(10)}, label_of(sections[i]), color, 0.5F);
        ImGui::PopFont();
    }
    ImGui::PopStyleVar();
}

void Inspector::draw(Context& ui) {
    if (const Section* wanted = std::ranges::find(sections, tab_of(ui.reveal.section), &Section::key);
        wanted != std::end(sections)) {
        section_ = static_cast<std::size_t>(wanted - sections);
        ui.reveal.section.clear();
    }
    ImGui::BeginChild("tabs", {px(62), 0}, false, ImGuiWindowFlags_NoScrollbar);
    draw_tabs(ui);
    ImGui::EndChild();
    ImGui::SameLine(0, 0);

    const Section& section = sections[section_];
    const Field* field = field_of(section);
    const std::optional<std::size_t> selected = ui.editor.selected();
    // Each section is a window of its own, and so keeps its own scroll.
    begin_panel(std::string(section.key).c_str(), {0, 0});
    ui.widget_report.mark("inspector", ImGui::GetCurrentWindow()->InnerRect);
    ImGui::Dummy({ImGui::GetContentRegionAvail().x, ImGui::GetFrameHeight()});
    ImGui::PushFont(ui.theme.strong);
    draw_text(ui, last_item_box(), label_of(section), colors::text);
    ImGui::PopFont();
    if (field != nullptr && selected) {
        draw_text(ui, {ImGui::GetItemRectMin() + ImVec2(px(90), 0), ImGui::GetItemRectMax()},
                  ui.draft.emitters[*selected].name, colors::accent, 1);
    }
    wrapped_text(ui, help_of(field), colors::faint);
    ImGui::Dummy({0, px(4)});

    if (field == nullptr) {
        system_section(ui);
    } else if (selected) {
        emitter_section(ui, *field, *selected);
    } else {
        wrapped_text(ui, "There are no emitters. Add one with the + above the list.", colors::label);
    }
    ImGui::EndChild();
}

}  // namespace mote::ui

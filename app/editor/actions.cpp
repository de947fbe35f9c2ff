#include "editor/actions.h"

#include <algorithm>

#include "editor/emitter_edits.h"
#include "editor/file_flows.h"

namespace mote {
namespace {

bool has_selection(const Editor& editor) { return editor.selected().has_value(); }

template <int By>
bool can_move(const Editor& editor) {
    return editor.selected() && *editor.selected() + static_cast<std::size_t>(By) < editor.effect().emitters.size();
}

template <int By>
void move_emitter(Editor& editor) {
    const std::size_t from = *editor.selected();
    const std::size_t to = from + static_cast<std::size_t>(By);
    editor.edit([&](Effect& effect) { std::swap(effect.emitters[from], effect.emitters[to]); });
    editor.select(to);
}

void keep_stroke(Editor& editor) {
    editor.edit([&](Effect& effect) {
        effect.path.type = PathType::stroke;
        effect.path.points = editor.preview.stroke();
    });
    editor.preview.set_painting(false);
}

void toggle(bool& flag) { flag = !flag; }

constexpr Action actions[] = {
    {.name = "file.new", .label = "New", .shortcut = "Ctrl+N", .run = new_effect},
    {.name = "file.open", .label = "Open…", .shortcut = "Ctrl+O", .run = choose_effect},
    {.name = "file.save",
     .label = "Save",
     .shortcut = "Ctrl+S",
     .run = [](Editor& e) { save(e); },
     .starts_group = true},
    {.name = "file.save_as", .label = "Save As…", .shortcut = "Ctrl+Shift+S", .run = [](Editor& e) { save_as(e); }},
    {.name = "file.quit", .label = "Quit", .shortcut = "Ctrl+Q", .run = quit, .starts_group = true},

    {.name = "edit.undo",
     .label = "Undo",
     .shortcut = "Ctrl+Z",
     .run = [](Editor& e) { e.undo(); },
     .is_enabled = [](const Editor& e) { return e.document().can_undo(); }},
    {.name = "edit.redo",
     .label = "Redo",
     .shortcut = "Ctrl+Shift+Z",
     .run = [](Editor& e) { e.redo(); },
     .is_enabled = [](const Editor& e) { return e.document().can_redo(); }},
    {.name = "edit.reload_textures",
     .label = "Reload Textures",
     .shortcut = "F5",
     .run = [](Editor& e) { e.reload_images(); },
     .starts_group = true},
    {.name = "edit.radians",
     .label = "Angles in Radians, Spin per Tick",
     .shortcut = "",
     .run = [](Editor& e) { toggle(e.preferences.radians); },
     .is_checked = [](const Editor& e) { return e.preferences.radians; },
     .starts_group = true},

    {.name = "emitter.add",
     .label = "Add Emitter",
     .shortcut = "Ctrl+E",
     .run = [](Editor& e) { e.edit([&](Effect& effect) { e.select(add_emitter(effect)); }); }},
    {.name = "emitter.duplicate",
     .label = "Duplicate",
     .shortcut = "Ctrl+D",
     .run = [](Editor& e) { e.edit([&](Effect& effect) { e.select(duplicate_emitter(effect, *e.selected())); }); },
     .is_enabled = has_selection},
    {.name = "emitter.remove",
     .label = "Remove",
     .shortcut = "Delete",
     .run = [](Editor& e) { e.edit([&](Effect& effect) { remove_emitter(effect, *e.selected()); }); },
     .is_enabled = has_selection},
    {.name = "emitter.move_up",
     .label = "Move Up: Draw Earlier",
     .shortcut = "Ctrl+Up",
     .run = move_emitter<-1>,
     .is_enabled = can_move<-1>,
     .starts_group = true},
    {.name = "emitter.move_down",
     .label = "Move Down: Draw Later",
     .shortcut = "Ctrl+Down",
     .run = move_emitter<1>,
     .is_enabled = can_move<1>},

    {.name = "play.pause",
     .label = "Pause",
     .shortcut = "Space",
     .run = [](Editor& e) { toggle(e.preview.paused); },
     .is_checked = [](const Editor& e) { return e.preview.paused; }},
    {.name = "play.reset", .label = "Reset", .shortcut = "R", .run = [](Editor& e) { e.preview.seek(0); }},
    {.name = "play.step_back", .label = "Step Back", .shortcut = "Left", .run = [](Editor& e) { e.preview.step(-1); }},
    {.name = "play.step", .label = "Step Forward", .shortcut = "Right", .run = [](Editor& e) { e.preview.step(1); }},

    {.name = "play.paint",
     .label = "Paint with the Mouse",
     .shortcut = "P",
     .run = [](Editor& e) { e.preview.set_painting(!e.preview.is_painting()); },
     .is_checked = [](const Editor& e) { return e.preview.is_painting(); },
     .starts_group = true},
    {.name = "play.keep_stroke",
     .label = "Keep the Stroke as the Preview Path",
     .shortcut = "K",
     .run = keep_stroke,
     .is_enabled = [](const Editor& e) { return e.preview.stroke().size() > 1; }},

    {.name = "view.frame", .label = "Frame the Effect", .shortcut = "F", .run = [](Editor& e) { e.frame_effect(); }},
    {.name = "view.orthographic",
     .label = "Orthographic",
     .shortcut = "O",
     .run = [](Editor& e) { toggle(e.camera.orthographic); },
     .is_checked = [](const Editor& e) { return e.camera.orthographic; }},
    {.name = "view.grid",
     .label = "Grid",
     .shortcut = "G",
     .run = [](Editor& e) { toggle(e.preferences.grid); },
     .is_checked = [](const Editor& e) { return e.preferences.grid; },
     .starts_group = true},
    {.name = "view.outlines",
     .label = "Outlines and Handles",
     .shortcut = "H",
     .run = [](Editor& e) { toggle(e.preferences.outlines); },
     .is_checked = [](const Editor& e) { return e.preferences.outlines; }},
    {.name = "view.cube",
     .label = "Reference Cube",
     .shortcut = "C",
     .run = [](Editor& e) { toggle(e.reference_cube); },
     .is_checked = [](const Editor& e) { return e.reference_cube; }},
    {.name = "view.ground",
     .label = "Solid Ground",
     .shortcut = "",
     .run = [](Editor& e) { toggle(e.solid_ground); },
     .is_checked = [](const Editor& e) { return e.solid_ground; }},
};

}  // namespace

std::span<const Action> all_actions() { return actions; }

const Action& action_named(std::string_view name) {
    const Action* found = std::ranges::find(actions, name, &Action::name);
    if (found == std::end(actions)) throw std::logic_error("no action is named " + std::string(name));
    return *found;
}

const Action* action_for_keys(std::string_view keys) {
    if (keys == "Ctrl+Y") return &action_named("edit.redo");
    const Action* found = std::ranges::find(actions, keys, &Action::shortcut);
    return keys.empty() || found == std::end(actions) ? nullptr : found;
}

void perform(const Action& action, Editor& editor) {
    if (action.can_run(editor)) editor.attempt([&] { action.run(editor); });
}

}  // namespace mote

#pragma once

#include <filesystem>
#include <optional>

#include "editor/editor.h"
#include "format/layout.h"
#include "ui/dear_imgui.h"

namespace mote::ui {

// When MOTE_UI_REPORT names a file, each frame's widgets and state are written there as JSON. Tests that
// drive the real window find things by name through it.
class WidgetReport {
public:
    WidgetReport();

    // Names the last item.
    void mark(std::string_view name);
    void mark(std::string_view name, ImRect box);

    // A test presses F12 after its input. Once that is counted here, all before it has been taken.
    void count_fence() { ++fences_; }

    // `is_settled` says that all input so far has had its effect.
    void write(const Editor& editor, bool is_settled, double seconds_building);

private:
    std::optional<std::filesystem::path> file_;
    int fences_ = 0;
    JsonLayout widgets_ = JsonLayout::object();
};

}  // namespace mote::ui

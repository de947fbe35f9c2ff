#pragma once

#include "ui/panels/emitter_list.h"
#include "ui/panels/export_panel.h"
#include "ui/panels/file_browser.h"
#include "ui/panels/galleries.h"
#include "ui/panels/inspector.h"
#include "ui/panels/palette.h"
#include "ui/panels/timeline.h"
#include "ui/panels/viewport.h"

namespace mote::ui {

// Lays the panels out over the window, and hands what they changed to the editor.
class Workspace {
public:
    void draw(Context& ui, double frames_per_second);

    Viewport viewport;

private:
    void draw_panels(Context& ui);
    void apply_changes(Context& ui);

    EmitterList emitters_;
    Inspector inspector_;
    Timeline timeline_;
    Galleries galleries_;
    ExportPanel export_;
    CommandPalette palette_;
    FileBrowser browser_;
    std::uint64_t gesture_ = 0;
    ImGuiID gesture_item_ = 0;
};

}  // namespace mote::ui

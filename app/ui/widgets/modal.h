#pragma once

#include "ui/widgets/basics.h"

namespace mote::ui {

// Keeps a modal window open for as long as it is wanted. A height of 0 fits its contents. Close it with
// ImGui::EndPopup.
bool begin_modal(Context& ui, const char* name, bool is_wanted, std::string_view title, ImVec2 size);

// The same for one of the editor's sheets, which Escape, its cross or a click outside puts away.
bool begin_sheet(Context& ui, Sheet sheet, const char* title, ImVec2 size);

}  // namespace mote::ui

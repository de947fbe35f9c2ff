#pragma once

#include "ui/context.h"

namespace mote::ui {

// All the keys, from the table of actions, and the mouse.
void draw_shortcut_sheet(Context& ui);

}  // namespace mote::ui

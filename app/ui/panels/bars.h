#pragma once

#include "ui/context.h"

namespace mote::ui {

// With the particle count and the frame rate at its right.
void draw_menu_bar(Context& ui, double frames_per_second);

void draw_transport_bar(Context& ui);

// Messages and warnings, stacked up from the bottom of `area`.
void draw_notices(Context& ui, ImRect area);

}  // namespace mote::ui

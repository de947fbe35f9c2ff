#pragma once

#include "ui/context.h"

namespace mote::ui {

void draw_menu_bar(Context& ui);

// Playback, the particle count and the frame rate.
void draw_transport_bar(Context& ui, double frames_per_second);

// Messages and warnings, stacked up from the bottom of `area`.
void draw_notices(Context& ui, ImRect area);

}  // namespace mote::ui

// Choosing an export's framing in the viewport.
#pragma once

#include "ui/context.h"

namespace mote::ui {

// Leaves the Export panel for the viewport, with the frame showing what `camera` does.
void begin_framing(Editor& editor, const Camera& camera);

void draw_export_frame(Context& ui, const Camera& shown, ImRect viewport);

}  // namespace mote::ui

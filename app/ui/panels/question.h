#pragma once

#include "ui/context.h"

namespace mote::ui {

// Shows the editor's question, if it has one.
void draw_question(Context& ui);

}  // namespace mote::ui

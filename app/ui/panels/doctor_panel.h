#pragma once

#include "ui/context.h"

namespace mote::ui {

std::size_t count_findings(const Editor& editor);

// What the doctor found, each with its mend.
void draw_doctor(Context& ui);

}  // namespace mote::ui

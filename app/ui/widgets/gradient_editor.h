#pragma once

#include "ui/widgets/rows.h"

namespace mote::ui {

void gradient_row(Context& ui, const Row& row, Gradient& gradient, const Quantity& quantity);
void palette_row(Context& ui, const Row& row, Palette& palette, const Quantity& quantity);

}  // namespace mote::ui

#pragma once

#include "ui/widgets/rows.h"

namespace mote::ui {

void curve_row(Context& ui, const Row& row, Curve& curve, const Quantity& quantity);

}  // namespace mote::ui

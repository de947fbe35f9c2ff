#pragma once

#include "ui/context.h"

namespace mote::ui {

// Colours above 1 are shown at their hue.
ImU32 to_swatch(const Color& color);

// A swatch that opens a picker. Where the quantity allows colours above 1, the picker has an intensity.
bool color_field(Context& ui, const std::string& name, Color& color, const Quantity& quantity, float width);

}  // namespace mote::ui

#pragma once

#include "ui/context.h"

namespace mote::ui {

// Draws outlines of the selected emitter's shape, colliders and forces over the viewport, and a handle for each
// of its places. Call it before the viewport's own item, so that handles take the mouse first.
void draw_overlay(Context& ui, const Camera& camera, ImRect viewport);

}  // namespace mote::ui

#pragma once

#include "sim/player.h"
#include "ui/panels/overlay_pen.h"

namespace mote::ui {

// For a child that follows: moves the pen to the oldest living particle of its first parent, and turns it with that if
// the child is.
void move_to_parent(Pen& pen, const Player& player, const std::string& child);

// The orientation, the pivot and the edges of a ring, for a particle that stands where the pen does.
void draw_particle_handles(Context& ui, const Pen& pen, Emitter& emitter);

}  // namespace mote::ui

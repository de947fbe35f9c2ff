// Ropes, cloth and water. Their particles are born in one burst, in the order of the grid, and never die,
// so they never move in storage.
#pragma once

#include "sim/draw_list.h"

namespace mote {

// Replaces the settings that a grid has no use for.
void adapt_to_links(Emitter& settings);

// Takes a grid that the effect holds along with it on a teleport. Its pins would otherwise whip it there.
void carry_linked(EmitterState& emitter, glm::vec3 jump);

// Takes the grid through the tick. Parents must have finished it.
void move_linked(EmitterState& emitter, std::span<const EmitterState> emitters, const Tick& tick);

// A ribbon along each row and each column, through the grid's sprites. Needs room for two points a sprite.
std::size_t write_grid_lines(const Links& links, std::span<const Sprite> sprites, RibbonPoint* points);

}  // namespace mote

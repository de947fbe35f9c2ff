// What a game gets that knows only the batches of the first release.
#pragma once

#include <string>
#include <vector>

#include "api/mote.h"
#include "compile/program.h"
#include "geometry/draw_item.h"

namespace mote::api {

// Sprites in planes of their own take a batch for each run of one plane, within this many more for an instance.
inline constexpr std::size_t most_extra_batches = 32;

// Appends what batches can show of an item: none, or at most `1 + spare`.
void add_batches(const DrawItem& item, mote_batch state, std::size_t spare, std::vector<mote_batch>& batches);

// A warning for each emitter that they show wrongly or not at all.
std::vector<std::string> what_batches_lose(const Program& program);

}  // namespace mote::api

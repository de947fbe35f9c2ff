// Bounds the memory that playing and drawing an effect can take, by giving it smaller pools.
#pragma once

#include "compile/program.h"

namespace mote {

// Lowers the largest capacities until the effect fits even with every pool full. A lowered pool that never fills plays
// just as before, unless it picks random slots. Returns null if no capacity is low enough.
std::shared_ptr<const Program> compile_within(std::size_t most_bytes, Effect effect,
                                              std::span<const ImageFacts> images);

}  // namespace mote

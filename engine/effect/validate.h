#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "effect/effect.h"

namespace mote {

// Throws Error, naming the key path, at the first thing that makes the effect unplayable.
// Returns warnings about what is allowed but is probably a mistake.
std::vector<std::string> validate(Effect effect);

// Throws Error past the limit. The outermost controller is at depth 1.
void check_controller_depth(int depth, std::string_view path);

// ' Did you mean "x"?' for the candidate nearest to `word`, or nothing when none is near.
std::string suggestion(std::string_view word, std::span<const std::string_view> candidates);

}  // namespace mote

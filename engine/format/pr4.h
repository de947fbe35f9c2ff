#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "effect/effect.h"

namespace mote {

inline constexpr int format_version = 2;  // the newest; a file is saved as the oldest that can hold it

struct ParsedEffect {
    Effect effect;
    std::vector<std::string> warnings;
    std::vector<std::string> unkept;  // what the text holds that saving `effect` would leave out
};

// Returns a valid effect, or throws Error with the line or key path.
ParsedEffect read_pr4(std::string_view bytes);

// Keys in table order, shortest exact numbers, and nothing that is at its default.
std::string write_pr4(Effect effect);

// The JSON Schema of what write_pr4 writes, for text editors and validators.
std::string pr4_schema();

}  // namespace mote

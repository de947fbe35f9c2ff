// Emitters as text, to pass between windows.
#pragma once

#include <filesystem>

#include "effect/effect.h"

namespace mote {

// A .pr4 text with the emitter and its descendants, and with absolute image paths.
std::string copy_emitter(const Effect& effect, std::size_t index, const std::filesystem::path& folder);

// Takes a .pr4 text or one bare emitter, and returns the index of the first that it added. Throws Error if
// the text is neither.
std::size_t paste_emitters(Effect& effect, std::string_view text, const std::filesystem::path& folder);

}  // namespace mote

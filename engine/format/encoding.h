#pragma once

#include <string>
#include <string_view>

namespace mote {

void append_utf8(std::string& text, char32_t code);

// Converts UTF-16, with or without a byte-order mark, and removes the mark. Anything else is left as it is.
std::string to_utf8(std::string_view bytes);

}  // namespace mote

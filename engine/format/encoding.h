#pragma once

#include <string>
#include <string_view>

namespace mote {

void append_utf8(std::string& text, char32_t code);

constexpr bool is_utf8_continuation(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80; }

// The length of the well-formed character that the text starts with, or 0. The text must not be empty.
std::size_t utf8_length(std::string_view text);

// The character that two UTF-16 units spell together, or 0 if they are no pair.
constexpr char32_t joined_surrogates(char32_t high, char32_t low) {
    const bool is_pair = (high & ~0x3FFU) == 0xD800 && (low & ~0x3FFU) == 0xDC00;
    return is_pair ? 0x10000 + ((high & 0x3FFU) << 10U) + (low & 0x3FFU) : 0;
}

// Converts UTF-16, with or without a byte-order mark, and removes the mark. Anything else is left as it is.
// Half a surrogate pair becomes ill-formed UTF-8.
std::string to_utf8(std::string_view bytes);

}  // namespace mote

#include "format/encoding.h"

#include <algorithm>

namespace mote {
namespace {

std::string from_utf16(std::string_view bytes, bool big_endian) {
    const auto unit = [&](std::size_t at) -> char32_t {
        const auto first = static_cast<unsigned char>(bytes[at]);
        const auto second = static_cast<unsigned char>(bytes[at + 1]);
        return static_cast<char32_t>(big_endian ? first * 256 + second : second * 256 + first);
    };
    std::string text;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        const char32_t pair = at + 3 < bytes.size() ? joined_surrogates(unit(at), unit(at + 2)) : 0;
        append_utf8(text, pair != 0 ? pair : unit(at));
        if (pair != 0) at += 2;
    }
    return text;
}

}  // namespace

void append_utf8(std::string& text, char32_t code) {
    const int continuations = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    constexpr char32_t leads[] = {0, 0xC0, 0xE0, 0xF0};
    text += static_cast<char>(leads[continuations] | (code >> (6 * continuations)));
    for (int i = continuations; i-- > 0;) text += static_cast<char>(0x80U | ((code >> (6 * i)) & 0x3FU));
}

std::size_t utf8_length(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text[0]);
    if (lead < 0x80) return 1;
    const std::size_t length = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    if (lead < 0xC2 || lead > 0xF4 || text.size() < length) return 0;
    const auto next = static_cast<unsigned char>(text[1]);
    const bool is_forbidden = (lead == 0xE0 && next < 0xA0) || (lead == 0xED && next >= 0xA0) ||
                              (lead == 0xF0 && next < 0x90) || (lead == 0xF4 && next >= 0x90);
    return !is_forbidden && std::ranges::all_of(text.substr(1, length - 1), is_utf8_continuation) ? length : 0;
}

std::string to_utf8(std::string_view bytes) {
    const bool wide = bytes.size() >= 2 && (bytes[0] == '\0') != (bytes[1] == '\0');
    std::string text = bytes.starts_with("\xFF\xFE")   ? from_utf16(bytes, false)
                       : bytes.starts_with("\xFE\xFF") ? from_utf16(bytes, true)
                       : wide                          ? from_utf16(bytes, bytes[0] == '\0')
                                                       : std::string(bytes);
    if (text.starts_with("\xEF\xBB\xBF")) text.erase(0, 3);
    return text;
}

}  // namespace mote

#include "import/values.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <utility>

#include "effect/error.h"
#include "format/encoding.h"

namespace mote::import {
namespace {

constexpr std::size_t most_values = 2000;
constexpr double largest_number = 1e12;

bool is_continuation(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80; }

// The length of the well-formed character that the text starts with, or 0.
std::size_t utf8_length(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text[0]);
    if (lead < 0x80) return 1;
    const std::size_t length = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    if (lead < 0xC2 || lead > 0xF4 || text.size() < length) return 0;
    const auto next = static_cast<unsigned char>(text[1]);
    const bool is_forbidden = (lead == 0xE0 && next < 0xA0) || (lead == 0xED && next >= 0xA0) ||
                              (lead == 0xF0 && next < 0x90) || (lead == 0xF4 && next >= 0x90);
    return !is_forbidden && std::ranges::all_of(text.substr(1, length - 1), is_continuation) ? length : 0;
}

}  // namespace

std::string readable_text(std::string_view bytes) {
    const std::string decoded = to_utf8(bytes);
    std::string text;
    for (std::string_view rest = decoded; !rest.empty();) {
        const std::size_t length = utf8_length(rest);
        if (length == 0) {
            append_utf8(text, static_cast<unsigned char>(rest[0]));
        } else if (!rest.starts_with("\r\n")) {
            text += rest[0] == '\r' ? "\n" : rest.substr(0, length);
        }
        rest.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return text;
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    constexpr std::string_view no_break_space = "\u00A0";
    for (std::size_t before = 0; std::exchange(before, text.size()) != text.size();) {
        text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
        text = text.substr(0, text.find_last_not_of(blanks) + 1);
        if (text.starts_with(no_break_space)) text.remove_prefix(no_break_space.size());
        if (text.ends_with(no_break_space)) text.remove_suffix(no_break_space.size());
    }
    return text;
}

std::string lower_case(std::string_view text) {
    std::string result(text);
    for (char& letter : result) letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter + 32) : letter;
    return result;
}

std::string excerpt(std::string_view text) {
    constexpr std::size_t longest = 100;
    std::size_t length = std::min(text.size(), longest);
    while (length > 0 && length < text.size() && is_continuation(text[length])) --length;
    std::string result(text.substr(0, length));
    std::ranges::replace_if(result, [](char letter) { return static_cast<unsigned char>(letter) < ' '; }, ' ');
    return length < text.size() ? result.append("...") : result;
}

void refuse_line(int line, std::string_view cause) { throw Error(fmt::format("line {}: {}", line, cause)); }

void Values::add(std::string_view key, std::string_view text, int line) {
    if (entries_.size() == most_values)
        refuse_line(line, fmt::format("there are more keys than the limit of {}.", most_values));
    const auto [entry, is_new] =
        entries_.try_emplace(lower_case(trimmed(key)), Entry{excerpt(trimmed(key)), std::string(trimmed(text)), line});
    if (is_new) return;
    refuse_line(line,
                fmt::format("{} is given twice, here and on line {}. Remove one.", excerpt(key), entry->second.line));
}

const Values::Entry* Values::take(std::string_view key) {
    const auto found = entries_.find(lower_case(key));
    if (found == entries_.end()) return nullptr;
    found->second.was_read = true;
    return &found->second;
}

void Values::refuse(std::string_view key, std::string_view cause) const {
    const Entry& entry = entries_.at(lower_case(key));
    refuse_line(entry.line, fmt::format("{} is \"{}\", {}", entry.key, excerpt(entry.text), cause));
}

double Values::number(std::string_view key, double otherwise) {
    const Entry* entry = take(key);
    if (entry == nullptr) return otherwise;
    std::string_view digits = entry->text;
    if (digits.starts_with('+') && !digits.starts_with("+-")) digits.remove_prefix(1);
    double value = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
    const bool is_whole = end == digits.data() + digits.size();
    if (!is_whole && *end == ',') refuse(key, "which has a comma. Write numbers with a decimal point, as in 1.5.");
    if (!is_whole || error == std::errc::invalid_argument || std::isnan(value)) refuse(key, "which is not a number.");
    if (error != std::errc() || std::abs(value) > largest_number) refuse(key, "which is out of range.");
    return value;
}

bool Values::flag(std::string_view key) {
    return choice(key, {"false", "true", "0", "1", "0.0", "1.0", "no", "yes"}) % 2 == 1;
}

std::string Values::text(std::string_view key) {
    const Entry* entry = take(key);
    return entry != nullptr ? entry->text : "";
}

std::size_t Values::choice(std::string_view key, std::initializer_list<std::string_view> choices) {
    if (!has(key)) return 0;
    const auto* const found = std::ranges::find(choices, lower_case(text(key)));
    if (found == choices.end()) refuse(key, fmt::format("which is none of: {}.", fmt::join(choices, ", ")));
    return static_cast<std::size_t>(found - choices.begin());
}

void Values::pass_over_all() {
    for (auto& [key, entry] : entries_) entry.was_read = true;
}

std::string Values::unread() const {
    std::vector<std::string_view> keys;
    for (const auto& [key, entry] : entries_) {
        if (!entry.was_read) keys.push_back(entry.key);
    }
    return fmt::format("{}", fmt::join(keys, ", "));
}

}  // namespace mote::import

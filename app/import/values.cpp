#include "import/values.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "format/encoding.h"

namespace mote::import {
namespace {

constexpr std::size_t most_values = 2000;
constexpr double largest_number = 1e12;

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
    using enum ParsedNumber::Fault;
    const auto [value, fault] = parse_number(entry->text);
    if (fault == comma) refuse(key, "which has a comma. Write numbers with a decimal point, as in 1.5.");
    if (fault == no_number) refuse(key, "which is not a number.");
    if (fault == out_of_range || std::abs(value) > largest_number) refuse(key, "which is out of range.");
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

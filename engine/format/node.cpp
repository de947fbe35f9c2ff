#include "format/node.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "effect/error.h"
#include "format/words.h"

namespace mote {
namespace {

// Only what parts two words is dropped: "_seed" is how people switch a key off.
std::string folded(std::string_view word) {
    std::string result = lower_case(trimmed(word));
    const auto is_separator = [](char letter) { return letter == '_' || letter == '-' || letter == ' '; };
    const auto first = std::ranges::find_if_not(result, is_separator);
    const auto last = std::max(first, std::find_if_not(result.rbegin(), result.rend(), is_separator).base());
    result.erase(std::remove_if(first, last, is_separator), last);
    return result;
}

// As in [0, -9,8, 0]: two whole numbers with nothing but a comma between them.
bool may_be_one_number(const JsonValue& first, const JsonValue& second) {
    return first.kind == JsonKind::number && second.kind == JsonKind::number &&
           first.spelling.data() + first.spelling.size() + 1 == second.spelling.data() &&
           first.spelling.find('.') == std::string_view::npos && !second.spelling.starts_with('-');
}

}  // namespace

void Node::refuse(std::string_view cause) const { throw Error(fmt::format("{}: {}", path, cause)); }

void Node::expected(std::string_view wanted) const {
    refuse(fmt::format("expected {}, but found {} on line {}.", wanted, excerpt(value.spelling), value.line));
}

void Node::expect_list(std::size_t most, std::string_view wanted) const {
    if (!is(JsonKind::list)) expected(wanted);
    if (size() > most) refuse(fmt::format("there are {} items, and the limit is {}.", size(), most));
}

void Node::expect_tuple(std::size_t length, std::string_view wanted) const {
    if (!is(JsonKind::list) || size() < length) expected(wanted);
    if (size() == length) return;
    const auto parted = std::ranges::adjacent_find(value.items, may_be_one_number);
    if (parted == value.items.end()) expected(wanted);
    refuse_line(parted->line, fmt::format("{}: {} has {} values where {} belong, perhaps because {}", path,
                                          excerpt(value.spelling), size(), length, comma_in_a_number));
}

double Node::number() const {
    const ParsedNumber parsed = is(JsonKind::text) ? parse_number(text()) : parse_number(value.spelling);
    if (parsed.fault == ParsedNumber::Fault::comma) {
        refuse_line(value.line, fmt::format("{}: {}", path, comma_in_a_number));
    }
    if (parsed.fault != ParsedNumber::Fault::none) expected("a number such as 1.5");
    return parsed.value;
}

std::int64_t Node::integer() const {
    const double whole = number();
    if (whole != std::floor(whole)) expected("a whole number");
    if (std::abs(whole) > 1e18) refuse(fmt::format("{} is out of range.", whole));
    // Nobody writes a count to three decimals, but many write a thousand so.
    const std::string_view digits =
        is(JsonKind::text) ? value.spelling.substr(1, value.spelling.size() - 2) : value.spelling;
    if (digits.ends_with(".000") && whole >= 1 && whole < 1000) {
        refuse_line(value.line,
                    fmt::format("{0}: {1} may mean {2} or {2}000. Write one of those.", path, excerpt(digits), whole));
    }
    return static_cast<std::int64_t>(whole);
}

bool Node::boolean() const {
    const std::string word = is(JsonKind::text) ? folded(text()) : folded(value.spelling);
    if (word != "true" && word != "false") expected("true or false");
    return word == "true";
}

std::string Node::text(Backslashes backslashes) const {
    if (!is(JsonKind::text)) expected("text in quotes");
    std::string result = unquoted(value, backslashes);
    if (result.find('\0') != std::string::npos) expected("text with no NUL in it");
    return result;
}

std::string Node::file_path() const {
    std::string result = text(Backslashes::may_separate);
    std::ranges::replace(result, '\\', '/');
    return result;
}

std::uint8_t Node::choice(std::span<const Choice> choices) const {
    const std::string word = is(JsonKind::text) ? folded(text()) : "";
    const auto found = std::ranges::find(choices, word, [](const Choice& each) { return folded(each.key); });
    if (found != choices.end()) return static_cast<std::uint8_t>(found - choices.begin());
    std::vector<std::string_view> keys(choices.size());
    std::ranges::transform(choices, keys.begin(), &Choice::key);
    expected(fmt::format("one of {}", fmt::join(keys, ", ")));
}

std::array<double, 3> Node::triple(std::string_view wanted) const {
    expect_tuple(3, wanted);
    return {(*this)[0].number(), (*this)[1].number(), (*this)[2].number()};
}

Keys::Keys(const Node& node) : path_(node.path) {
    if (!node.is(JsonKind::object)) node.expected("an object in { }");
    entries_.reserve(node.size());
    for (const JsonValue& member : node.value.items) entries_.push_back({folded(member.key), &member});
    std::ranges::stable_sort(entries_, {}, &Entry::folded_key);
    const auto first = std::ranges::adjacent_find(entries_, {}, &Entry::folded_key);
    if (first == entries_.end()) return;
    refuse_line(first[1].value->line, fmt::format("{}: the key is given twice, here and on line {}. Remove one.",
                                                  path_of(first[1]), first->value->line));
}

std::optional<Node> Keys::take(std::string_view key) {
    asked_for_.push_back(key);
    if (entries_.empty()) return std::nullopt;
    const std::string wanted = folded(key);
    const auto entry = std::ranges::lower_bound(entries_, wanted, {}, &Entry::folded_key);
    if (entry == entries_.end() || entry->folded_key != wanted) return std::nullopt;
    entry->is_taken = true;
    return Node{*entry->value, child_path(path_, key)};
}

std::string Keys::path_of(const Entry& entry) const { return child_path(path_, excerpt(entry.value->key)); }

}  // namespace mote

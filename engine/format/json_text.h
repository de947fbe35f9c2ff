// JSON as people really save it: with a byte-order mark, as UTF-16, with comments or trailing commas.
// Each value keeps its line and its spelling, so that a reader can refuse what is ambiguous and say where it is.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace mote {

enum class JsonKind : std::uint8_t { null, boolean, number, text, list, object };

struct JsonValue {
    JsonKind kind = JsonKind::null;
    int line = 0;
    std::string_view spelling;  // quotes and brackets included
    std::string key;            // if it is a member of an object
    std::vector<JsonValue> items;
};

class JsonText {
public:
    // Throws Error, naming the line, for broken text and for what is past the limits.
    explicit JsonText(std::string_view bytes);
    JsonText(const JsonText&) = delete;  // its values point into it
    JsonText& operator=(const JsonText&) = delete;
    ~JsonText() = default;

    [[nodiscard]] const JsonValue& root() const { return root_; }
    [[nodiscard]] bool has_comments() const { return has_comments_; }

private:
    std::string text_;
    JsonValue root_;
    bool has_comments_ = false;
};

// In a path, a backslash that was not doubled is a separator: "textures\fire.png" holds no form feed.
enum class Backslashes : std::uint8_t { escape, may_separate };

// What a text value says. Throws Error, naming the line, for an escape that means nothing.
std::string unquoted(const JsonValue& text, Backslashes backslashes = Backslashes::escape);

inline constexpr std::string_view comma_in_a_number =
    "a number has a comma in it. Write 1.5 for a fraction, and 1500 for thousands.";

}  // namespace mote

#include "format/json_text.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <optional>

#include "effect/error.h"
#include "effect/limits.h"
#include "format/encoding.h"
#include "format/words.h"

namespace mote {
namespace {

bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }
bool is_line_end(char letter) { return letter == '\n' || letter == '\r'; }

bool ends_a_word(char letter) {
    return static_cast<unsigned char>(letter) <= ' ' || letter == ',' || letter == ':' || letter == '"' ||
           letter == '/' || letter == '[' || letter == ']' || letter == '{' || letter == '}' || letter == '\xC2';
}

class Parser {
public:
    explicit Parser(std::string_view text) : at_(text.data()), end_(text.data() + text.size()) {}

    JsonValue whole_text() {
        skip_blanks();
        if (at_ == end_) refuse_line(1, "the file is empty.");
        JsonValue root = value(1);
        skip_blanks();
        if (at_ != end_) refuse("there is more after the last closing bracket. Remove it, or mend the brackets.");
        return root;
    }

    [[nodiscard]] bool saw_comments() const { return saw_comments_; }

private:
    [[nodiscard]] std::string_view rest() const { return {at_, end_}; }
    [[noreturn]] void refuse(std::string_view cause) const { refuse_line(line_, cause); }

    [[noreturn]] void refuse_as_cut_short() const {
        refuse("the file ends too early: it is cut short, or a bracket or quote is not closed.");
    }

    [[noreturn]] void expected(std::string_view wanted) const {
        if (at_ == end_) refuse_as_cut_short();
        for (const std::string_view quote : {"'", "“", "”", "„", "‘", "’"}) {
            if (rest().starts_with(quote)) refuse(fmt::format("{} is not a JSON quote. Use \" in its place.", quote));
        }
        if (*at_ == '\0' || utf8_length(rest()) == 0) refuse_as_miscoded();
        const std::string_view near = rest().substr(0, 24);
        std::size_t length = 0;
        while (length < near.size() && !is_line_end(near[length]) && utf8_length(near.substr(length)) > 0)
            length += utf8_length(near.substr(length));
        refuse(fmt::format("this is not valid JSON: expected {} at `{}`.", wanted, excerpt(near.substr(0, length))));
    }

    [[noreturn]] void refuse_as_miscoded() const { refuse("the text is not UTF-8. Save it as UTF-8."); }

    // CR, LF and CRLF each end one line.
    void advance() {
        const char letter = *at_++;
        if (letter == '\n' || (letter == '\r' && (at_ == end_ || *at_ != '\n'))) ++line_;
    }

    bool take(char letter) {
        if (at_ == end_ || *at_ != letter) return false;
        ++at_;
        return true;
    }

    void skip_blanks() {
        constexpr std::string_view no_break_space = "\u00A0";  // comes with what is copied from a web page
        while (at_ != end_) {
            if (*at_ == ' ' || *at_ == '\t' || is_line_end(*at_)) {
                advance();
            } else if (*at_ == no_break_space[0] && rest().starts_with(no_break_space)) {
                at_ += no_break_space.size();
            } else if (*at_ != '/' || !skip_comment()) {
                return;
            }
        }
    }

    bool skip_comment() {
        if (rest().starts_with("//")) {
            at_ = std::find_if(at_, end_, is_line_end);
        } else if (rest().starts_with("/*")) {
            const std::size_t close = rest().find("*/", 2);
            if (close == std::string_view::npos) refuse("this comment is never closed. Add */.");
            for (const char* const after = at_ + close + 2; at_ != after;) advance();
        } else {
            return false;
        }
        return saw_comments_ = true;
    }

    JsonValue value(int depth) {
        if (++values_ > limits::json_values) {
            refuse(fmt::format("there are more values than the limit of {}.", limits::json_values));
        }
        JsonValue result;
        result.line = line_;
        const char* const start = at_;
        if (take('{')) {
            result.kind = JsonKind::object;
            read_items(result, '}', depth);
        } else if (take('[')) {
            result.kind = JsonKind::list;
            read_items(result, ']', depth);
        } else if (take('"')) {
            result.kind = JsonKind::text;
            finish_text();
        } else {
            result.kind = bare_word();
        }
        result.spelling = {start, at_};
        return result;
    }

    void read_items(JsonValue& container, char closing, int depth) {
        if (depth > limits::json_depth) {
            refuse(fmt::format("brackets nest deeper than the limit of {}.", limits::json_depth));
        }
        for (skip_blanks(); !take(closing); skip_blanks()) {
            container.items.push_back(container.kind == JsonKind::object ? member(depth + 1) : value(depth + 1));
            skip_blanks();
            if (take(',')) continue;
            if (take(closing)) return;
            expected(fmt::format("a comma or {}", closing));
        }
    }

    JsonValue member(int depth) {
        JsonValue key;
        key.line = line_;
        const char* const start = at_;
        if (follows_a_decimal_comma()) refuse(comma_in_a_number);
        if (!take('"')) expected("a key in double quotes");
        finish_text();
        key.spelling = {start, at_};
        skip_blanks();
        if (!take(':')) expected("a colon");
        skip_blanks();
        JsonValue result = value(depth);
        result.key = unquoted(key);
        return result;
    }

    [[nodiscard]] bool follows_a_decimal_comma() const {
        return at_ != end_ && is_digit(*at_) && after_number_ != nullptr && at_ == after_number_ + 1;
    }

    void finish_text() {
        while (!take('"')) {
            if (take('\\') && (take('"') || take('\\'))) continue;
            if (at_ == end_) refuse_as_cut_short();
            if (is_line_end(*at_)) refuse("this is not valid JSON: a quote is not closed on its line.");
            const std::size_t length = *at_ == '\0'                              ? 0
                                       : static_cast<unsigned char>(*at_) < 0x80 ? 1
                                                                                 : utf8_length(rest());
            if (length == 0) refuse_as_miscoded();
            at_ += length;
        }
    }

    JsonKind bare_word() {
        const std::string_view word(at_, std::find_if(at_, end_, ends_a_word));
        const ParsedNumber::Fault fault = parse_number(word).fault;
        if (fault == ParsedNumber::Fault::none) {
            // [1,000, 2] is not three numbers, and 010 may be meant as octal.
            const std::string_view digits = word.substr(std::min(word.find_first_not_of("+-"), word.size()));
            if (digits.size() > 1 && digits[0] == '0' && is_digit(digits[1])) {
                refuse(follows_a_decimal_comma() ? std::string(comma_in_a_number)
                                                 : fmt::format("{} starts with a zero. Remove it.", excerpt(word)));
            }
            after_number_ = at_ += word.size();
            return JsonKind::number;
        }
        if (fault == ParsedNumber::Fault::out_of_range) refuse(fmt::format("{} is out of range.", excerpt(word)));
        const std::string name = lower_case(word.substr(0, 6));
        if (name != "true" && name != "false" && name != "null") expected("a value");
        at_ += word.size();
        return name == "null" ? JsonKind::null : JsonKind::boolean;
    }

    const char* at_;
    const char* end_;
    const char* after_number_ = nullptr;
    int line_ = 1;
    std::size_t values_ = 0;
    bool saw_comments_ = false;
};

// The unit of the \uXXXX that the text starts with.
std::optional<char32_t> escaped_unit(std::string_view text) {
    std::uint16_t unit = 0;
    if (text.size() < 6 || !text.starts_with("\\u")) return std::nullopt;
    if (std::from_chars(text.data() + 2, text.data() + 6, unit, 16).ptr != text.data() + 6) return std::nullopt;
    return unit;
}

// Appends the character that one or two \uXXXX spell, and returns their length.
std::size_t append_escaped_character(std::string& text, std::string_view escapes, int line) {
    const char32_t unit = *escaped_unit(escapes);
    const char32_t pair = joined_surrogates(unit, escaped_unit(escapes.substr(6)).value_or(0));
    if (pair == 0 && unit >= 0xD800 && unit < 0xE000) {
        refuse_line(line, fmt::format("{} is half of a character. Type the character itself.", escapes.substr(0, 6)));
    }
    append_utf8(text, pair != 0 ? pair : unit);
    return pair != 0 ? 12 : 6;
}

}  // namespace

JsonText::JsonText(std::string_view bytes) {
    if (bytes.size() > limits::file_bytes) {
        throw Error(fmt::format("the file is larger than the limit of {} MB.", limits::file_bytes >> 20U));
    }
    text_ = to_utf8(bytes);
    Parser parser(text_);
    root_ = parser.whole_text();
    has_comments_ = parser.saw_comments();
}

std::string unquoted(const JsonValue& text, Backslashes backslashes) {
    constexpr std::string_view letters = "\"\\/bfnrt";
    constexpr std::string_view meanings = "\"\\/\b\f\n\r\t";
    const std::string_view escapes = backslashes == Backslashes::escape ? letters : letters.substr(0, 3);
    std::string result;
    std::string_view rest = text.spelling.substr(1, text.spelling.size() - 2);
    for (std::size_t at = rest.find('\\'); at != std::string_view::npos; at = rest.find('\\')) {
        result += rest.substr(0, at);
        rest.remove_prefix(at);
        if (const std::size_t known = escapes.find(rest[1]); known != std::string_view::npos) {
            result += meanings[known];
            rest.remove_prefix(2);
        } else if (escaped_unit(rest)) {
            rest.remove_prefix(append_escaped_character(result, rest, text.line));
        } else if (backslashes == Backslashes::may_separate) {
            result += '\\';
            rest.remove_prefix(1);
        } else {
            refuse_line(text.line, fmt::format(R"({} has a backslash that escapes nothing. Write \\ for a backslash.)",
                                               excerpt(text.spelling)));
        }
    }
    return result += rest;
}

}  // namespace mote

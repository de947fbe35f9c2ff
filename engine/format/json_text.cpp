#include "format/json_text.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <string>
#include <vector>

#include "effect/error.h"
#include "effect/limits.h"
#include "format/encoding.h"

namespace mote {
namespace {

constexpr std::string_view blanks = " \t\r\n";

[[noreturn]] void refuse(std::string_view text, std::size_t offset, std::string_view cause) {
    const auto line = std::ranges::count(text.substr(0, offset), '\n') + 1;
    throw Error(fmt::format("line {}: {}", line, cause));
}

// One pass before the parser, for what it would refuse or let by. Comments and trailing commas are
// overwritten with spaces, so that line numbers stay true.
class Tidier {
public:
    explicit Tidier(std::string& text) : text_(text) {}

    // Returns whether there were comments.
    bool tidy() {
        bool had_comments = false;
        for (std::size_t at = 0; at < text_.size(); ++at) {
            if (blanks.find(text_[at]) != std::string_view::npos) continue;
            if (blank_comment(at)) {
                had_comments = true;
                continue;
            }
            const std::size_t start = at;
            if (text_[at] == '"') at = end_of_string(at);
            take_token(start);
            previous_ = start;
            previous_end_ = at;
        }
        return had_comments;
    }

private:
    bool blank_comment(std::size_t at) {
        const bool is_line = text_.compare(at, 2, "//") == 0;
        if (!is_line && text_.compare(at, 2, "/*") != 0) return false;
        const std::size_t close = text_.find(is_line ? "\n" : "*/", at + 2);
        if (!is_line && close == std::string::npos) refuse(text_, at, "this comment is never closed. Add */.");
        const std::size_t end = is_line ? std::min(close, text_.size()) : close + 2;
        for (; at < end; ++at) {
            if (text_[at] != '\n') text_[at] = ' ';
        }
        return true;
    }

    [[nodiscard]] std::size_t end_of_string(std::size_t at) const {
        for (++at; at < text_.size() && text_[at] != '"'; ++at) {
            if (text_[at] == '\\') ++at;
        }
        return at;
    }

    void take_token(std::size_t at) {
        const char token = text_[at];
        const char before = previous_ < at ? text_[previous_] : '\0';
        if (token == '{' || token == '[') {
            open_.push_back({.is_object = token == '{', .keys = {}});
            if (std::ssize(open_) > limits::json_depth) {
                refuse(text_, at, fmt::format("brackets nest deeper than the limit of {}.", limits::json_depth));
            }
        } else if (open_.empty()) {
            return;
        } else if (token == '}' || token == ']') {
            if (before == ',') text_[previous_] = ' ';
            open_.pop_back();
        } else if (token == ',' && (before == '[' || before == '{')) {
            refuse(text_, at, "this is not valid JSON: a comma has nothing before it.");
        } else if (token == ':' && before == '"') {
            const std::string key = text_.substr(previous_, previous_end_ + 1 - previous_);
            if (!open_.back().keys.insert(key).second) {
                refuse(text_, at, fmt::format("the key {} is given twice. Remove one.", key));
            }
        } else if (open_.back().is_object && before == ',' && is_digit(at) && is_digit(at - 2)) {
            refuse(text_, at, "a number has a comma in it. Write 1.5 for a fraction, and 1500 for thousands.");
        }
    }

    [[nodiscard]] bool is_digit(std::size_t at) const { return text_[at] >= '0' && text_[at] <= '9'; }

    struct Bracket {
        bool is_object;
        std::set<std::string> keys;
    };
    std::string& text_;
    std::vector<Bracket> open_;
    std::size_t previous_ = std::string::npos;
    std::size_t previous_end_ = 0;
};

// The parser's own words, less its error code and position.
std::string_view cause_of(const nlohmann::json::exception& error) {
    const std::string_view message = error.what();
    for (const std::string_view separator : {" - ", "] "}) {
        const std::size_t at = message.find(separator);
        if (at != std::string_view::npos) return message.substr(at + separator.size(), 160);
    }
    return message;
}

}  // namespace

JsonText parse_json_text(std::string_view bytes) {
    if (bytes.size() > limits::file_bytes) {
        throw Error(fmt::format("the file is larger than the limit of {} MB.", limits::file_bytes >> 20U));
    }
    std::string text = to_utf8(bytes);
    if (text.find_first_not_of(blanks) == std::string::npos) throw Error("line 1: the file is empty.");
    const bool had_comments = Tidier(text).tidy();
    try {
        return {nlohmann::json::parse(text), had_comments};
    } catch (const nlohmann::json::parse_error& error) {
        if (error.byte > text.size()) {
            refuse(text, text.size(), "the file ends too early: it is cut short, or a bracket or quote is not closed.");
        }
        const bool miscoded = cause_of(error).find("UTF-8") != std::string_view::npos;
        refuse(text, error.byte - 1,
               miscoded ? "the text is not UTF-8. Save it as UTF-8."
                        : fmt::format("this is not valid JSON: {}.", cause_of(error)));
    } catch (const nlohmann::json::out_of_range& error) {
        const std::string_view cause = cause_of(error);  // number overflow parsing '1e999'
        const std::string_view number = cause.substr(cause.find('\'') + 1);
        refuse(text, text.find(number.substr(0, number.find('\''))), fmt::format("{}.", cause));
    }
}

}  // namespace mote

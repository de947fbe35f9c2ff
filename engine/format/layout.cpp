#include "format/layout.h"

#include <fmt/format.h>

#include "format/encoding.h"

namespace mote {

// Control characters are spelled as \u000a and never as \n, which in a path is read as the start of a name.
JsonLayout JsonLayout::text(std::string_view value) {
    std::string quoted = "\"";
    while (!value.empty()) {
        const std::size_t length = utf8_length(value);
        if (length == 0) {
            quoted += "\uFFFD";
        } else if (static_cast<unsigned char>(value[0]) < ' ') {
            quoted += fmt::format("\\u{:04x}", int{value[0]});
        } else {
            if (value[0] == '"' || value[0] == '\\') quoted += '\\';
            quoted += value.substr(0, length);
        }
        value.remove_prefix(length == 0 ? 1 : length);
    }
    return {quoted += '"', ""};
}

// Adding zero turns -0 into 0.
JsonLayout JsonLayout::number(double value) { return {fmt::format("{}", value + 0.0), ""}; }
JsonLayout JsonLayout::number(float value) { return {fmt::format("{}", value + 0.0F), ""}; }

JsonLayout& JsonLayout::add(JsonLayout item) {
    spread_ = spread_ || item.spread_;
    items_.push_back(std::move(item));
    return *this;
}

JsonLayout& JsonLayout::add(std::string_view key, JsonLayout item) {
    item.label_ = text(key).opening_ + ": ";
    return add(std::move(item));
}

JsonLayout& JsonLayout::spread() {
    spread_ = !items_.empty();
    return *this;
}

std::string JsonLayout::on_one_line() const {
    std::string line = label_ + opening_;
    for (const JsonLayout& item : items_) line.append(&item == items_.data() ? "" : ", ").append(item.on_one_line());
    return line.append(closing_);
}

std::string JsonLayout::lay_out(std::size_t indent) const {
    constexpr std::size_t line_width = 110;
    if (!spread_) {
        std::string line = on_one_line();
        if (items_.empty() || indent + line.size() <= line_width) return line;
    }
    std::string lines = label_ + opening_;
    for (const JsonLayout& item : items_) {
        lines.append(&item == items_.data() ? "\n" : ",\n").append(indent + 2, ' ').append(item.lay_out(indent + 2));
    }
    return lines.append("\n").append(indent, ' ').append(closing_);
}

}  // namespace mote

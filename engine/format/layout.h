// Writes JSON for people to read and diff: what is short stays on one line.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace mote {

class JsonLayout {
public:
    static JsonLayout object() { return {"{", "}"}; }
    static JsonLayout array() { return {"[", "]"}; }
    static JsonLayout null() { return {"null", ""}; }
    static JsonLayout boolean(bool value) { return {value ? "true" : "false", ""}; }
    static JsonLayout text(std::string_view value);
    // The shortest digits that read back exactly, whatever the locale.
    static JsonLayout number(double value);
    static JsonLayout number(float value);

    JsonLayout& add(JsonLayout item);
    JsonLayout& add(std::string_view key, JsonLayout item);
    // Puts each item on a line of its own, however short.
    JsonLayout& spread();

    [[nodiscard]] std::string on_one_line() const;
    [[nodiscard]] std::string document() const { return lay_out(0) + "\n"; }

private:
    JsonLayout(std::string opening, std::string_view closing) : opening_(std::move(opening)), closing_(closing) {}
    [[nodiscard]] std::string lay_out(std::size_t indent) const;

    std::string label_;
    std::string opening_;  // all of a scalar
    std::string_view closing_;
    std::vector<JsonLayout> items_;
    bool spread_ = false;
};

}  // namespace mote

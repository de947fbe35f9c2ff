// JSON values read as the types of a .pr4 file. Each reading throws Error, naming the key path, for another type.
#pragma once

#include <optional>

#include "effect/field.h"
#include "format/json_text.h"

namespace mote {

struct Node {
    const JsonValue& value;
    std::string path;

    [[nodiscard]] bool is(JsonKind kind) const { return value.kind == kind; }
    [[nodiscard]] std::size_t size() const { return value.items.size(); }
    Node operator[](std::size_t index) const { return {value.items[index], item_path(path, index)}; }

    [[noreturn]] void refuse(std::string_view cause) const;
    [[noreturn]] void expected(std::string_view wanted) const;
    void expect_list(std::size_t most, std::string_view wanted) const;
    void expect_tuple(std::size_t length, std::string_view wanted) const;

    // Numbers and booleans may be in quotes.
    [[nodiscard]] double number() const;
    [[nodiscard]] std::int64_t integer() const;
    [[nodiscard]] bool boolean() const;
    [[nodiscard]] std::string text(Backslashes backslashes = Backslashes::escape) const;
    // With forward slashes.
    [[nodiscard]] std::string file_path() const;
    [[nodiscard]] std::uint8_t choice(std::span<const Choice> choices) const;
    [[nodiscard]] std::array<double, 3> triple(std::string_view wanted) const;
    [[nodiscard]] Color color() const { return triple("a colour such as [1, 0.5, 0]"); }
};

// The members of an object. "emit_hz", "EMIT_HZ" and "emitHz" are one key, and it may be given only once.
class Keys {
public:
    struct Entry {
        std::string folded_key;
        const JsonValue* value;
        bool is_taken = false;
    };

    explicit Keys(const Node& node);

    std::optional<Node> take(std::string_view key);

    [[nodiscard]] std::span<const Entry> entries() const { return entries_; }
    [[nodiscard]] std::span<const std::string_view> asked_for() const { return asked_for_; }
    [[nodiscard]] std::string path_of(const Entry& entry) const;

private:
    std::string path_;
    std::vector<Entry> entries_;  // by folded key
    std::vector<std::string_view> asked_for_;
};

}  // namespace mote

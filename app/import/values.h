// Named values as people's files hold them: in any letter case, and not always well formed.
#pragma once

#include <initializer_list>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "format/words.h"

namespace mote::import {

// UTF-8 with \n line ends, from UTF-8, UTF-16 or Latin-1 with any.
std::string readable_text(std::string_view bytes);

// Each reading throws Error, with the line, for a value that is not of its kind.
class Values {
public:
    // Throws Error for a key that is given twice.
    void add(std::string_view key, std::string_view text, int line);

    [[nodiscard]] bool has(std::string_view key) const { return entries_.contains(lower_case(key)); }
    double number(std::string_view key, double otherwise = 0);
    bool flag(std::string_view key);
    std::string text(std::string_view key);
    // The place of its text among the choices, or 0 if it is absent.
    std::size_t choice(std::string_view key, std::initializer_list<std::string_view> choices);
    [[noreturn]] void refuse(std::string_view key, std::string_view cause) const;

    // These count as read.
    void pass_over(std::string_view key) { take(key); }
    void pass_over_all();
    // As the file spells them, between commas.
    [[nodiscard]] std::string unread() const;

private:
    struct Entry {
        std::string key;
        std::string text;
        int line = 0;
        bool was_read = false;
    };
    const Entry* take(std::string_view key);

    std::map<std::string, Entry> entries_;
};

}  // namespace mote::import

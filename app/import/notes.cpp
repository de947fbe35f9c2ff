#include "import/notes.h"

#include <fmt/format.h>

#include <algorithm>

namespace mote::import {

void Notes::add(const std::string& text, const std::string& emitter) {
    const auto [entry, is_new] = emitters_.try_emplace(text);
    if (is_new) texts_.push_back(text);
    if (!emitter.empty() && std::ranges::count(entry->second, emitter) == 0) entry->second.push_back(emitter);
}

std::vector<std::string> Notes::lines() const {
    std::vector<std::string> result;
    for (const std::string& text : texts_) {
        const std::vector<std::string>& names = emitters_.at(text);
        result.push_back(names.empty() ? text : fmt::format("\"{}\": {}", fmt::join(names, "\", \""), text));
    }
    return result;
}

}  // namespace mote::import

// JSON as people really save it: with a byte-order mark, as UTF-16, with comments or trailing commas.
#pragma once

#include <nlohmann/json.hpp>
#include <string_view>

namespace mote {

struct JsonText {
    nlohmann::json value;
    bool had_comments = false;
};

// Throws Error, naming the line, for broken text and for a key that is given twice.
JsonText parse_json_text(std::string_view bytes);

}  // namespace mote

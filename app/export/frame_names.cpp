#include "export/frame_names.h"

#include <fmt/format.h>

#include <charconv>

namespace mote {

FrameNames::FrameNames(const std::string& pattern) : before_(pattern) {
    const std::size_t name_start = pattern.rfind('/') + 1;
    for (std::size_t at = pattern.find('%', name_start); at != std::string::npos; at = pattern.find('%', at + 1)) {
        const std::string_view rest = std::string_view(pattern).substr(at + 1);
        const bool is_padded = rest.size() >= 3 && rest[0] == '0' && rest[1] >= '1' && rest[1] <= '9' && rest[2] == 'd';
        if (!is_padded && !rest.starts_with('d')) continue;
        digits_ = is_padded ? rest[1] - '0' : 1;
        before_ = pattern.substr(0, at);
        after_ = rest.substr(is_padded ? 3 : 1);
    }
}

std::string FrameNames::name(int frame) const {
    return is_numbered() ? fmt::format("{}{:0{}}{}", before_, frame, digits_, after_) : before_;
}

bool FrameNames::includes(const std::string& file) const {
    int frame = 0;
    if (file.starts_with(before_)) std::from_chars(file.data() + before_.size(), file.data() + file.size(), frame);
    return file == name(frame);
}

}  // namespace mote

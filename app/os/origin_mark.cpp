#include "os/origin_mark.h"

#include <fmt/format.h>
#include <sys/xattr.h>

#include "os/file_stamp.h"

namespace mote::os {
namespace {

constexpr const char* origin_attribute = "user.mote.origin";

std::string origin_mark(const std::filesystem::path& copy, const std::filesystem::path& origin) {
    return fmt::format("{:016x} {}", file_stamp(copy), std::filesystem::proximate(origin, copy).string());
}

}  // namespace

void mark_origin(const std::filesystem::path& copy, const std::filesystem::path& origin) {
    const std::string mark = origin_mark(copy, origin);
    ::setxattr(copy.c_str(), origin_attribute, mark.data(), mark.size(), 0);
}

bool has_origin(const std::filesystem::path& copy, const std::filesystem::path& origin) {
    const std::string expected = origin_mark(copy, origin);
    std::string found(expected.size(), '\0');
    return ::getxattr(copy.c_str(), origin_attribute, found.data(), found.size()) == std::ssize(found) &&
           found == expected;
}

}  // namespace mote::os

// Remembers what a copy was made from, in an extended attribute, so that the copy's bytes and its folder stay as they
// are.
#pragma once

#include <filesystem>

namespace mote::os {

// It does nothing on a file system that has no such attributes.
void mark_origin(const std::filesystem::path& copy, const std::filesystem::path& origin);

// False once the copy has been changed. The two may have been moved together.
bool has_origin(const std::filesystem::path& copy, const std::filesystem::path& origin);

}  // namespace mote::os

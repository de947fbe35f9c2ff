#pragma once

#include <cstdint>
#include <filesystem>

namespace mote::os {

// Changes whenever the file does, and is 0 if there is none.
std::uint64_t file_stamp(const std::filesystem::path& path);

}  // namespace mote::os

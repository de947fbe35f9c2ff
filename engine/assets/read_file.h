#pragma once

#include <filesystem>
#include <string>

namespace mote {

// Throws Error with the cause alone, for the caller to say which file it was.
std::string read_file(const std::filesystem::path& path, std::size_t most_bytes);

}  // namespace mote

#pragma once

#include <filesystem>
#include <string>

namespace mote {

// Windows would otherwise read the text in its own code page.
inline std::filesystem::path path_from_utf8(std::string_view text) { return std::u8string(text.begin(), text.end()); }

// Throws Error with the cause alone, for the caller to say which file it was.
std::string read_file(const std::filesystem::path& path, std::size_t most_bytes);

}  // namespace mote

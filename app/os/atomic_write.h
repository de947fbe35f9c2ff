#pragma once

#include <filesystem>
#include <string_view>

namespace mote::os {

enum class Durability : std::uint8_t {
    survives_a_crash,      // of this program
    survives_a_power_cut,  // slower, since it waits for the disk
};

// Leaves either the old file or the new one, whole. It keeps the old file's permissions and follows a
// symbolic link. Throws std::runtime_error with the path and the cause.
void write_atomically(const std::filesystem::path& path, std::string_view bytes,
                      Durability durability = Durability::survives_a_power_cut);

}  // namespace mote::os

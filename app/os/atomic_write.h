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

// Never writes over anything or through a link. If the name is taken by something else, it tries name-2.ext and so on.
// Returns the path of the file that holds the bytes, which may have held them before.
std::filesystem::path write_beside_others(const std::filesystem::path& path, std::string_view bytes);

}  // namespace mote::os

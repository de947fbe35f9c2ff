#pragma once

#include <filesystem>
#include <span>

namespace mote::os {

// Throws std::runtime_error if `target` is one of the inputs, under any spelling or through any kind of link.
void refuse_to_replace_input(const std::filesystem::path& target, std::span<const std::filesystem::path> inputs);

}  // namespace mote::os

#pragma once

#include <filesystem>

#include "format/pr4.h"

namespace mote {

// Throws Error, naming the file. Warnings name it too.
ParsedEffect load_effect(const std::filesystem::path& file);

// `image` as an effect in `folder` spells it: relative, with forward slashes.
std::string image_path_from(const std::filesystem::path& folder, const std::filesystem::path& image);

// Respells the effect's image paths, so that they find the same files from another folder.
void rebase_images(Effect& effect, const std::filesystem::path& from, const std::filesystem::path& to);

}  // namespace mote

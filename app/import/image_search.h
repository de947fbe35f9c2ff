#pragma once

#include <filesystem>

#include "import/import.h"

namespace mote::import {

// Finds images as their owners keep them, for an effect that lies in `folder`.
ImageFinder images_near(const std::filesystem::path& folder);

}  // namespace mote::import

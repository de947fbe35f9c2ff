// The files that tell an engine how to play a sheet.
#pragma once

#include <filesystem>

#include "export/plan.h"

namespace mote {

// TexturePacker's JSON Hash.
std::string describe_as_json(const Plan& plan, const std::filesystem::path& image);

// sidecars.cpp lists the kinds of line in it, to know it again.
std::string describe_as_godot_scene(const Plan& plan, const std::filesystem::path& image);

// By default Godot recolours nearly clear pixels, which is where added light is kept.
std::string godot_import_settings();

}  // namespace mote

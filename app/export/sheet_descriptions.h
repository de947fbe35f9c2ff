// The files that tell an engine how to play a sheet.
#pragma once

#include <filesystem>

#include "export/plan.h"

namespace mote {

// TexturePacker's JSON Hash.
std::string describe_as_json(const Plan& plan, const std::filesystem::path& image);

std::string describe_as_godot_scene(const Plan& plan, const std::filesystem::path& image);

// By default Godot recolours nearly clear pixels, which is where added light is kept.
std::string godot_import_settings();

inline std::filesystem::path json_beside(std::filesystem::path sheet) { return sheet.replace_extension(".json"); }
inline std::filesystem::path godot_scene_beside(std::filesystem::path sheet) {
    return sheet.replace_extension(".tscn");
}

}  // namespace mote

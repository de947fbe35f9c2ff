// The files beside a sheet, whose names Mote chooses, and how to tell its own from those of others.
#pragma once

#include <filesystem>
#include <vector>

#include "effect/effect.h"

namespace mote {

struct Sidecar {
    enum class Kind : std::uint8_t { json, godot_scene };
    Kind kind;
    std::filesystem::path file;

    // Told from the content alone, so that it holds for the files of any version, wherever they have been copied.
    [[nodiscard]] bool is_by_mote() const;
};

// Those that an export with these settings writes, and that are there already.
std::vector<Sidecar> sidecars_on_disk(const std::filesystem::path& sheet, const Export& settings);

inline std::filesystem::path json_beside(std::filesystem::path sheet) { return sheet.replace_extension(".json"); }
inline std::filesystem::path godot_scene_beside(std::filesystem::path sheet) {
    return sheet.replace_extension(".tscn");
}

}  // namespace mote

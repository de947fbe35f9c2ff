#pragma once

#include <filesystem>

namespace mote::ui {

// Opens the editor on a file or, with none, on a preset, and returns when its window is closed.
// Throws if there is no display or no OpenGL 3.3.
void run_editor(const std::filesystem::path& file);

}  // namespace mote::ui

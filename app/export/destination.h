// Where an export goes, and what it may replace there.
#pragma once

#include <filesystem>
#include <vector>

#include "effect/effect.h"

namespace mote {

struct Destination {
    std::filesystem::path file;                 // or a pattern, which names each of its frames
    std::vector<std::filesystem::path> inputs;  // these are never replaced
    bool replaces_foreign_files = false;
};

// The files that are there now, and that an export of `frame_count` frames from `first_frame` would replace.
std::vector<std::filesystem::path> files_replaced(const std::filesystem::path& file, const Export& settings,
                                                  int first_frame, int frame_count);

// Those of them that the user has not named, and that Mote did not write.
std::vector<std::filesystem::path> foreign_files_replaced(const std::filesystem::path& file, const Export& settings);

// Throws std::runtime_error, naming the first file that may not or cannot be replaced.
void check_destination(const Destination& destination, const Export& settings, int first_frame, int frame_count);

// How many frames there are at the least, before a plan has counted them.
inline int fewest_frames(const Export& settings) { return static_cast<int>(settings.frames.value_or(1)); }

}  // namespace mote

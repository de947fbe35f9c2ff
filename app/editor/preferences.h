#pragma once

#include <filesystem>

namespace mote {

// What the editor remembers from one run to the next.
struct Preferences {
    bool radians = false;  // and spin for each tick
    bool grid = true;
    bool outlines = true;
    double list_width = 210;
    double inspector_width = 440;
    bool operator==(const Preferences&) const = default;

    // A file that is missing or damaged gives the defaults.
    static Preferences load(const std::filesystem::path& file);
    void save(const std::filesystem::path& file) const;
};

}  // namespace mote

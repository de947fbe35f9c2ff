#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace mote {

// What the editor remembers from one run to the next.
struct Preferences {
    bool radians = false;  // and spin for each tick
    bool grid = true;
    bool outlines = true;
    double list_width = 210;
    double inspector_width = 440;
    bool desktop_dialogs = true;
    bool timeline = true;
    std::vector<std::string> recent_files;  // the latest first
    bool operator==(const Preferences&) const = default;

    // A file that is missing or damaged gives the defaults.
    static Preferences load(const std::filesystem::path& file);
    void note_recent(const std::filesystem::path& file);
    void save(const std::filesystem::path& file) const;
};

}  // namespace mote

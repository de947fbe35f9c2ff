#pragma once

#include <filesystem>
#include <optional>

#include "os/lock_file.h"

namespace mote::os {

// A name for unfinished work that no one else has.
std::filesystem::path hidden_name_beside(const std::filesystem::path& file);

// A hidden folder that goes with this object. If the process is killed instead, the next one made beside it clears it
// away.
class WorkFolder {
public:
    // Throws std::system_error.
    explicit WorkFolder(const std::filesystem::path& beside);
    WorkFolder(const WorkFolder&) = delete;
    WorkFolder& operator=(const WorkFolder&) = delete;
    ~WorkFolder();

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
    std::optional<LockFile> lock_;
};

}  // namespace mote::os

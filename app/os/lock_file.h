#pragma once

#include <filesystem>

namespace mote::os {

// An exclusive lock that the system lets go of when its process ends, however it ends.
class LockFile {
public:
    // Makes the file if there is none.
    explicit LockFile(const std::filesystem::path& file);
    LockFile(const LockFile&) = delete;
    LockFile& operator=(const LockFile&) = delete;
    ~LockFile();

    // False if another holds it, or if the file cannot be made.
    [[nodiscard]] bool is_held() const { return is_held_; }

private:
    int descriptor_;
    bool is_held_;
};

}  // namespace mote::os

#include "os/file_stamp.h"

#include <sys/stat.h>

namespace mote::os {

std::uint64_t file_stamp(const std::filesystem::path& path) {
    struct stat status{};
    if (::stat(path.c_str(), &status) != 0) return 0;
    std::error_code ignored;
    const auto written = std::filesystem::last_write_time(path, ignored).time_since_epoch().count();
    // A file that is renamed into place may have the old one's size and date, but not its inode.
    std::uint64_t stamp = status.st_ino;
    for (const std::int64_t part : {std::int64_t{written}, std::int64_t{status.st_size}})
        stamp = stamp * 0x9E3779B97F4A7C15ULL + static_cast<std::uint64_t>(part);
    return stamp != 0 ? stamp : 1;
}

}  // namespace mote::os

#include "export/monitor.h"

#include <fmt/format.h>

#include <cmath>

namespace mote {

std::string ExportProgress::text() const {
    if (total == 0) return std::string(stage);
    std::string count = fmt::format("{} {} of {}", stage, done, total);
    if (!seconds_left) return count;
    const long long seconds = std::llround(std::ceil(*seconds_left));
    if (seconds < 60) return fmt::format("{}, {} s left", count, seconds);
    return fmt::format("{}, {} min {} s left", count, seconds / 60, seconds % 60);
}

}  // namespace mote

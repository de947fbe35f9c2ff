#include "editor/preferences.h"

#include <nlohmann/json.hpp>

#include "assets/read_file.h"
#include "os/atomic_write.h"

namespace mote {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Preferences, radians, grid, outlines, list_width, inspector_width)

Preferences Preferences::load(const std::filesystem::path& file) {
    try {
        return nlohmann::json::parse(read_file(file, 1U << 20U)).get<Preferences>();
    } catch (const std::exception&) {
        return {};
    }
}

void Preferences::save(const std::filesystem::path& file) const {
    std::filesystem::create_directories(file.parent_path());
    os::write_atomically(file, nlohmann::json(*this).dump(2) + "\n");
}

}  // namespace mote

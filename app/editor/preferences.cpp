#include "editor/preferences.h"

#include <nlohmann/json.hpp>

#include "assets/read_file.h"
#include "os/atomic_write.h"

namespace mote {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Preferences, radians, grid, outlines, list_width, inspector_width,
                                                desktop_dialogs, timeline, recent_files)

Preferences Preferences::load(const std::filesystem::path& file) {
    try {
        return nlohmann::json::parse(read_file(file, 1U << 20U)).get<Preferences>();
    } catch (const std::exception&) {
        return {};
    }
}

void Preferences::note_recent(const std::filesystem::path& file) {
    constexpr std::size_t most = 10;
    const std::string path = file.lexically_normal().string();
    std::erase(recent_files, path);
    recent_files.insert(recent_files.begin(), path);
    recent_files.resize(std::min(recent_files.size(), most));
}

void Preferences::save(const std::filesystem::path& file) const {
    std::filesystem::create_directories(file.parent_path());
    os::write_atomically(file,
                         nlohmann::json(*this).dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + "\n");
}

}  // namespace mote

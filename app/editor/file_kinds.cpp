#include "editor/file_kinds.h"

#include <algorithm>

#include "format/words.h"
#include "import/files.h"
#include "os/folders.h"

namespace mote {
namespace fs = std::filesystem;

std::vector<Preset> list_presets() {
    std::vector<Preset> presets;
    std::error_code missing;
    if (!fs::is_directory(os::data_folder() / "presets", missing)) return presets;
    for (const fs::directory_entry& entry : list_folder(os::data_folder() / "presets")) {
        if (!is_effect_name(entry.path())) continue;
        // "Steam train" for steam-train.pr4.
        std::string label = entry.path().stem().string();
        std::ranges::replace(label, '-', ' ');
        label[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(label[0])));
        presets.push_back({entry.path(), label});
    }
    return presets;
}

bool is_effect_name(const fs::path& file) { return lower_case(file.extension().string()) == ".pr4"; }

bool is_image_name(const fs::path& file) {
    return std::ranges::count(image_extensions, lower_case(file.extension().string())) > 0;
}

bool is_mesh_name(const fs::path& file) {
    return std::ranges::count(mesh_extensions, lower_case(file.extension().string())) > 0;
}

bool can_be_opened(const fs::path& file) {
    return is_effect_name(file) || (!is_image_name(file) && !is_mesh_name(file) && import::is_foreign_file(file));
}

std::vector<fs::directory_entry> list_folder(const fs::path& folder) {
    std::vector<fs::directory_entry> entries;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
        if (!entry.path().filename().string().starts_with('.')) entries.push_back(entry);
    }
    std::ranges::sort(entries, {},
                      [](const fs::directory_entry& entry) { return lower_case(entry.path().filename().string()); });
    return entries;
}

}  // namespace mote

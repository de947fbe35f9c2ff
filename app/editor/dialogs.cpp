#include "editor/dialogs.h"

#include <algorithm>

namespace mote {
namespace fs = std::filesystem;

namespace {

std::string folded(const fs::path& path) {
    std::string text = path.string();
    for (char& letter : text) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    return text;
}

}  // namespace

bool is_effect_name(const fs::path& file) { return folded(file.extension()) == ".pr4"; }

bool is_image_name(const fs::path& file) {
    constexpr std::string_view extensions[] = {".png", ".jpg", ".jpeg", ".tga", ".bmp"};
    return std::ranges::count(extensions, folded(file.extension())) > 0;
}

std::vector<fs::directory_entry> list_folder(const fs::path& folder) {
    std::vector<fs::directory_entry> entries;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
        if (!entry.path().filename().string().starts_with('.')) entries.push_back(entry);
    }
    std::ranges::sort(entries, {}, [](const fs::directory_entry& entry) { return folded(entry.path().filename()); });
    return entries;
}

}  // namespace mote

#include "os/folders.h"

#include <cstdlib>

namespace mote::os {
namespace fs = std::filesystem;

namespace {

fs::path from_environment(const char* name, const fs::path& otherwise) {
    const char* value = std::getenv(name);
    return value != nullptr && fs::path(value).is_absolute() ? value : otherwise;
}

}  // namespace

fs::path data_folder() {
    std::error_code ignored;
    const fs::path above_program = fs::read_symlink("/proc/self/exe", ignored).parent_path().parent_path();
    return fs::exists(above_program / "presets" / "fire.pr4", ignored) ? above_program : MOTE_SOURCE_FOLDER;
}

fs::path home_folder() { return from_environment("HOME", "/"); }

fs::path config_folder() { return from_environment("XDG_CONFIG_HOME", home_folder() / ".config") / "mote"; }

fs::path state_folder() { return from_environment("XDG_STATE_HOME", home_folder() / ".local/state") / "mote"; }

std::optional<fs::path> find_font(std::string_view file_name) {
    for (const fs::path& root :
         {fs::path("/usr/share/fonts"), fs::path("/usr/local/share/fonts"), home_folder() / ".local/share/fonts"}) {
        std::error_code error;
        for (fs::recursive_directory_iterator entry(root, fs::directory_options::skip_permission_denied, error), end;
             !error && entry != end; entry.increment(error)) {
            if (entry->path().filename() == file_name) return entry->path();
        }
    }
    return std::nullopt;
}

}  // namespace mote::os

#include "editor/effect_file.h"

#include "assets/read_file.h"
#include "effect/error.h"

namespace mote {
namespace fs = std::filesystem;

ParsedEffect load_effect(const fs::path& file) {
    const std::string prefix = file.string() + ": ";
    std::string bytes;
    try {
        bytes = read_file(file, limits::file_bytes);
    } catch (const Error& error) {
        throw Error(prefix + error.what() + ". Check the path.");
    }
    try {
        ParsedEffect parsed = read_pr4(bytes);
        for (std::string& warning : parsed.warnings) warning.insert(0, prefix);
        return parsed;
    } catch (const Error& error) {
        throw Error(prefix + error.what());
    }
}

std::string image_path_from(const fs::path& folder, const fs::path& image) {
    // Links among the folders are resolved, since ".." follows the real ones. The image's own name is kept.
    std::error_code error;
    const fs::path between = fs::relative(image.parent_path(), folder, error);
    return (error || between.empty() ? image : between / image.filename()).lexically_normal().generic_string();
}

void rebase_images(Effect& effect, const fs::path& from, const fs::path& to) {
    if (from == to) return;
    walk(object_ref(effect), "", [&](const Member& member, const std::string& /*key_path*/) {
        if (member.field->role != Role::image_path) return;
        std::string& path = *std::get<std::string*>(member.value());
        if (!path.empty() && fs::path(path).is_relative()) path = image_path_from(to, from / path);
    });
}

}  // namespace mote

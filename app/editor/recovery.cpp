#include "editor/recovery.h"

#include <fmt/format.h>

#include <chrono>
#include <ranges>

#include "assets/read_file.h"
#include "editor/dialogs.h"
#include "editor/effect_file.h"
#include "os/atomic_write.h"

namespace mote {
namespace fs = std::filesystem;

namespace {

constexpr const char* effect_name = "unsaved.pr4";
constexpr const char* origin_name = "origin";  // the document's file or, ending in a slash, just its folder
constexpr const char* lock_name = "lock";

}  // namespace

// Names sort by age.
Recovery::Recovery(const fs::path& folder)
    : own_(folder / fmt::format("{:020}", std::chrono::system_clock::now().time_since_epoch().count())) {}

Recovery::~Recovery() {
    if (!kept_) forget();
}

void Recovery::keep(const Document& document) {
    if (!document.has_unsaved_changes()) return forget();
    if (kept_ == document.effect()) return;
    kept_ = document.effect();  // first, so that a failure is reported once for each change
    fs::create_directories(own_);
    if (!lock_) lock_.emplace(own_ / lock_name);
    os::write_atomically(own_ / origin_name, document.file().value_or(document.folder() / "").string(),
                         os::Durability::survives_a_crash);
    os::write_atomically(own_ / effect_name, write_pr4(*kept_), os::Durability::survives_a_crash);
}

void Recovery::forget() {
    std::error_code ignored;
    if (lock_) fs::remove_all(own_, ignored);
    lock_.reset();
    kept_.reset();
}

void Recovery::Orphan::discard() const {
    std::error_code ignored;
    fs::remove_all(folder, ignored);
}

std::optional<Recovery::Orphan> Recovery::find_orphan() const {
    std::error_code ignored;
    if (!fs::is_directory(own_.parent_path(), ignored)) return std::nullopt;
    const std::vector<fs::directory_entry> folders = list_folder(own_.parent_path());
    for (const fs::directory_entry& entry : std::views::reverse(folders)) {
        const fs::path& folder = entry.path();
        if (!fs::exists(folder / effect_name, ignored)) continue;
        auto lock = std::make_shared<os::LockFile>(folder / lock_name);
        if (!lock->is_held()) continue;
        const fs::path origin = read_file(folder / origin_name, limits::file_bytes);
        return Orphan{folder, std::move(lock), Document::recovered(load_effect(folder / effect_name).effect, origin)};
    }
    return std::nullopt;
}

}  // namespace mote

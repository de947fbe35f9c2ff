#include "os/work_folder.h"

#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <random>

namespace mote::os {
namespace fs = std::filesystem;

namespace {

constexpr std::string_view hidden_prefix = ".mote-";
constexpr std::size_t hidden_digits = 8;
constexpr std::string_view hidden_suffix = ".tmp";

bool is_hidden_name(std::string_view name) {
    const std::size_t digits_end = name.find_first_not_of("0123456789abcdef", hidden_prefix.size());
    return name.starts_with(hidden_prefix) && digits_end == hidden_prefix.size() + hidden_digits &&
           name.substr(digits_end) == hidden_suffix;
}

// It has the machine's name, since a folder may be shared with machines that cannot see this one's locks.
fs::path lock_within(const fs::path& folder) {
    std::array<char, 256> host{};
    ::gethostname(host.data(), host.size() - 1);
    return folder / fmt::format("lock-{}", host.data());
}

bool is_idle_for_a_day(const fs::path& work) {
    const auto day_ago = fs::file_time_type::clock::now() - std::chrono::days(1);
    const auto is_idle = [&](const fs::path& path) { return fs::last_write_time(path) < day_ago; };
    return is_idle(work) && (!fs::is_directory(work) || std::all_of(fs::directory_iterator(work), {}, is_idle));
}

// With no lock to ask, as for a single draft or another machine's folder, only time can tell.
bool is_abandoned(const fs::path& work) {
    const fs::path lock = lock_within(work);
    return fs::exists(lock) ? LockFile(lock).is_held() : is_idle_for_a_day(work);
}

void clear_abandoned_work(const fs::path& folder) {
    std::error_code reported_by_the_write;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, reported_by_the_write)) {
        if (!is_hidden_name(entry.path().filename().native())) continue;
        try {
            if (!entry.is_symlink() && is_abandoned(entry)) fs::remove_all(entry);
        } catch (const fs::filesystem_error&) {
            continue;  // it is another user's, or another run has just cleared it
        }
    }
}

}  // namespace

fs::path hidden_name_beside(const fs::path& file) {
    return file.parent_path() /
           fmt::format("{}{:0{}x}{}", hidden_prefix, std::random_device()(), hidden_digits, hidden_suffix);
}

WorkFolder::WorkFolder(const fs::path& beside) : path_(fs::absolute(hidden_name_beside(beside))) {
    clear_abandoned_work(path_.parent_path());
    if (::mkdir(path_.c_str(), 0777) != 0) throw std::system_error(errno, std::generic_category());
    // The lock gets its name only once it is held, so that no one finds it free.
    const fs::path unnamed = path_ / "locking";
    std::error_code judged_by_age_instead;
    if (lock_.emplace(unnamed).is_held()) fs::rename(unnamed, lock_within(path_), judged_by_age_instead);
}

WorkFolder::~WorkFolder() {
    lock_.reset();  // a network file system cannot remove an open file
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

}  // namespace mote::os

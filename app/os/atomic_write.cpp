#include "os/atomic_write.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <fstream>
#include <system_error>
#include <tuple>

namespace mote::os {
namespace fs = std::filesystem;

namespace {

void check(bool succeeded) {
    if (!succeeded) throw std::system_error(errno, std::generic_category());
}

// Also follows a link to a file that does not exist yet.
fs::path behind_links(fs::path path) {
    constexpr int most_links = 40;
    for (int link = 0; fs::is_symlink(path); ++link) {
        if (link == most_links) throw std::system_error(ELOOP, std::generic_category());
        path = path.parent_path() / fs::read_symlink(path);
    }
    return path;
}

// The file that writing to `path` would replace.
fs::path replaceable(const fs::path& path) {
    fs::path target = behind_links(path);
    if (fs::exists(target) && !fs::is_regular_file(target)) refuse_to_write(path, "it is not an ordinary file");
    // A rename would get past the file's own protection.
    check(::faccessat(AT_FDCWD, target.c_str(), W_OK, AT_EACCESS) == 0 || errno == ENOENT);
    return target;
}

template <class Work>
void writing(const fs::path& path, const Work& work) {
    try {
        work();
    } catch (const std::system_error& error) {
        refuse_to_write(path, error.code() == std::errc::no_such_file_or_directory ? "its folder does not exist"
                                                                                   : error.code().message());
    }
}

// Makes a rename last. The file is whole either way, so a folder that cannot be flushed is no failure.
void flush_folder_of(const fs::path& file) {
    const int folder = ::open((file.parent_path() / ".").c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder < 0) return;
    ::fsync(folder);
    ::close(folder);
}

// A new file beside the target, which is removed unless it takes the target's place.
class Draft {
public:
    explicit Draft(const fs::path& target)
        : path_(hidden_name_beside(target)),
          descriptor_(::open(path_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666)) {
        check(descriptor_ >= 0);
        // Before any byte is written, so that a private file is never open to others. Either may fail: some file
        // systems have no permissions, and only root can give a file away.
        struct stat old{};
        if (::stat(target.c_str(), &old) != 0) return;
        if (::fchown(descriptor_, old.st_uid, old.st_gid) != 0)
            std::ignore = ::fchown(descriptor_, static_cast<uid_t>(-1), old.st_gid);
        ::fchmod(descriptor_, old.st_mode & 07777U);
    }
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft() {
        if (descriptor_ >= 0) ::close(descriptor_);
        ::unlink(path_.c_str());
    }

    void write(std::string_view bytes) const {
        while (!bytes.empty()) {
            const ssize_t written = ::write(descriptor_, bytes.data(), bytes.size());
            check(written >= 0 || errno == EINTR);
            if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
        }
    }

    void replace(const fs::path& target, Durability durability) {
        if (durability == Durability::survives_a_power_cut) check(::fsync(descriptor_) == 0);
        const int closed = ::close(descriptor_);
        descriptor_ = -1;
        check(closed == 0);
        check(::rename(path_.c_str(), target.c_str()) == 0);
        if (durability == Durability::survives_a_power_cut) flush_folder_of(target);
    }

private:
    fs::path path_;
    int descriptor_;
};

bool holds(const fs::path& file, std::string_view bytes) {
    std::error_code error;
    if (fs::file_size(file, error) != bytes.size() || error) return false;
    std::string contents(bytes.size(), '\0');
    return std::ifstream(file, std::ios::binary).read(contents.data(), std::ssize(contents)) && contents == bytes;
}

}  // namespace

void refuse_to_write(const fs::path& path, std::string_view cause) {
    throw std::runtime_error(
        fmt::format("{}: cannot write it: {}. Mend that, or choose another place.", path.string(), cause));
}

void check_replaceable(const fs::path& path) {
    writing(path, [&] { replaceable(path); });
}

fs::path write_beside_others(const fs::path& path, std::string_view bytes) {
    fs::path file = path;
    std::error_code reported_by_the_write;
    for (int number = 2; fs::exists(fs::symlink_status(file, reported_by_the_write)); ++number) {
        if (holds(file, bytes)) return file;
        file.replace_filename(fmt::format("{}-{}{}", path.stem().string(), number, path.extension().string()));
    }
    write_atomically(file, bytes);
    return file;
}

void write_atomically(const fs::path& path, std::string_view bytes, Durability durability) {
    writing(path, [&] {
        const fs::path target = replaceable(path);
        Draft draft(target);
        draft.write(bytes);
        draft.replace(target, durability);
    });
}

Staging::Staging(const fs::path& first) : destination_(first.parent_path()) {
    writing(first, [&] {
        replaceable(first);
        folder_.emplace(first);
        fs::create_directory(scratch("kept"));
    });
}

void Staging::keep(const fs::path& written, const fs::path& target) const {
    writing(target, [&] {
        replaceable(target);
        fs::rename(written, scratch("kept") / target.filename());
    });
}

void Staging::write(const fs::path& target, std::string_view bytes) const {
    const fs::path written = scratch("written");
    writing(target, [&] {
        Draft draft(written);
        draft.write(bytes);
        draft.replace(written, Durability::survives_a_crash);
    });
    keep(written, target);
}

void Staging::deliver() const {
    for (const fs::directory_entry& entry : fs::directory_iterator(scratch("kept"))) {
        const fs::path path = destination_ / entry.path().filename();
        writing(path, [&] {
            const fs::path target = replaceable(path);
            std::error_code error;
            if (fs::exists(target)) fs::permissions(entry, fs::status(target).permissions(), error);
            fs::rename(entry, target, error);
            if (!error) return;
            // A link may lead to another disk.
            const Staging there(target);
            fs::copy_file(entry, there.scratch("copy"));
            fs::rename(there.scratch("copy"), target);
        });
    }
}

}  // namespace mote::os

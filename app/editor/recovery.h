#pragma once

#include <memory>

#include "editor/document.h"
#include "os/lock_file.h"

namespace mote {

// Keeps a copy of unsaved work. Each window has a folder that it holds locked, so a folder that can be
// locked is what a crash or a kill left behind.
class Recovery {
public:
    explicit Recovery(const std::filesystem::path& folder);
    Recovery(const Recovery&) = delete;
    Recovery& operator=(const Recovery&) = delete;
    ~Recovery();

    // Writes the copy if it is out of date, or removes it if nothing is unsaved. Throws if it cannot.
    void keep(const Document& document);
    // For an orderly end, when the user has had their say.
    void forget();

    struct Orphan {
        std::filesystem::path folder;
        std::shared_ptr<os::LockFile> lock;
        Document document;
        void discard() const;
    };
    // The newest. Throws Error, naming its file, if that cannot be read.
    [[nodiscard]] std::optional<Orphan> find_orphan() const;

private:
    std::filesystem::path own_;
    std::optional<os::LockFile> lock_;
    std::optional<Effect> kept_;
};

}  // namespace mote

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

    // Writes the copy if it is out of date, or removes it if nothing is unsaved. Throws if it cannot, though
    // only once until it has succeeded again.
    void keep(const Document& document);
    // For an orderly end, when the user has had their say.
    void forget();

    struct Orphan {
        std::filesystem::path folder;
        std::shared_ptr<os::LockFile> lock;
        Document document;
        void discard() const;
    };
    // The newest that can be read. One that cannot is reported once, and set aside under another name.
    [[nodiscard]] std::optional<Orphan> find_orphan(const std::function<void(const std::string&)>& report = {}) const;

private:
    void write(const Document& document);

    std::filesystem::path own_;
    std::optional<os::LockFile> lock_;
    std::optional<Effect> kept_;
    bool is_failing_ = false;
};

}  // namespace mote

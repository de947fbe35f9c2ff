#pragma once

#include <memory>

#include "editor/dialogs.h"
#include "os/child_process.h"

namespace mote {

// The desktop's own file dialog, through zenity or kdialog.
class DesktopDialog {
public:
    enum class State : std::uint8_t { open, chosen, cancelled, unavailable };

    explicit DesktopDialog(const FileRequest& request);

    State poll();
    [[nodiscard]] const std::filesystem::path& chosen() const { return chosen_; }

private:
    std::unique_ptr<os::ChildProcess> process_;
    std::filesystem::path chosen_;
};

}  // namespace mote

#pragma once

#include <optional>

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
    std::optional<os::ChildProcess> process_;
    int cancel_status_ = 1;
    std::filesystem::path chosen_;
};

}  // namespace mote

#pragma once

#include <atomic>
#include <future>
#include <mutex>

#include "export/export_preview.h"

namespace mote::ui {

// Runs one export at a time on a thread of its own, so that the window never waits for a frame.
class BackgroundBake {
public:
    BackgroundBake() = default;
    BackgroundBake(const BackgroundBake&) = delete;
    BackgroundBake& operator=(const BackgroundBake&) = delete;
    ~BackgroundBake() { cancel(); }

    void start(std::function<ExportPreview(const Monitor&)> work);
    void cancel() { is_cancelled_ = true; }

    // From the start until the result is taken.
    [[nodiscard]] bool is_busy() const { return result_.valid(); }
    [[nodiscard]] ExportProgress progress() const;
    // Gives the result once, or throws what the work threw.
    std::optional<ExportPreview> take_result();

private:
    std::atomic<bool> is_cancelled_ = false;
    mutable std::mutex progress_mutex_;
    ExportProgress progress_;
    std::future<ExportPreview> result_;  // last, so that the work has ended before the rest goes
};

}  // namespace mote::ui

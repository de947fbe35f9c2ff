#include "ui/background_bake.h"

#include "window/headless_gl.h"

namespace mote::ui {

void BackgroundBake::start(std::function<ExportPreview(const Monitor&)> work) {
    is_cancelled_ = false;
    progress_ = {};
    result_ = std::async(std::launch::async, [this, job = std::move(work)] {
        // Not a second context of the window's: Mesa's software renderer crashes when two threads draw on one screen.
        const HeadlessGl context;
        const auto show = [this](const ExportProgress& progress) {
            const std::lock_guard lock(progress_mutex_);
            progress_ = progress;
        };
        return job({show, [this] { return is_cancelled_.load(); }});
    });
}

ExportProgress BackgroundBake::progress() const {
    const std::lock_guard lock(progress_mutex_);
    return progress_;
}

std::optional<ExportPreview> BackgroundBake::take_result() {
    if (!is_busy() || result_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return std::nullopt;
    return result_.get();
}

}  // namespace mote::ui

#include "editor/desktop_dialog.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <cstdlib>

#include "editor/file_kinds.h"
#include "import/files.h"

namespace mote {
namespace {

// The dialogs tell letter cases apart, so each extension is given in both.
std::string patterns_for(const FileRequest& request) {
    std::vector<std::string> patterns;
    const auto add = [&](std::string_view extension) {
        patterns.push_back(fmt::format("*{}", extension));
        std::string& capitals = patterns.emplace_back("*");
        for (const char letter : extension)
            capitals += static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
    };
    if (request.purpose == FileRequest::Purpose::open_image) {
        std::ranges::for_each(image_extensions, add);
    } else {
        add(request.extension.empty() ? ".pr4" : request.extension);
    }
    if (request.purpose == FileRequest::Purpose::open_effect) std::ranges::for_each(import::usual_extensions, add);
    return fmt::format("{}", fmt::join(patterns, " "));
}

}  // namespace

DesktopDialog::DesktopDialog(const FileRequest& request) {
    const bool saves = request.purpose == FileRequest::Purpose::save_effect;
    const std::string patterns = patterns_for(request);
    const std::string start = std::filesystem::absolute(request.folder / request.name).string();
    std::vector<std::string> zenity{"zenity", "--file-selection", fmt::format("--title={}", request.title),
                                    "--filename=" + start, "--file-filter=" + patterns};
    if (saves) zenity.emplace_back("--save");
    std::vector<std::string> kdialog{
        "kdialog", "--title", request.title, saves ? "--getsavefilename" : "--getopenfilename", start, patterns};

    const char* desktop = std::getenv("XDG_CURRENT_DESKTOP");
    const bool is_kde = desktop != nullptr && std::string_view(desktop).find("KDE") != std::string_view::npos;
    process_ = std::make_unique<os::ChildProcess>(is_kde ? kdialog : zenity);
    if (!process_->has_started()) process_ = std::make_unique<os::ChildProcess>(is_kde ? zenity : kdialog);
}

DesktopDialog::State DesktopDialog::poll() {
    if (!process_->has_started()) return State::unavailable;
    const std::optional<os::ChildProcess::Result> result = process_->poll();
    if (!result) return State::open;
    if (result->status == 1) return State::cancelled;
    if (result->status != 0 || !result->output.starts_with('/')) return State::unavailable;
    chosen_ = result->output.substr(0, result->output.size() - (result->output.ends_with('\n') ? 1 : 0));
    return State::chosen;
}

}  // namespace mote

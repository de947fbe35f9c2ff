#pragma once

#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace mote {

struct ExportProgress {
    std::string_view stage = "Preparing";
    int done = 0;
    int total = 0;  // 0 when it is not known
    std::optional<double> seconds_left = {};

    // Such as "Frame 12 of 60, 8 s left".
    [[nodiscard]] std::string text() const;
};

class Cancelled : public std::runtime_error {
public:
    Cancelled() : std::runtime_error("the export was cancelled, and nothing was written.") {}
};

// How an export keeps in touch with whoever started it.
struct Monitor {
    std::function<void(const ExportProgress&)> show = [](const ExportProgress&) {};
    std::function<bool()> is_cancelled = [] { return false; };  // it is asked from more than one thread

    void stop_if_cancelled() const {
        if (is_cancelled()) throw Cancelled();
    }
};

// What an export has to say.
struct Report {
    std::vector<std::string> notes;  // of what it changed
    std::vector<std::string> measurements;
    std::vector<std::string> warnings;
    std::vector<std::string> files;
};

}  // namespace mote

// An X server of the test's own, and what a desktop would do to a window on it.
#pragma once

#include <sys/types.h>

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "image/image.h"

namespace mote::test {

// A program that runs beside the test, and is ended with it.
class Process {
public:
    // Each change to the environment is "NAME=value".
    Process(const std::vector<std::string>& arguments, const std::vector<std::string>& environment,
            const std::filesystem::path& folder, const std::filesystem::path& output);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    // With no chance to tidy up.
    void kill();
    // None while it runs.
    std::optional<int> exit_status();

private:
    pid_t id_;
    std::optional<int> status_;
};

// Calls `is_done` until it holds, and returns whether it did within a generous time.
bool eventually(const std::function<bool()>& is_done);

class Desktop {
public:
    Desktop(const std::filesystem::path& folder, const std::string& size);

    [[nodiscard]] const std::string& display() const { return display_; }

    // For programs that start afterwards.
    void set_scale(int percent) const;

    // These act on the one window that is open.
    [[nodiscard]] std::string window_title() const;
    void ask_to_close() const;
    // As a window manager would maximise it, and give it the keyboard.
    void fill_screen() const;
    void drop_file(const std::filesystem::path& file) const;
    [[nodiscard]] Image screenshot(int x, int y, int width, int height) const;

private:
    Process server_;
    std::string display_;
    std::filesystem::path wayland_log_;  // which editor-under-weston writes
};

}  // namespace mote::test

// Joins Dear ImGui to the window.
#pragma once

#include <bitset>
#include <functional>

#include "ui/dear_imgui.h"
#include "window/window.h"

namespace mote::ui {

class Backend {
public:
    explicit Backend(Window& window);
    Backend(const Backend&) = delete;
    Backend& operator=(const Backend&) = delete;
    ~Backend();

    // Gives ImGui as much of the window's queue as one frame can tell apart, and shows each of those
    // events to `also` first.
    void begin_frame(double seconds, const std::function<void(const input::Event&)>& also);
    void end_frame();

    // After the font atlas has changed, between frames.
    static void upload_fonts();

private:
    void take(const input::Event& event);
    void press(const input::Key& key);

    Window& window_;
    std::bitset<512> held_keys_;  // by GLFW's codes
};

bool was_pressed(ImGuiKey key);

}  // namespace mote::ui

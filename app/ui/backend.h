// Joins Dear ImGui to the window. Whatever depends on ImGui's version is behind this header.
#pragma once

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
    Window& window_;
};

bool was_pressed(ImGuiKey key);
ImTextureID texture_id(unsigned gl_texture);

}  // namespace mote::ui

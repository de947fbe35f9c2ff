#include "window/window.h"

#include <glad/gl.h>
// glad must come first.
#include <GLFW/glfw3.h>

#include <cfloat>
#include <cstdlib>
#include <stdexcept>
#include <string_view>

#include "window/window_size.h"

namespace mote {
namespace {

void push(GLFWwindow* handle, input::Event event) {
    static_cast<Window*>(glfwGetWindowUserPointer(handle))->events.push_back(std::move(event));
}

std::string key_name(int key, int scancode) {
    switch (key) {
        case GLFW_KEY_SPACE: return "Space";
        case GLFW_KEY_DELETE: return "Delete";
        case GLFW_KEY_LEFT: return "Left";
        case GLFW_KEY_RIGHT: return "Right";
        case GLFW_KEY_UP: return "Up";
        case GLFW_KEY_DOWN: return "Down";
        default: break;
    }
    if (key >= GLFW_KEY_0 && key <= GLFW_KEY_9) return {static_cast<char>(key)};
    if (key >= GLFW_KEY_F1 && key <= GLFW_KEY_F12)
        return std::string("F").append(std::to_string(key - GLFW_KEY_F1 + 1));
    const char* printed = glfwGetKeyName(key, scancode);
    if (printed != nullptr && printed[0] >= 'a' && printed[0] <= 'z')
        return {static_cast<char>(printed[0] - 'a' + 'A')};
    // A layout with no Latin letters goes by where the key is.
    return key >= GLFW_KEY_A && key <= GLFW_KEY_Z ? std::string{static_cast<char>(key)} : "";
}

void on_key(GLFWwindow* handle, int key, int scancode, int action, int modifiers) {
    if (key == GLFW_KEY_UNKNOWN) return;
    std::string chord;
    if ((modifiers & GLFW_MOD_CONTROL) != 0) chord += "Ctrl+";
    if ((modifiers & GLFW_MOD_ALT) != 0) chord += "Alt+";
    if ((modifiers & GLFW_MOD_SHIFT) != 0) chord += "Shift+";
    const std::string name = key_name(key, scancode);
    const int code = name.size() == 1 ? name.front() : key;  // GLFW's codes for letters and digits are their characters
    push(handle, input::Key{code, action != GLFW_RELEASE, action == GLFW_REPEAT, chord + name});
}

bool is_on_wayland() {
#ifdef GLFW_PLATFORM_WAYLAND
    return glfwGetPlatform() == GLFW_PLATFORM_WAYLAND;
#else
    // GLFW 3.3 is built for one platform, and names it. The library may since have been upgraded to one that has both.
    const std::string_view version = glfwGetVersionString();
    const auto has = [&](std::string_view platform) { return version.find(platform) != std::string_view::npos; };
    return has("Wayland") && (!has("X11") || std::getenv("WAYLAND_DISPLAY") != nullptr);
#endif
}

WindowSizes sizes_on_primary_monitor() {
    GLFWmonitor* monitor = glfwGetPrimaryMonitor();
    if (monitor == nullptr) return {};
    Screen screen{.work_area = {0, 0}, .unit = is_on_wayland() ? WindowUnit::scaled : WindowUnit::pixel};
    glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &screen.work_area.x, &screen.work_area.y);
    glfwGetMonitorContentScale(monitor, &screen.scale, nullptr);
    return window_sizes_for(screen);
}

}  // namespace

Window::Library::Library() {
#ifdef GLFW_PLATFORM_WAYLAND
    // GLFW would try Wayland first, whose library complains aloud when there is none.
    const bool has_only_x11 = std::getenv("DISPLAY") != nullptr && std::getenv("WAYLAND_DISPLAY") == nullptr;
    if (has_only_x11 && glfwPlatformSupported(GLFW_PLATFORM_X11) == GLFW_TRUE)
        glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
#endif
    if (glfwInit() == GLFW_TRUE) return;
    throw std::runtime_error(
        "there is no display to open the editor on. Start it from a desktop, or use mote check, sim or render, which "
        "need none.");
}

Window::Library::~Library() { glfwTerminate(); }

Window::Window() {
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "Mote");
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "mote");
#ifdef GLFW_WAYLAND_APP_ID
    glfwWindowHintString(GLFW_WAYLAND_APP_ID, "mote");  // the name of the desktop entry, which has the icon
#endif
    const auto [opening, least] = sizes_on_primary_monitor();
    handle_ = glfwCreateWindow(opening.x, opening.y, "Mote", nullptr, nullptr);
    if (handle_ != nullptr) glfwMakeContextCurrent(handle_);
    if (handle_ == nullptr || gladLoadGL(glfwGetProcAddress) == 0) {
        throw std::runtime_error(
            "OpenGL 3.3 is not available on this display. Update the graphics driver, or set LIBGL_ALWAYS_SOFTWARE=1.");
    }
    glfwSwapInterval(1);
    glfwSetWindowSizeLimits(handle_, least.x, least.y, GLFW_DONT_CARE, GLFW_DONT_CARE);
    cursors_[static_cast<int>(Cursor::text)] = glfwCreateStandardCursor(GLFW_IBEAM_CURSOR);
    cursors_[static_cast<int>(Cursor::hand)] = glfwCreateStandardCursor(GLFW_HAND_CURSOR);
    cursors_[static_cast<int>(Cursor::resize_sideways)] = glfwCreateStandardCursor(GLFW_HRESIZE_CURSOR);
    listen();
}

Window::~Window() { glfwDestroyWindow(handle_); }

void Window::listen() {
    glfwSetWindowUserPointer(handle_, this);
    glfwSetKeyCallback(handle_, on_key);
    glfwSetCharCallback(handle_, [](GLFWwindow* w, unsigned character) { push(w, input::Text{character}); });
    glfwSetCursorPosCallback(handle_, [](GLFWwindow* w, double x, double y) { push(w, input::Pointer{{x, y}}); });
    glfwSetCursorEnterCallback(handle_, [](GLFWwindow* w, int entered) {
        glm::dvec2 position(-FLT_MAX);
        const auto is_held = [w](int button) { return glfwGetMouseButton(w, button) == GLFW_PRESS; };
        if (entered != 0 || is_held(0) || is_held(1) || is_held(2)) glfwGetCursorPos(w, &position.x, &position.y);
        push(w, input::Pointer{position});
    });
    glfwSetMouseButtonCallback(handle_, [](GLFWwindow* w, int button, int action, int /*modifiers*/) {
        if (button < 3) push(w, input::Button{button, action == GLFW_PRESS});
    });
    glfwSetScrollCallback(handle_, [](GLFWwindow* w, double x, double y) { push(w, input::Wheel{{x, y}}); });
    glfwSetDropCallback(handle_, [](GLFWwindow* w, int count, const char** paths) {
        if (count > 0) push(w, input::Drop{paths[0]});
    });
    glfwSetWindowCloseCallback(handle_, [](GLFWwindow* w) { push(w, input::Close{}); });
    glfwSetWindowRefreshCallback(handle_, [](GLFWwindow* w) { push(w, input::Redraw{}); });
    glfwSetFramebufferSizeCallback(handle_,
                                   [](GLFWwindow* w, int /*width*/, int /*height*/) { push(w, input::Redraw{}); });
}

// NOLINTNEXTLINE(readability-make-member-function-const): the callbacks add to `events`
void Window::collect_events(double most_seconds) {
    if (most_seconds > 0 && events.empty()) {
        glfwWaitEventsTimeout(most_seconds);
    } else {
        glfwPollEvents();
    }
}

void Window::present() { glfwSwapBuffers(handle_); }

void Window::set_title(const std::string& title) {
    if (title != title_) glfwSetWindowTitle(handle_, title.c_str());
    title_ = title;
}

void Window::set_cursor(Cursor cursor) {
    if (cursor != cursor_) glfwSetCursor(handle_, cursors_[static_cast<int>(cursor)]);
    cursor_ = cursor;
}

const char* Window::clipboard() const { return glfwGetClipboardString(handle_); }

void Window::set_clipboard(const char* text) { glfwSetClipboardString(handle_, text); }

glm::ivec2 Window::size() const {
    glm::ivec2 size{0};
    glfwGetWindowSize(handle_, &size.x, &size.y);
    return size;
}

glm::ivec2 Window::size_in_pixels() const {
    glm::ivec2 size{0};
    glfwGetFramebufferSize(handle_, &size.x, &size.y);
    return size;
}

float Window::display_scale() const {
    float scale = 1;
    glfwGetWindowContentScale(handle_, &scale, nullptr);
    return scale > 0 ? scale : 1;
}

double Window::refresh_seconds() {
    GLFWmonitor* monitor = glfwGetPrimaryMonitor();
    const GLFWvidmode* mode = monitor != nullptr ? glfwGetVideoMode(monitor) : nullptr;
    return 1.0 / (mode != nullptr && mode->refreshRate > 60 ? mode->refreshRate : 60);
}

}  // namespace mote

#include "ui/backend.h"

#include <glad/gl.h>
// glad must come first.
#include <GLFW/glfw3.h>
#include <backends/imgui_impl_opengl3.h>

#include "effect/field.h"

static_assert(IMGUI_VERSION_NUM < 18700, "Mote feeds input the way that Dear ImGui 1.86 takes it.");

namespace mote::ui {
namespace {

void map_keys(ImGuiIO& io) {
    constexpr std::pair<ImGuiKey, int> keys[] = {{ImGuiKey_Tab, GLFW_KEY_TAB},
                                                 {ImGuiKey_LeftArrow, GLFW_KEY_LEFT},
                                                 {ImGuiKey_RightArrow, GLFW_KEY_RIGHT},
                                                 {ImGuiKey_UpArrow, GLFW_KEY_UP},
                                                 {ImGuiKey_DownArrow, GLFW_KEY_DOWN},
                                                 {ImGuiKey_PageUp, GLFW_KEY_PAGE_UP},
                                                 {ImGuiKey_PageDown, GLFW_KEY_PAGE_DOWN},
                                                 {ImGuiKey_Home, GLFW_KEY_HOME},
                                                 {ImGuiKey_End, GLFW_KEY_END},
                                                 {ImGuiKey_Insert, GLFW_KEY_INSERT},
                                                 {ImGuiKey_Delete, GLFW_KEY_DELETE},
                                                 {ImGuiKey_Backspace, GLFW_KEY_BACKSPACE},
                                                 {ImGuiKey_Space, GLFW_KEY_SPACE},
                                                 {ImGuiKey_Enter, GLFW_KEY_ENTER},
                                                 {ImGuiKey_Escape, GLFW_KEY_ESCAPE},
                                                 {ImGuiKey_KeyPadEnter, GLFW_KEY_KP_ENTER},
                                                 {ImGuiKey_A, GLFW_KEY_A},
                                                 {ImGuiKey_C, GLFW_KEY_C},
                                                 {ImGuiKey_V, GLFW_KEY_V},
                                                 {ImGuiKey_X, GLFW_KEY_X},
                                                 {ImGuiKey_Y, GLFW_KEY_Y},
                                                 {ImGuiKey_Z, GLFW_KEY_Z}};
    for (const auto& [ours, theirs] : keys) io.KeyMap[ours] = theirs;
}

// ImGui 1.86 sees one state a frame, so an event whose order or whose very presence would be lost in
// that state must be alone in its frame.
enum class Pace : std::uint8_t { merges_with_motion, merges_with_typing, alone };

Pace pace_of(const input::Event& event, bool is_typing) {
    if (std::holds_alternative<input::Text>(event)) return Pace::merges_with_typing;
    if (const auto* key = std::get_if<input::Key>(&event)) {
        const bool is_shift = key->code == GLFW_KEY_LEFT_SHIFT || key->code == GLFW_KEY_RIGHT_SHIFT;
        const bool only_types = key->code <= GLFW_KEY_WORLD_2 && !key->chord.starts_with("Ctrl+");
        return is_typing && (only_types || is_shift) ? Pace::merges_with_typing : Pace::alone;
    }
    const bool is_motion = std::holds_alternative<input::Pointer>(event) ||
                           std::holds_alternative<input::Wheel>(event) || std::holds_alternative<input::Redraw>(event);
    return is_motion ? Pace::merges_with_motion : Pace::alone;
}

void feed(ImGuiIO& io, const input::Event& event) {
    std::visit(Overloaded{
                   [&](const input::Pointer& pointer) { io.MousePos = to_imgui(pointer.position); },
                   [&](const input::Button& button) { io.MouseDown[button.index] = button.is_down; },
                   [&](const input::Wheel& wheel) {
                       io.MouseWheelH += wheel.steps.x;
                       io.MouseWheel += wheel.steps.y;
                   },
                   [&](const input::Key& key) { io.KeysDown[key.code] = key.is_down; },
                   [&](const input::Text& text) { io.AddInputCharacter(text.character); },
                   [](const auto&) {},
               },
               event);
    io.KeyCtrl = io.KeysDown[GLFW_KEY_LEFT_CONTROL] || io.KeysDown[GLFW_KEY_RIGHT_CONTROL];
    io.KeyShift = io.KeysDown[GLFW_KEY_LEFT_SHIFT] || io.KeysDown[GLFW_KEY_RIGHT_SHIFT];
    io.KeyAlt = io.KeysDown[GLFW_KEY_LEFT_ALT];
}

Window::Cursor wanted_cursor() {
    switch (ImGui::GetMouseCursor()) {
        case ImGuiMouseCursor_TextInput: return Window::Cursor::text;
        case ImGuiMouseCursor_Hand: return Window::Cursor::hand;
        case ImGuiMouseCursor_ResizeEW: return Window::Cursor::resize_sideways;
        default: return Window::Cursor::arrow;
    }
}

}  // namespace

Backend::Backend(Window& window) : window_(window) {
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.MouseDoubleClickTime = 0.4F;
    io.ClipboardUserData = &window;
    io.GetClipboardTextFn = [](void* user) { return static_cast<Window*>(user)->clipboard(); };
    io.SetClipboardTextFn = [](void* user, const char* text) { static_cast<Window*>(user)->set_clipboard(text); };
    map_keys(io);
    ImGui_ImplOpenGL3_Init("#version 330 core");
    ImGui_ImplOpenGL3_CreateDeviceObjects();
}

Backend::~Backend() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui::DestroyContext();
}

void Backend::begin_frame(double seconds, const std::function<void(const input::Event&)>& also) {
    ImGuiIO& io = ImGui::GetIO();
    std::deque<input::Event>& events = window_.events;
    const bool is_typing = ImGui::GetCurrentContext()->WantTextInputNextFrame > 0;
    const Pace pace = events.empty() ? Pace::alone : pace_of(events.front(), is_typing);
    while (!events.empty() && pace_of(events.front(), is_typing) == pace) {
        also(events.front());
        feed(io, events.front());
        events.pop_front();
        if (pace == Pace::alone) break;
    }
    // While input is waiting its turn, little time may seem to pass: else slow frames would make a double
    // click two clicks, and a tap on a key a long press.
    io.DeltaTime = static_cast<float>(std::clamp(seconds, 1e-4, events.empty() ? 0.1 : 0.01));
    io.DisplaySize = to_imgui(window_.size());
    io.DisplayFramebufferScale = to_imgui(window_.size_in_pixels()) / ImMax(io.DisplaySize, {1, 1});
    ImGui_ImplOpenGL3_NewFrame();
    ImGui::NewFrame();
}

void Backend::end_frame() {
    ImGui::Render();
    window_.set_cursor(wanted_cursor());
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    const ImVec4 behind = ImGui::GetStyleColorVec4(ImGuiCol_WindowBg);
    glClearColor(behind.x, behind.y, behind.z, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    window_.present();
}

void Backend::upload_fonts() {
    ImGui_ImplOpenGL3_DestroyFontsTexture();
    ImGui_ImplOpenGL3_CreateFontsTexture();
}

bool was_pressed(ImGuiKey key) { return ImGui::IsKeyPressed(ImGui::GetKeyIndex(key), false); }

ImTextureID texture_id(unsigned gl_texture) {
    return reinterpret_cast<ImTextureID>(std::uintptr_t{gl_texture});  // NOLINT(performance-no-int-to-ptr): ImGui's way
}

}  // namespace mote::ui

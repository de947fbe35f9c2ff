#include "ui/widgets/modal.h"

#include "ui/backend.h"
#include "ui/icons.h"

namespace mote::ui {

bool begin_modal(Context& ui, const char* name, bool is_wanted, std::string_view title, ImVec2 size) {
    if (is_wanted && !ImGui::IsPopupOpen(name)) ImGui::OpenPopup(name);
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos(screen / 2, ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSize(ImMin(size, screen * 0.94F));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(18), px(16)});
    const bool open = ImGui::BeginPopupModal(name, nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove);
    ImGui::PopStyleVar();
    if (!open) return false;
    if (!is_wanted) {
        ImGui::CloseCurrentPopup();
        ImGui::EndPopup();
        return false;
    }
    ImGui::PushFont(ui.theme.strong);
    wrapped_text(ui, title, colors::text);
    ImGui::PopFont();
    ImGui::Dummy({0, px(4)});
    return true;
}

bool begin_sheet(Context& ui, Sheet sheet, const char* title, ImVec2 size) {
    // Two modals would evict each other in every frame.
    if (ui.editor.question || ui.editor.file_request) return false;
    if (!begin_modal(ui, title, ui.editor.sheet == sheet, title, size)) return false;
    const ImVec2 below_title = ImGui::GetCursorPos();
    ImGui::SetCursorPos({ImGui::GetContentRegionMax().x - ImGui::GetFrameHeight(), px(12)});
    const bool clicked_outside = ImGui::IsMouseClicked(ImGuiMouseButton_Left) &&
                                 !ImGui::GetCurrentWindow()->Rect().Contains(ImGui::GetMousePos());
    const bool gives_up = was_pressed(ImGuiKey_Escape) && ui.field.typing == 0;
    const ImGuiContext& imgui = *ImGui::GetCurrentContext();
    const bool is_on_top = imgui.OpenPopupStack.Size <= imgui.BeginPopupStack.Size;
    if (icon_button(ui, "sheet.close", icons::close, "Close") || (is_on_top && (clicked_outside || gives_up)))
        ui.editor.sheet = Sheet::none;
    ImGui::SetCursorPos(below_title);
    return true;
}

}  // namespace mote::ui

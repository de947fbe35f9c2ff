#include "ui/panels/overlay_pen.h"

#define GLM_ENABLE_EXPERIMENTAL
#include <glm/gtx/euler_angles.hpp>

#include "ui/widgets/controller_rows.h"

namespace mote::ui {

glm::dmat3 turn_of(const Controller3& rotation, bool flat) {
    const glm::dvec3 angles = middle(rotation) * (flat ? z_axis : glm::dvec3(1));
    return glm::eulerAngleZYX(angles.z, angles.y, angles.x);
}

void drag_point(Context& ui, const Pen& pen, glm::dvec3 point, const std::string& path, const std::string& title,
                const std::function<void(glm::dvec3)>& drag) {
    const std::optional<ImVec2> center = pen.on_screen(point);
    const std::string name = "handle." + path;
    const bool is_held = ImGui::GetActiveID() == ImGui::GetID(name.c_str());
    if (!center || (!is_held && !pen.viewport.Contains(*center))) return;
    const ImVec2 reach(px(8), px(8));
    bool is_hot = false;
    // With Ctrl the drag moves the whole effect instead.
    if (is_held || !ImGui::GetIO().KeyCtrl) {
        ImGui::SetCursorScreenPos(*center - reach);
        ImGui::InvisibleButton(name.c_str(), reach * 2);
        tooltip(ui, title, "Drag to move it across the view.");
        is_hot = ImGui::IsItemHovered() || ImGui::IsItemActive();
        if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left, px(3))) {
            const glm::dvec3 now = pen.origin + pen.turn * point;
            const glm::dvec3 moved = pen.camera.under_pixel(to_glm(ImGui::GetMousePos() - pen.viewport.Min), now,
                                                            to_glm(pen.viewport.GetSize())) -
                                     now;
            glm::dvec3 change(0);
            for (int axis = 0; axis < 3; ++axis) {
                const glm::dvec3 along = pen.turn[axis];
                if (along != glm::dvec3(0)) change[axis] = glm::dot(moved, along) / glm::dot(along, along);
            }
            drag(change);
        }
    }
    ui.widget_report.mark(name, {*center - reach, *center + reach});
    if (is_hot) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddCircle(*center, px(5), colors::with_alpha(colors::chrome, 0.6F), 0, px(3));
    list.AddCircle(*center, px(5), colors::with_alpha(pen.color, 0.9F), 0, px(10) * 0.15F);
    if (is_hot) list.AddCircleFilled(*center, px(5), colors::with_alpha(pen.color, 1));
}

void shift_base(Controller& controller, double change, Range limits) {
    double& base = innermost(controller.base);
    if (change != 0) base = limits.clamp(std::round((base + change) * 1000) / 1000);
}

void handle(Context& ui, const Pen& pen, const Member& member, const std::string& path) {
    Controller3& place = *std::get<Controller3*>(member.value());
    const std::string title = std::string(member.owner.table->name.label) + ": " + std::string(member.field->label);
    drag_point(ui, pen, middle(place), path, title, [&](glm::dvec3 change) {
        for (int axis = 0; axis < (ui.draft.lock_xy ? 2 : 3); ++axis)
            shift_base(place[static_cast<std::size_t>(axis)], change[axis], member.field->quantity.limits);
    });
}

}  // namespace mote::ui

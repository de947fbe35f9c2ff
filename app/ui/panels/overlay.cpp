#include "ui/panels/overlay.h"

#define GLM_ENABLE_EXPERIMENTAL
#include <glm/gtx/euler_angles.hpp>

#include "ui/widgets/controller_rows.h"

namespace mote::ui {
namespace {

constexpr glm::dvec3 x_axis{1, 0, 0};
constexpr glm::dvec3 y_axis{0, 1, 0};
constexpr glm::dvec3 z_axis{0, 0, 1};

double middle(const Controller& controller) { return (reach(controller).min + reach(controller).max) / 2; }
glm::dvec3 middle(const Controller3& vector) { return {middle(vector[0]), middle(vector[1]), middle(vector[2])}; }

// Draws lines that are given about some place and turn.
struct Pen {
    const Camera& camera;
    ImRect viewport;
    ImU32 color;
    glm::dvec3 origin;
    glm::dmat3 turn{1};

    [[nodiscard]] std::optional<ImVec2> on_screen(glm::dvec3 point) const {
        const auto pixel = camera.to_screen(origin + turn * point, to_glm(viewport.GetSize()));
        return pixel ? std::optional(viewport.Min + to_imgui(*pixel)) : std::nullopt;
    }

    void line(glm::dvec3 from, glm::dvec3 to) const {
        const std::optional<ImVec2> start = on_screen(from);
        const std::optional<ImVec2> end = on_screen(to);
        if (start && end) ImGui::GetWindowDrawList()->AddLine(*start, *end, color, px(1));
    }

    void arc(glm::dvec3 center, glm::dvec3 u, glm::dvec3 v, double turns = 1) const {
        constexpr int steps = 48;
        const auto point = [&](int step) {
            const double angle = 2 * quantities::pi * turns * step / steps;
            return center + u * std::cos(angle) + v * std::sin(angle);
        };
        for (int step = 0; step < steps; ++step) line(point(step), point(step + 1));
    }

    void ball(double radius, double turns = 1) const {
        arc({}, x_axis * radius, z_axis * radius);
        arc({}, x_axis * radius, y_axis * radius, turns);
        arc({}, z_axis * radius, y_axis * radius, turns);
    }

    void box(glm::dvec3 size) const {
        for (int corner = 0; corner < 8; ++corner) {
            const glm::dvec3 from = (glm::dvec3(corner & 1, (corner >> 1) & 1, corner >> 2) - 0.5) * size;
            for (int axis = 0; axis < 3; ++axis) {
                glm::dvec3 to = from;
                to[axis] = -to[axis];
                if ((corner >> axis & 1) == 0) line(from, to);
            }
        }
    }
};

glm::dmat3 turn_of(const Controller3& rotation, bool flat) {
    const glm::dvec3 angles = middle(rotation) * (flat ? z_axis : glm::dvec3(1));
    return glm::eulerAngleZYX(angles.z, angles.y, angles.x);
}

// A turn that takes Y to a direction.
glm::dmat3 with_up(glm::dvec3 direction) {
    const glm::dvec3 up = glm::length(direction) > 0 ? glm::normalize(direction) : y_axis;
    const glm::dvec3 side = glm::normalize(glm::cross(up, std::abs(up.z) < 0.9 ? z_axis : y_axis));
    return {side, up, glm::cross(side, up)};
}

Pen within(Pen pen, const Shape& shape, bool flat) {
    pen.origin += middle(shape.offset);
    pen.turn = turn_of(shape.rotation, flat);
    for (int axis = 0; axis < 3; ++axis) pen.turn[axis] *= middle(shape.scale)[axis];
    if (flat) pen.turn[2] = {};
    return pen;
}

void outline(const Pen& pen, const Shape& shape, bool flat) {
    const double turns = middle(shape.arc) / (2 * quantities::pi);
    const double radius = middle(shape.radius);
    const auto circle = [&](double size) { pen.arc({}, x_axis * size, (flat ? y_axis : z_axis) * size, turns); };
    switch (shape.type) {
        case ShapeType::box: pen.box(middle(shape.size)); break;
        case ShapeType::disc: circle(radius); break;
        case ShapeType::ring:
            circle(std::max(radius - middle(shape.width) / 2, 0.0));
            circle(radius + middle(shape.width) / 2);
            break;
        case ShapeType::sphere: pen.ball(radius); break;
        case ShapeType::hemisphere: pen.ball(radius, 0.5); break;
        case ShapeType::cone: {
            const glm::dvec3 top = y_axis * middle(shape.height);
            pen.arc(top, x_axis * radius, z_axis * radius);
            for (const glm::dvec3 side : {x_axis, -x_axis, z_axis, -z_axis}) pen.line({}, top + side * radius);
            break;
        }
        case ShapeType::line: pen.line({}, middle(shape.end)); break;
        case ShapeType::image: pen.box(x_axis * middle(shape.image_width)); break;
    }
}

void outline(Pen pen, const Collider& collider, bool flat) {
    pen.origin += middle(collider.point);
    if (collider.type == ColliderType::sphere) return pen.ball(middle(collider.radius));
    if (collider.type == ColliderType::box) {
        pen.turn = turn_of(collider.rotation, flat);
        return pen.box(middle(collider.size));
    }
    const double size = pen.camera.distance * 0.25;
    pen.turn = with_up(middle(collider.normal));
    pen.box({size, 0, size});
    pen.line({}, y_axis * size / 5.0);
}

void outline(Pen pen, const Force& force, bool flat) {
    if (!is_enabled(force)) return;
    if (const auto* attractor = std::get_if<Attractor>(&force)) {
        pen.origin += middle(attractor->position);
        for (const Controller* radius : {&attractor->range, &attractor->absorb_radius}) pen.ball(middle(*radius));
    } else if (const auto* vortex = std::get_if<Vortex>(&force)) {
        const double radius = middle(vortex->radius);
        pen.origin += middle(vortex->position);
        pen.turn = with_up(flat ? z_axis : middle(vortex->axis));
        pen.arc({}, x_axis * radius, z_axis * radius);
        pen.line(-y_axis * radius, y_axis * radius);
    }
}

void handle(Context& ui, const Pen& pen, const Member& member, const std::string& path) {
    Controller3& place = *std::get<Controller3*>(member.value());
    const std::optional<ImVec2> center = pen.on_screen(middle(place));
    const std::string name = "handle." + path;
    const bool is_held = ImGui::GetActiveID() == ImGui::GetID(name.c_str());
    if (!center || (!is_held && !pen.viewport.Contains(*center))) return;
    const ImVec2 reach(px(8), px(8));
    bool is_hot = false;
    // With Ctrl the drag moves the whole effect instead.
    if (is_held || !ImGui::GetIO().KeyCtrl) {
        ImGui::SetCursorScreenPos(*center - reach);
        ImGui::InvisibleButton(name.c_str(), reach * 2);
        tooltip(ui, std::string(member.owner.table->name.label) + ": " + std::string(member.field->label),
                "Drag to move it across the view.");
        is_hot = ImGui::IsItemHovered() || ImGui::IsItemActive();
        if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left, px(3))) {
            const glm::dvec3 now = pen.origin + pen.turn * middle(place);
            const glm::dvec3 moved = pen.camera.under_pixel(to_glm(ImGui::GetMousePos() - pen.viewport.Min), now,
                                                            to_glm(pen.viewport.GetSize())) -
                                     now;
            for (int axis = 0; axis < (ui.draft.lock_xy ? 2 : 3); ++axis) {
                const glm::dvec3 along = pen.turn[axis];
                if (along == glm::dvec3(0)) continue;
                const double change = glm::dot(moved, along) / glm::dot(along, along);
                double& base = innermost(place[static_cast<std::size_t>(axis)].base);
                base = member.field->quantity.limits.clamp(std::round((base + change) * 1000) / 1000);
            }
        }
    }
    ui.widget_report.mark(name, {*center - reach, *center + reach});
    if (is_hot) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddCircle(*center, px(5), colors::with_alpha(colors::chrome, 0.6F), 0, px(3));
    list.AddCircle(*center, px(5), colors::with_alpha(pen.color, 0.9F), 0, px(10) * 0.15F);
    if (is_hot) list.AddCircleFilled(*center, px(5), colors::with_alpha(pen.color, 1));
}

}  // namespace

void draw_overlay(Context& ui, const Camera& camera, ImRect viewport) {
    const Editor& editor = ui.editor;
    Pen pen{camera, viewport, colors::with_alpha(colors::text, 0.3F), editor.preview.position};
    if (const std::optional<ImVec2> origin = pen.on_screen({})) ui.widget_report.mark("origin", {*origin, *origin});
    if (!editor.preferences.outlines || !editor.selected() || editor.preview.is_painting()) return;
    // On a path, the outlines go along with the effect.
    const Preview::Take* take = editor.preview.shown();
    if (take != nullptr && ui.draft.path.type != PathType::none)
        pen.origin = take->player.simulation().last_tick().position_at(take->player.subtick());
    Emitter& emitter = ui.draft.emitters[*editor.selected()];
    const Pen in_shape = within(pen, emitter.shape, ui.draft.lock_xy);
    outline(in_shape, emitter.shape, ui.draft.lock_xy);
    const Pen others{pen.camera, viewport, colors::with_alpha(colors::noise, 0.4F), pen.origin};
    for (const Collider& collider : emitter.colliders) outline(others, collider, ui.draft.lock_xy);

    for (const Force& force : emitter.forces) outline(others, force, ui.draft.lock_xy);

    walk(object_ref(emitter), "", [&](const Member& member, const std::string& path) {
        const Quantity& quantity = member.field->quantity;
        const bool is_place = quantity.unit == Unit::length && quantity.limits.min < 0;
        if (!is_place || !member.applies() || !std::holds_alternative<Controller3*>(member.value())) return;
        const bool is_of_shape = member.owner.table == &table_of<Shape>();
        handle(ui, path == "shape.end" ? in_shape : is_of_shape ? pen : others, member, path);
    });
}

}  // namespace mote::ui

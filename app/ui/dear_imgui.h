// Dear ImGui, with its vector arithmetic and its internals.
#pragma once

#define IMGUI_DEFINE_MATH_OPERATORS
#include <imgui.h>
#include <imgui_internal.h>
#include <imgui_stdlib.h>

#include <glm/vec2.hpp>

namespace mote::ui {

inline glm::dvec2 to_glm(ImVec2 v) { return {v.x, v.y}; }
inline ImVec2 to_imgui(glm::dvec2 v) { return {static_cast<float>(v.x), static_cast<float>(v.y)}; }

}  // namespace mote::ui

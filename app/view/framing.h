// Finding where an effect goes, and pointing a camera at that.
#pragma once

#include <glm/vec4.hpp>

#include "draw/draw_list.h"
#include "view/camera.h"

namespace mote {

// The time by which an effect has shown all that it does: its last burst is over, or its streams are in
// a steady state. There is none if particles are endless, unless those that have no children are ignored.
enum class Endless : std::uint8_t { counted, ignored };
std::optional<Time> settling_time(const Program& program, Endless endless = Endless::counted);

// Adds balls (centre and radius) that enclose a sample of what is visible.
void add_visible(const DrawItem& item, std::vector<glm::vec4>& balls);

// Plays the effect for `length` and returns such balls. It stops early after `most_seconds` of work.
std::vector<glm::vec4> survey(const std::shared_ptr<const Program>& program, const Machine& machine, Time length,
                              double most_seconds);

inline constexpr double fitting_margin = 1.08;

// Keeps the camera's direction, and moves it so that the balls fill the view. The outermost `strays`
// share of them on each side may be left out.
void fit_camera(Camera& camera, std::span<const glm::vec4> balls, double aspect, double strays);

// The direction that an effect is first seen from.
Camera default_camera(bool lock_xy);

}  // namespace mote

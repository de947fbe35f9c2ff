// Lets C++ include the formulas in shaders/, so that plain vertices come from the same text as the graphics card's.
// That text keeps to what the two languages share: floats end in f, there are no swizzles and no out parameters, and
// functions are `inline`, which is taken out for GLSL.
#pragma once

#include <glm/glm.hpp>

namespace mote::glsl {

using glm::abs, glm::clamp, glm::cos, glm::cross, glm::dot, glm::length, glm::max, glm::min, glm::mix, glm::normalize,
    glm::smoothstep, glm::sin;
using glm::mat3, glm::vec2, glm::vec3, glm::vec4;

#include "orientation.glsl"
#include "shading.glsl"
#include "view.glsl"

}  // namespace mote::glsl

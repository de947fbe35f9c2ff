// The .glsl files, and the first half of each geometry's shader, are
// both GLSL and C++. See engine/geometry/glsl.h.
#pragma once

// From a place in view space, and of no particular length.
inline vec3 toward_eye(vec3 place, bool is_perspective) { return is_perspective ? -place : vec3(0.0f, 0.0f, 1.0f); }

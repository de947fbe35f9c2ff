// Bands that face the camera, or lie along a span of their own. One instance for each segment, from one point to the next.
#include "view.glsl"

// A unit vector from one edge to the other. All three are in view space.
inline vec3 across_ribbon(vec3 center, vec3 tangent, bool is_perspective) {
    vec3 across = cross(tangent, toward_eye(center, is_perspective));
    return across / max(length(across), 1e-12f);
}

#ifndef __cplusplus
#include "particle_vertex.inc"

in vec3 position, next_position;
in float width, next_width;
in vec3 tangent, next_tangent;
in float along, next_along;
in vec4 color, next_color;
in float joined;
in vec3 next_age;
in vec3 span, next_span;

uniform bool has_span;

void main() {
    bool is_next = gl_VertexID >= 2 && joined > 0.0;
    float side = float(gl_VertexID & 1) - 0.5;
    vec3 center = in_view(is_next ? next_position : position);
    vec3 across = has_span ? mat3(view) * (is_next ? next_span : span)
                           : across_ribbon(center, mat3(view) * (is_next ? next_tangent : tangent), is_perspective());
    float true_width = is_next ? next_width : width;
    float shown = max(true_width, least_size_at(center));
    emit_vertex(center + across * side * shown, vec2(0.5 + side, is_next ? next_along : along),
                fainter(is_next ? next_color : color, true_width / max(shown, 1e-20)));
    particle_age = is_next ? next_age : age;
}
#endif

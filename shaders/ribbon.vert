#version 330 core
// One instance for each segment, from one ribbon point to the next.

layout(location = 0) in vec4 head_position_width;
layout(location = 1) in vec4 head_tangent_along;
layout(location = 2) in vec4 head_color;
layout(location = 3) in float joined;
layout(location = 4) in vec4 tail_position_width;
layout(location = 5) in vec4 tail_tangent_along;
layout(location = 6) in vec4 tail_color;

uniform mat4 view;
uniform mat4 projection;
uniform float least_size;  // at a clip-space w of 1
uniform bool has_own_factors;

out vec2 uv;
out vec4 tint;
out vec3 place;  // in view space
out vec3 normal;
flat out vec3 frames;

void main() {
    bool at_tail = gl_VertexID >= 2 && joined > 0.0;
    vec4 position_width = at_tail ? tail_position_width : head_position_width;
    vec4 tangent_along = at_tail ? tail_tangent_along : head_tangent_along;
    float side = float(gl_VertexID & 1) - 0.5;

    vec3 center = (view * vec4(position_width.xyz, 1.0)).xyz;
    vec3 to_eye = projection[3][3] == 0.0 ? -center : vec3(0.0, 0.0, 1.0);
    vec3 across = cross(mat3(view) * tangent_along.xyz, to_eye);
    float width = max(position_width.w, least_size * (projection * vec4(center, 1.0)).w);
    place = center + across / max(length(across), 1e-12) * side * width;

    gl_Position = projection * vec4(place, 1.0);
    uv = vec2(0.5 + side, tangent_along.w);
    tint = at_tail ? tail_color : head_color;
    float thinness = position_width.w / max(width, 1e-20);
    tint *= has_own_factors ? vec4(thinness) : vec4(1.0, 1.0, 1.0, thinness);
    normal = vec3(0.0);
    frames = vec3(0.0);
}

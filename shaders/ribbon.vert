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

out vec2 uv;
out vec4 tint;
out float distance_from_eye;
flat out vec3 frames;

void main() {
    bool at_tail = gl_VertexID >= 2 && joined > 0.0;
    vec4 position_width = at_tail ? tail_position_width : head_position_width;
    vec4 tangent_along = at_tail ? tail_tangent_along : head_tangent_along;
    float side = float(gl_VertexID & 1) - 0.5;

    vec3 center = (view * vec4(position_width.xyz, 1.0)).xyz;
    vec3 to_eye = projection[3][3] == 0.0 ? -center : vec3(0.0, 0.0, 1.0);
    vec3 across = cross(mat3(view) * tangent_along.xyz, to_eye);
    vec3 place = center + across / max(length(across), 1e-12) * side * position_width.w;

    gl_Position = projection * vec4(place, 1.0);
    uv = vec2(0.5 + side, tangent_along.w);
    tint = at_tail ? tail_color : head_color;
    distance_from_eye = -place.z;
    frames = vec3(0.0);
}

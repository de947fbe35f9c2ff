#version 330 core
// A grid of linked particles, with the texture stretched over all of it.

layout(location = 0) in vec3 position;
layout(location = 1) in vec4 color;
layout(location = 2) in float frame;
layout(location = 3) in vec3 surface_normal;

uniform mat4 view;
uniform mat4 projection;
uniform int columns;
uniform int rows;

out vec2 uv;
out vec4 tint;
out vec3 place;
out vec3 normal;
flat out vec3 frames;

void main() {
    place = (view * vec4(position, 1.0)).xyz;
    gl_Position = projection * vec4(place, 1.0);
    uv = vec2(gl_VertexID % columns, gl_VertexID / columns) / vec2(columns - 1, rows - 1);
    tint = color;
    normal = mat3(view) * surface_normal;
    frames = vec3(floor(frame), 0.0, 0.0);
}

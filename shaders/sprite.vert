#version 330 core
// One instance for each sprite, as a strip of four corners.

layout(location = 0) in vec4 position_rotation;
layout(location = 1) in vec3 size_frame;
layout(location = 2) in vec4 color;
layout(location = 3) in vec3 velocity;

uniform mat4 view;
uniform mat4 projection;
uniform float least_size;  // at a clip-space w of 1
uniform int facing;
uniform float stretch_seconds;
uniform float rest_speed;
uniform vec3 plane_normal;
uniform float frame_count;
uniform bool has_own_factors;

out vec2 uv;
out vec4 tint;
out vec3 place;  // in view space
out vec3 normal;
flat out vec3 frames;  // this one, the next, and the way between them

const int facing_stretch = 1;
const int facing_velocity = 2;
const int facing_plane = 3;
const int facing_launch = 4;

// The velocity as it appears on the screen, in view-space units at the sprite's depth.
vec2 apparent_velocity(vec3 center) {
    vec3 moving = mat3(view) * velocity;
    bool is_perspective = projection[3][3] == 0.0;
    return is_perspective ? moving.xy - center.xy * moving.z / min(center.z, -1e-6) : moving.xy;
}

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) - 0.5;
    vec3 center = (view * vec4(position_rotation.xyz, 1.0)).xyz;
    vec2 size = max(size_frame.xy, least_size * (projection * vec4(center, 1.0)).w);
    vec2 thinness = size_frame.xy / max(size, 1e-20);
    vec2 offset = corner * size;
    vec3 right = vec3(1.0, 0.0, 0.0);
    vec3 up = vec3(0.0, 1.0, 0.0);
    float angle = position_rotation.w;

    if (facing == facing_stretch || facing == facing_velocity || facing == facing_launch) {
        vec2 moving = apparent_velocity(center);
        // At rest, or flying at the camera, there is no direction to speak of: stand upright.
        if (length(moving) > 1e-4 * length(velocity) + rest_speed) up.xy = normalize(moving);
        right.xy = vec2(up.y, -up.x);
        if (facing == facing_stretch) {
            // The streak trails behind, so that its tip never pokes through what it is about to hit.
            float stretch = length(moving) * stretch_seconds;
            offset.y += (corner.y - 0.5) * stretch;
            thinness.y = (size_frame.y + stretch) / max(size.y + stretch, 1e-20);
            angle = 0.0;
        }
    } else if (facing == facing_plane) {
        vec3 side = cross(up, plane_normal);
        if (length(side) > 1e-4) right = normalize(side);
        up = mat3(view) * cross(plane_normal, right);
        right = mat3(view) * right;
    }

    offset = mat2(cos(angle), sin(angle), -sin(angle), cos(angle)) * offset;
    bool is_visible = (color.a > 0.0 || has_own_factors) && size_frame.x > 0.0;
    place = is_visible ? center + right * offset.x + up * offset.y : center;
    gl_Position = projection * vec4(place, 1.0);
    uv = vec2(0.5 + corner.x, 0.5 - corner.y);
    tint = vec4(color.rgb, color.a * thinness.x * thinness.y);
    if (has_own_factors) tint.rgb *= thinness.x * thinness.y;
    normal = vec3(0.0);
    float frame = floor(size_frame.z);
    frames = vec3(frame, frame + 1.5 > frame_count ? 0.0 : frame + 1.0, size_frame.z - frame);
}

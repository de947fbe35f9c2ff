// A flat sprite. One instance for each, of two corners by two.

struct BillboardSettings {
    int facing;
    float stretch_seconds;
    float rest_speed;
    vec3 plane_normal;
};

const int facing_camera = 0;
const int facing_stretch = 1;
const int facing_plane = 3;

// In view space, from the particle. The corners are at middle +- across / 2 +- along / 2.
struct Quad {
    vec3 middle;
    vec3 across;
    vec3 along;
    float streak;  // the part of its length that comes from its speed
};

// The velocity as it appears on the screen, in view-space units at the sprite's depth.
inline vec2 apparent_velocity(vec3 moving, vec3 center, bool is_perspective) {
    return is_perspective ? vec2(moving) - vec2(center) * moving.z / min(center.z, -1e-6f) : vec2(moving);
}

inline Quad billboard_quad(BillboardSettings settings, mat3 to_view, bool is_perspective, vec3 center, vec3 velocity,
                           float angle, vec2 size) {
    vec3 right = vec3(1.0f, 0.0f, 0.0f);
    vec3 up = vec3(0.0f, 1.0f, 0.0f);
    float streak = 0.0f;
    if (settings.facing == facing_plane) {
        vec3 side = cross(up, settings.plane_normal);
        if (length(side) > 1e-4f) right = normalize(side);
        up = to_view * cross(settings.plane_normal, right);
        right = to_view * right;
    } else if (settings.facing != facing_camera) {
        vec2 moving = apparent_velocity(to_view * velocity, center, is_perspective);
        // At rest, or flying at the camera, there is no direction to speak of: stand upright.
        if (length(moving) > 1e-4f * length(velocity) + settings.rest_speed) up = vec3(normalize(moving), 0.0f);
        right = vec3(up.y, -up.x, 0.0f);
        if (settings.facing == facing_stretch) {
            streak = length(moving) * settings.stretch_seconds;
            angle = 0.0f;
        }
    }
    Quad quad;
    quad.across = (right * cos(angle) + up * sin(angle)) * size.x;
    quad.along = (up * cos(angle) - right * sin(angle)) * (size.y + streak);
    // The streak trails behind, so that its tip never pokes through what it is about to hit.
    quad.middle = up * (streak * -0.5f);
    quad.streak = streak;
    return quad;
}

#ifndef __cplusplus
#include "particle_vertex.inc"

in vec3 position;
in float rotation;
in vec2 size;
in float frame;
in vec4 color;
in vec3 velocity;

uniform BillboardSettings settings;
uniform float frame_count;

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) - 0.5;
    vec3 center = in_view(position);
    vec2 shown = max(size, least_size_at(center));
    Quad quad = billboard_quad(settings, mat3(view), is_perspective(), center, velocity, rotation, shown);
    vec2 thinness = (size + vec2(0.0, quad.streak)) / max(shown + vec2(0.0, quad.streak), 1e-20);
    bool is_visible = (color.a > 0.0 || has_own_factors) && size.x > 0.0;
    emit_vertex(is_visible ? center + quad.middle + quad.across * corner.x + quad.along * corner.y : center,
                vec2(0.5 + corner.x, 0.5 - corner.y), fainter(color, thinness.x * thinness.y));
    float whole = floor(frame);
    frames = vec3(whole, whole + 1.5 > frame_count ? 0.0 : whole + 1.0, frame - whole);
}
#endif

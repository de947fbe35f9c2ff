// What every geometry's vertex shader is given, and what it hands to particle.frag.

uniform mat4 view;
uniform mat4 projection;
uniform float least_size;  // at a clip-space w of 1
uniform bool has_own_factors;

in vec3 age;

out vec2 uv;
out vec3 particle_age;
out vec4 tint;
out vec3 place;  // in view space
out vec3 surface_normal;
flat out vec3 frames;  // this one, the next, and the way between them

bool is_perspective() { return projection[3][3] == 0.0; }

vec3 in_view(vec3 point) { return (view * vec4(point, 1.0)).xyz; }

// Anything thinner would blink as it crosses pixels, so it is drawn this wide and that much fainter.
float least_size_at(vec3 center) { return least_size * (projection * vec4(center, 1.0)).w; }

vec4 fainter(vec4 color, float share) { return color * (has_own_factors ? vec4(share) : vec4(1.0, 1.0, 1.0, share)); }

void emit_vertex(vec3 at, vec2 coordinates, vec4 color) {
    place = at;
    gl_Position = projection * vec4(at, 1.0);
    uv = coordinates;
    tint = color;
    particle_age = age;
    surface_normal = vec3(0.0);
    frames = vec3(0.0);
}

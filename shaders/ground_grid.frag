// Lines one pixel wide at any distance, which fade out before they crowd.

in vec3 place;

uniform vec3 center;
uniform vec3 size;
uniform vec3 color;
uniform float cell;

out vec4 result;

float lines(vec2 at, float spacing) {
    vec2 cells = at / spacing;
    vec2 per_pixel = max(fwidth(cells), 1e-6);
    vec2 near = 1.0 - min(abs(fract(cells + 0.5) - 0.5) / per_pixel, 1.0);
    return max(near.x, near.y) * (1.0 - smoothstep(0.1, 0.35, max(per_pixel.x, per_pixel.y)));
}

void main() {
    // On the ground, or upright for 2D.
    vec2 at = size.y == 0.0 ? place.xz : place.xy;
    vec2 on_axis = 1.0 - min(abs(at) / max(fwidth(at), 1e-9), 1.0);
    float alpha = max(max(lines(at, cell) * 0.13, lines(at, cell * 5.0) * 0.2), max(on_axis.x, on_axis.y) * 0.4);
    vec3 tone = mix(color, size.y == 0.0 ? vec3(0.35, 0.55, 1.0) : vec3(0.4, 0.85, 0.4), on_axis.x);
    tone = mix(tone, vec3(1.0, 0.35, 0.35), on_axis.y);
    alpha *= 1.0 - smoothstep(0.15, 0.5, length(place - center) / size.x);
    result = vec4(tone * alpha, alpha);
}

// Enlarges an image through a tent filter of four bilinear taps.

in vec2 uv;

uniform sampler2D source;
uniform float weight;
uniform bool fades;

out vec4 result;

vec3 light_at(vec2 offset) { return texture(source, uv + offset * 0.6 / vec2(textureSize(source, 0))).rgb; }

void main() {
    vec3 sum = light_at(vec2(-1.0, -1.0)) + light_at(vec2(1.0, -1.0)) + light_at(vec2(-1.0, 1.0)) + light_at(vec2(1.0, 1.0));
    vec2 inside = smoothstep(0.0, 0.2, min(uv, 1.0 - uv));
    if (fades) sum *= inside.x * inside.y;
    result = vec4(sum * weight / 4.0, 0.0);
}

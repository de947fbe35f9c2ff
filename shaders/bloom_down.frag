// Halves an image with four bilinear taps, which weigh the texels 1 3 3 1 each way.

in vec2 uv;

uniform sampler2D source;
uniform float threshold;

out vec4 result;

vec3 light_at(vec2 offset) {
    vec3 color = clamp(texture(source, uv + offset * 0.75 / vec2(textureSize(source, 0))).rgb, 0.0, 1000.0);
    float level = max(color.r, max(color.g, color.b));
    return color * max(level - threshold, 0.0) / max(level, 1e-6);
}

void main() {
    vec3 sum = light_at(vec2(-1.0, -1.0)) + light_at(vec2(1.0, -1.0)) + light_at(vec2(-1.0, 1.0)) + light_at(vec2(1.0, 1.0));
    result = vec4(sum / 4.0, 0.0);
}

// Colours each pixel by how many times it was drawn: blue at 1, green at 4, yellow at 16, red at 64, white at 256.

uniform sampler2D counts;

out vec4 result;

void main() {
    const vec3 steps[6] = vec3[](vec3(0.1, 0.2, 0.7), vec3(0.1, 0.7, 0.4), vec3(0.95, 0.85, 0.2), vec3(0.9, 0.15, 0.1), vec3(1.0), vec3(1.0));
    float count = texelFetch(counts, ivec2(gl_FragCoord.xy), 0).r;
    float level = clamp(log2(max(count, 1.0)) / 2.0, 0.0, 4.0);
    result = vec4(count > 0.0 ? mix(steps[int(level)], steps[int(level) + 1], fract(level)) : vec3(0.0), 1.0);
}

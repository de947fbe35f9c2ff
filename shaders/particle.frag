#version 330 core
// Textures are premultiplied, and so is the result, so that alpha 0 changes nothing in any blend mode.

in vec2 uv;
in vec4 tint;
in float distance_from_eye;
flat in vec3 frames;

uniform sampler2DArray flipbook;
uniform sampler2D scene_depth;
uniform mat4 projection;
uniform bool blends_frames;
uniform bool multiplies;
uniform float alpha_cutoff;  // negative when there is none
uniform float softness;

out vec4 result;

float distance_to_scene() {
    float depth = texelFetch(scene_depth, ivec2(gl_FragCoord.xy), 0).r * 2.0 - 1.0;
    return (projection[3][2] - depth * projection[3][3]) / (projection[2][2] - depth * projection[2][3]);
}

void main() {
    vec4 texel = texture(flipbook, vec3(uv, frames.x));
    if (blends_frames) texel = mix(texel, texture(flipbook, vec3(uv, frames.y)), frames.z);
    result = texel * vec4(tint.rgb * tint.a, tint.a);
    if (result.a <= alpha_cutoff) discard;
    if (softness > 0.0) result *= smoothstep(0.0, softness, distance_to_scene() - distance_from_eye);
    if (multiplies) {
        // The colour is what the background is multiplied by, and the coverage is how much that darkens.
        vec3 factor = result.rgb + (1.0 - result.a);
        result = vec4(factor, clamp(1.0 - dot(factor, vec3(1.0 / 3.0)), 0.0, 1.0));
    }
}

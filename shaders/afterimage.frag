// The afterimage was drawn on the background. This takes the uncovered share of that out again, which
// leaves a premultiplied layer to lay over the scene.

in vec2 uv;

uniform sampler2D afterimage;
uniform vec3 background;
uniform float kept;

out vec4 result;

void main() {
    vec4 past = texelFetch(afterimage, ivec2(uv * vec2(textureSize(afterimage, 0))), 0);
    result = vec4(past.rgb - background * (1.0 - past.a), past.a) * kept;
}

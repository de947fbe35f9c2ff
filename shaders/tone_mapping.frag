// What a channel holds above 1 would be clipped away. This gives a share of it to add to all three, so that hot colours
// go white, and colours within range stay exactly as they are.

in vec2 uv;

uniform sampler2D source;
uniform float amount;

out vec4 result;

void main() {
    vec3 excess = max(texelFetch(source, ivec2(uv * vec2(textureSize(source, 0))), 0).rgb - 1.0, 0.0);
    result = vec4(vec3(min(excess.r + excess.g + excess.b, 1000.0) * amount / 4.0), 0.0);
}

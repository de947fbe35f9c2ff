uniform sampler2D source;
uniform vec3 offset;

out vec4 result;

void main() { result = texelFetch(source, ivec2(gl_FragCoord.xy + offset.xy), 0); }

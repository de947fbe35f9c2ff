
flat in vec3 normal;

uniform vec3 color;

out vec4 result;

void main() { result = vec4(color * (0.7 + 0.3 * dot(normal, normalize(vec3(-0.4, 0.85, 0.35)))), 0.0); }

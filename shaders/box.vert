// A box of six faces and 36 vertices, made from the vertex number alone.

uniform mat4 view_projection;
uniform vec3 center;
uniform vec3 size;

out vec3 place;
flat out vec3 normal;

void main() {
    const vec2 corners[6] = vec2[](vec2(-1, -1), vec2(1, -1), vec2(1, 1), vec2(-1, -1), vec2(1, 1), vec2(-1, 1));
    int face = gl_VertexID / 6;
    int axis = face % 3;
    normal = vec3(equal(ivec3(axis), ivec3(0, 1, 2))) * (face < 3 ? 1.0 : -1.0);
    vec2 corner = corners[gl_VertexID % 6];
    place = center + (normal + normal.zxy * corner.x + normal.yzx * corner.y) * size * 0.5;
    gl_Position = view_projection * vec4(place, 1.0);
}

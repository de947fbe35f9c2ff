// One instance of a mesh for each particle.

inline vec4 mesh_tint(vec4 particle, vec4 vertex, int has_vertex_colors) {
    return has_vertex_colors != 0 ? particle * vertex : particle;
}

#ifndef __cplusplus
#include "posed_vertex.inc"

in vec3 mesh_position;
in vec3 mesh_normal;
in vec2 mesh_uv;
in vec4 mesh_color;

uniform int has_vertex_colors;

void main() {
    vec3 center = in_view(position);
    Axes axes = instance_axes(center, size);
    emit_vertex(center + point_on(axes, mesh_position), mesh_uv, mesh_tint(color, mesh_color, has_vertex_colors));
    surface_normal = normal_on(axes, mesh_normal);
    emit_frames();
}
#endif

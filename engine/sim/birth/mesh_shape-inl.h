// Random points on the surface of a mesh, evenly by area.
#if defined(MOTE_SIM_BIRTH_MESH_SHAPE_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef MOTE_SIM_BIRTH_MESH_SHAPE_INL_H
#undef MOTE_SIM_BIRTH_MESH_SHAPE_INL_H
#else
#define MOTE_SIM_BIRTH_MESH_SHAPE_INL_H
#endif

#include <algorithm>

#include "compile/signals-inl.h"
#include "mesh/triangle_mesh.h"

HWY_BEFORE_NAMESPACE();
namespace mote::kernels::HWY_NAMESPACE {

// Also gives the normal there, which is a blend of those of the corners, and so of no particular length.
inline Vector on_mesh(const TriangleMesh& mesh, const Reader& read, Vector& normal) {
    const Spilled picks(read.random(Draw::shape_a));
    SpilledVector positions[3];
    SpilledVector normals[3];
    for (std::size_t lane = 0; lane < lanes; ++lane) {
        const auto last = mesh.running_area.end() - 1;
        const auto picked = std::upper_bound(mesh.running_area.begin(), last, picks[lane] * mesh.area());
        for (std::size_t k = 0; k < 3; ++k) {
            const MeshVertex& corner = mesh.corner(static_cast<std::size_t>(picked - mesh.running_area.begin()), k);
            positions[k].set(lane, corner.position);
            normals[k].set(lane, corner.normal);
        }
    }
    // Two even draws cut 0..1 into three weights that are even over a triangle.
    const Float a = read.random(Draw::shape_b);
    const Float b = read.random(Draw::shape_c);
    const auto blend = [&](const SpilledVector(&corners)[3]) HWY_ATTR {
        const Vector first = corners[0].loaded();
        return first + (corners[1].loaded() - first) * min(a, b) + (corners[2].loaded() - first) * abs(a - b);
    };
    normal = blend(normals);
    return blend(positions);
}

}  // namespace mote::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

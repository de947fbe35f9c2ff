#pragma once

#include <memory>

#include "effect/mesh.h"
#include "mesh/triangle_mesh.h"

namespace mote {

// Each is closed and convex, lies about the origin, and is 1 long on its longest axis.
const std::shared_ptr<const TriangleMesh>& built_in_mesh(BuiltInMesh kind);

// What stands in for a mesh that cannot be read: a cube in magenta and black checks.
const std::shared_ptr<const TriangleMesh>& placeholder_mesh();

}  // namespace mote

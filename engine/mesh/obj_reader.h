#pragma once

#include <string_view>

#include "mesh/triangle_mesh.h"

namespace mote {

// Faces with their normals, texture coordinates and vertex colours. Materials are not read. Throws Error.
TriangleMesh read_obj(std::string_view bytes);

}  // namespace mote

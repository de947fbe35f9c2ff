#pragma once

#include <vector>

#include "mesh/mesh_builder.h"

namespace mote {

// Cuts a nearly flat polygon, which may be concave, into triangles that keep its winding.
void add_polygon(std::vector<MeshVertex> corners, MeshBuilder& builder);

}  // namespace mote

#pragma once

#include "mesh/mesh_file.h"

namespace mote {

// The triangles of the default scene, each where its node puts it. Images, skins and animations are not read. Throws
// Error.
TriangleMesh read_gltf(std::string_view bytes, const BufferReader& read_buffer);

}  // namespace mote

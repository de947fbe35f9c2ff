// Mesh files as bytes. Their format is told from their contents. All of this throws Error with the cause alone, for the
// caller to say which file it was.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "mesh/triangle_mesh.h"

namespace mote {

// Gives the bytes of a file that the mesh file names, by its path from that file's folder. It throws if it cannot.
using BufferReader = std::function<std::string(const std::string& path)>;

// Reads glTF 2.0, as text or binary, and OBJ. All that the scene holds becomes one mesh.
TriangleMesh decode_mesh(std::string_view bytes, const BufferReader& read_buffer);

// The file, with each path of a buffer replaced by what `rename` gives for it. If none changes, neither do the bytes.
std::string with_buffers_renamed(std::string_view bytes,
                                 const std::function<std::string(const std::string& path)>& rename);

}  // namespace mote

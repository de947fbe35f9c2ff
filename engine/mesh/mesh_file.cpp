#include "mesh/mesh_file.h"

#include <fmt/format.h>

#include "effect/error.h"
#include "format/encoding.h"
#include "format/words.h"
#include "mesh/gltf_document.h"
#include "mesh/gltf_reader.h"
#include "mesh/obj_reader.h"

namespace mote {
namespace {

bool is_gltf(std::string_view bytes) {
    constexpr std::size_t enough = 4096;
    return bytes.starts_with(glb_magic) || trimmed(to_utf8(bytes.substr(0, enough))).starts_with('{');
}

[[maybe_unused]] [[noreturn]] void refuse_without_reader(std::string_view format, std::string_view packages) {
    throw Error(fmt::format("this build of Mote cannot read {} files, since it was made without {}", format, packages));
}

}  // namespace

TriangleMesh decode_mesh(std::string_view bytes, [[maybe_unused]] const BufferReader& read_buffer) {
    if (bytes.empty()) throw Error("it is empty");
    if (bytes.size() > limits::mesh_bytes)
        throw Error(fmt::format("it is larger than the limit of {} MB", limits::mesh_bytes >> 20U));
    if (is_gltf(bytes)) {
#ifdef MOTE_READS_GLTF
        return read_gltf(bytes, read_buffer);
#else
        refuse_without_reader("glTF", "tinygltf and nlohmann-json");
#endif
    }
#ifdef MOTE_READS_OBJ
    return read_obj(bytes);
#else
    refuse_without_reader("OBJ", "tinyobjloader");
#endif
}

std::string with_buffers_renamed(std::string_view bytes,
                                 [[maybe_unused]] const std::function<std::string(const std::string& path)>& rename) {
#ifdef MOTE_READS_GLTF
    if (is_gltf(bytes)) {
        GltfDocument document(bytes);
        if (document.rename_buffers(rename)) return document.bytes();
    }
#endif
    return std::string(bytes);
}

}  // namespace mote

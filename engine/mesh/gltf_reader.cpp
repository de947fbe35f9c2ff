#ifdef MOTE_READS_GLTF
#include "mesh/gltf_reader.h"

#include <algorithm>
#include <cmath>
#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>
#include <ranges>
#include <utility>

#include "format/words.h"
#include "mesh/gltf_accessor.h"
#include "mesh/gltf_document.h"
#include "mesh/mesh_builder.h"

namespace mote {
namespace {

using GltfJson = GltfDocument::Json;

// Others that a file may require, for materials, textures or lights, leave its shape alone.
void refuse_compression(const GltfJson& root) {
    for (const GltfJson& name : root.value("extensionsRequired", GltfJson::array())) {
        if (name == "KHR_draco_mesh_compression" || name == "EXT_meshopt_compression" ||
            name == "KHR_meshopt_compression")
            throw Error(fmt::format("it is compressed with {}, which Mote does not read", name.get<std::string>()));
    }
}

// tinygltf is given only what describes the shape, so that a missing image or a broken animation does no harm, and so
// that a mesh past the limits is refused before its buffers are read.
tinygltf::Model model_without_buffers(const GltfJson& root) {
    GltfJson shape;
    for (const char* key : {"asset", "scene", "scenes", "nodes", "meshes", "materials", "accessors", "bufferViews"}) {
        if (root.contains(key)) shape[key] = root[key];
    }
    const std::string text = shape.dump();
    tinygltf::Model model;
    std::string errors;
    std::string warnings;
    if (!tinygltf::TinyGLTF().LoadASCIIFromString(&model, &errors, &warnings, text.data(),
                                                  static_cast<unsigned>(text.size()), ""))
        throw Error("it is not valid glTF: " + excerpt(errors.substr(0, errors.find_last_not_of(".\n") + 1)));
    return model;
}

std::vector<unsigned char> embedded_bytes(const GltfJson& uri) {
    std::vector<unsigned char> bytes;
    std::string media_type;
    if (!uri.is_string() || !tinygltf::DecodeDataURI(&bytes, media_type, uri.get_ref<const std::string&>(), 0, false))
        throw Error("it is not binary data in base64");
    return bytes;
}

std::vector<tinygltf::Buffer> buffers_in(const GltfDocument& document, std::size_t file_bytes,
                                         const BufferReader& read_buffer) {
    std::vector<tinygltf::Buffer> buffers;
    std::string_view binary_chunk = document.binary_chunk();
    std::uint64_t total_bytes = file_bytes;
    for (const GltfJson& buffer : document.json()["buffers"]) {
        if (!buffer.contains("byteLength") || !buffer["byteLength"].is_number_unsigned())
            throw Error("a buffer has no byteLength");
        const auto length = buffer["byteLength"].get<std::uint64_t>();
        const std::optional<std::string> path = buffer_path(buffer);
        if (path) total_bytes += length;
        if (path && (length > limits::mesh_bytes || total_bytes > limits::mesh_bytes))
            throw Error(
                fmt::format("with its buffers it is larger than the limit of {} MB", limits::mesh_bytes >> 20U));
        const std::string name =
            path ? fmt::format("its buffer \"{}\"", excerpt(*path)) : fmt::format("its buffer {}", buffers.size());
        const auto copy_of = [&](std::string_view bytes) {
            if (bytes.size() > length) bytes = bytes.substr(0, static_cast<std::size_t>(length));
            return std::vector<unsigned char>(bytes.begin(), bytes.end());
        };
        std::vector<unsigned char>& data = buffers.emplace_back().data;
        try {
            data = path                     ? copy_of(read_buffer(*path))
                   : buffer.contains("uri") ? embedded_bytes(buffer["uri"])
                                            : copy_of(std::exchange(binary_chunk, {}));
        } catch (const Error& error) {
            throw Error(fmt::format("{}: {}", name, error.what()));
        }
        if (data.size() < length) throw Error(fmt::format("{} has {} of {} bytes", name, data.size(), length));
    }
    return buffers;
}

glm::dmat4 transform_of(const tinygltf::Node& node) {
    if (node.matrix.size() == 16) return glm::make_mat4(node.matrix.data());
    glm::dmat4 transform(1);
    if (node.translation.size() == 3) transform = glm::translate(transform, glm::make_vec3(node.translation.data()));
    if (const std::vector<double>& turn = node.rotation; turn.size() == 4)
        transform *= glm::mat4_cast(glm::normalize(glm::dquat(turn[3], turn[0], turn[1], turn[2])));
    return node.scale.size() == 3 ? glm::scale(transform, glm::make_vec3(node.scale.data())) : transform;
}

// A primitive of triangles, where a node puts it.
struct PlacedPrimitive {
    const tinygltf::Primitive* primitive;
    glm::dmat4 transform;
};

bool has_triangles(const tinygltf::Primitive& primitive) {
    return primitive.mode >= TINYGLTF_MODE_TRIANGLES && primitive.mode <= TINYGLTF_MODE_TRIANGLE_FAN &&
           primitive.attributes.contains("POSITION");
}

// A file with no scene is a library of meshes, and gives them all.
std::vector<PlacedPrimitive> primitives_in_scene(const tinygltf::Model& model) {
    std::vector<PlacedPrimitive> placed;
    std::vector<std::pair<int, glm::dmat4>> pending;
    std::size_t parts = 0;
    const auto count = [&](std::size_t more) {
        parts += more;
        if (parts > limits::gltf_parts)
            throw Error(fmt::format("it has more than the limit of {} nodes and primitives, or a node within itself",
                                    limits::gltf_parts));
    };
    const auto add_mesh = [&](const tinygltf::Mesh& mesh, const glm::dmat4& transform) {
        count(mesh.primitives.size());
        for (const tinygltf::Primitive& primitive : mesh.primitives) {
            if (has_triangles(primitive)) placed.push_back({&primitive, transform});
        }
    };
    const auto add_nodes = [&](const std::vector<int>& nodes, const glm::dmat4& parent) {
        count(nodes.size());
        for (const int node : std::views::reverse(nodes)) pending.emplace_back(node, parent);
    };
    if (model.scenes.empty()) {
        for (const tinygltf::Mesh& mesh : model.meshes) add_mesh(mesh, glm::dmat4(1));
    } else {
        add_nodes(gltf_item(model.scenes, std::max(model.defaultScene, 0), "scene").nodes, glm::dmat4(1));
    }
    while (!pending.empty()) {
        const tinygltf::Node& node = gltf_item(model.nodes, pending.back().first, "node");
        const glm::dmat4 transform = pending.back().second * transform_of(node);
        pending.pop_back();
        if (node.mesh >= 0) add_mesh(gltf_item(model.meshes, node.mesh, "mesh"), transform);
        add_nodes(node.children, transform);
    }
    return placed;
}

const tinygltf::Accessor& positions_of(const tinygltf::Model& model, const tinygltf::Primitive& primitive) {
    return gltf_item(model.accessors, primitive.attributes.at("POSITION"), "accessor");
}

std::size_t triangles_in(const tinygltf::Model& model, const tinygltf::Primitive& primitive) {
    const std::size_t corners = primitive.indices >= 0 ? gltf_item(model.accessors, primitive.indices, "accessor").count
                                                       : positions_of(model, primitive).count;
    return primitive.mode == TINYGLTF_MODE_TRIANGLES ? corners / 3 : std::max<std::size_t>(corners, 2) - 2;
}

// glTF's colours are linear light. Mote's are as a picture stores them.
glm::vec4 to_srgb(glm::vec4 color) {
    for (int channel = 0; channel < 3; ++channel) {
        const double level = color[channel];
        color[channel] =
            static_cast<float>(level <= 0.0031308 ? 12.92 * level : 1.055 * std::pow(level, 1 / 2.4) - 0.055);
    }
    return color;
}

glm::vec4 base_color_of(const tinygltf::Model& model, const tinygltf::Primitive& primitive) {
    if (primitive.material < 0) return glm::vec4(1);
    const std::vector<double>& factor =
        gltf_item(model.materials, primitive.material, "material").pbrMetallicRoughness.baseColorFactor;
    return factor.size() == 4 ? glm::vec4(glm::make_vec4(factor.data())) : glm::vec4(1);
}

std::vector<MeshVertex> vertices_of(const tinygltf::Model& model, const PlacedPrimitive& placed) {
    const tinygltf::Primitive& primitive = *placed.primitive;
    const std::size_t count = positions_of(model, primitive).count;
    const auto attribute = [&](const char* name, glm::vec4 usual) {
        const auto entry = primitive.attributes.find(name);
        if (entry == primitive.attributes.end()) return std::vector(count, usual);
        const tinygltf::Accessor& accessor = gltf_item(model.accessors, entry->second, "accessor");
        if (accessor.count != count)
            throw Error(fmt::format("its {} has {} values for {} vertices", name, accessor.count, count));
        return read_accessor(model, accessor);
    };
    const std::vector<glm::vec4> positions = attribute("POSITION", {});
    const std::vector<glm::vec4> normals = attribute("NORMAL", {});
    const std::vector<glm::vec4> uvs = attribute("TEXCOORD_0", {});
    const std::vector<glm::vec4> colors = attribute("COLOR_0", glm::vec4(1));
    const glm::vec4 base_color = base_color_of(model, primitive);

    // The cofactors turn normals as the inverse transpose does, and exist for a flattened node too.
    const glm::dmat3 axes(placed.transform);
    const glm::dmat3 cofactors =
        glm::dmat3(glm::cross(axes[1], axes[2]), glm::cross(axes[2], axes[0]), glm::cross(axes[0], axes[1])) *
        (glm::determinant(axes) < 0 ? -1.0 : 1.0);
    std::vector<MeshVertex> vertices(count);
    for (std::size_t i = 0; i < count; ++i) {
        const glm::dvec3 normal = cofactors * glm::dvec3(normals[i]);
        vertices[i] = {placed.transform * glm::dvec4(glm::dvec3(positions[i]), 1),
                       glm::length(normal) > 0 ? glm::normalize(normal) : glm::dvec3(0), uvs[i],
                       to_srgb(colors[i] * base_color)};
    }
    return vertices;
}

void add_primitive(const tinygltf::Model& model, const PlacedPrimitive& placed, MeshBuilder& builder) {
    const tinygltf::Primitive& primitive = *placed.primitive;
    const std::vector<MeshVertex> vertices = vertices_of(model, placed);
    std::vector<glm::vec4> indices;
    if (primitive.indices >= 0)
        indices = read_accessor(model, gltf_item(model.accessors, primitive.indices, "accessor"));
    const auto corner = [&](std::size_t place) {
        if (primitive.indices < 0) return vertices[place];
        const float index = indices[place].x;
        if (!(index >= 0 && index < static_cast<float>(vertices.size())))
            throw Error(fmt::format("a triangle uses vertex {:.0f}, but there are {}", index, vertices.size()));
        return vertices[static_cast<std::size_t>(index)];
    };
    const bool is_mirrored = glm::determinant(glm::dmat3(placed.transform)) < 0;
    const std::size_t triangles = triangles_in(model, primitive);
    for (std::size_t i = 0; i < triangles; ++i) {
        const std::size_t first = primitive.mode == TINYGLTF_MODE_TRIANGLES ? 3 * i : i;
        std::array corners{corner(primitive.mode == TINYGLTF_MODE_TRIANGLE_FAN ? 0 : first), corner(first + 1),
                           corner(first + 2)};
        const bool is_reversed = primitive.mode == TINYGLTF_MODE_TRIANGLE_STRIP && i % 2 == 1;
        if (is_reversed != is_mirrored) std::swap(corners[1], corners[2]);
        builder.add_triangle(corners);
    }
}

}  // namespace

TriangleMesh read_gltf(std::string_view bytes, const BufferReader& read_buffer) {
    const GltfDocument document(bytes);
    refuse_compression(document.json());
    tinygltf::Model model = model_without_buffers(document.json());
    const std::vector<PlacedPrimitive> primitives = primitives_in_scene(model);
    std::size_t triangles = 0;
    std::size_t vertices = 0;
    for (const PlacedPrimitive& placed : primitives) {
        // Each count is cut down first, so that a sum cannot wrap round.
        check_triangle_count(triangles += std::min(triangles_in(model, *placed.primitive), limits::mesh_bytes));
        check_vertex_count(vertices += std::min(positions_of(model, *placed.primitive).count, limits::mesh_bytes));
    }
    model.buffers = buffers_in(document, bytes.size(), read_buffer);
    MeshBuilder builder;
    for (const PlacedPrimitive& placed : primitives) add_primitive(model, placed, builder);
    return std::move(builder).finish();
}

}  // namespace mote
#endif

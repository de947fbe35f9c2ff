#include <cmath>
#include <ctime>
#include <numbers>

#include "mesh/built_in.h"
#include "mesh/gltf_samples.h"
#include "support/effects.h"

namespace mote::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;

TriangleMesh mesh_from(std::string_view bytes) { return decode_mesh(bytes, {}); }
std::string refusal_of(std::string_view bytes) {
    return error_from([&] { mesh_from(bytes); });
}

glm::vec3 face_normal(const TriangleMesh& mesh, std::size_t triangle) {
    const glm::vec3 first = mesh.corner(triangle, 0).position;
    return glm::normalize(
        glm::cross(mesh.corner(triangle, 1).position - first, mesh.corner(triangle, 2).position - first));
}

std::string repeated(std::string_view text, std::size_t times) {
    std::string result;
    while (times-- > 0) result += text;
    return result;
}

const std::string three_corners = "v 0 0 0\nv 1 0 0\nv 0 1 0\n";

TEST(BuiltInMeshes, AreClosedConvexAndOneUnitLongAndFaceOutward) {
    for (std::size_t kind = 0; kind < choices_of<BuiltInMesh>().size(); ++kind) {
        SCOPED_TRACE(choices_of<BuiltInMesh>()[kind].key);
        const TriangleMesh& mesh = *built_in_mesh(static_cast<BuiltInMesh>(kind));
        const glm::vec3 size = mesh.high - mesh.low;
        EXPECT_EQ(std::max({size.x, size.y, size.z}), 1);
        glm::vec3 flux(0);
        for (std::size_t i = 0; i < mesh.triangles(); ++i) {
            const glm::vec3 normal = face_normal(mesh, i);
            flux += normal * static_cast<float>(mesh.running_area[i] - (i > 0 ? mesh.running_area[i - 1] : 0));
            EXPECT_GT(glm::dot(normal, mesh.corner(i, 0).normal), 0.95);
            EXPECT_TRUE(std::ranges::all_of(mesh.vertices, [&](const MeshVertex& vertex) {
                return glm::dot(vertex.position - mesh.corner(i, 0).position, normal) < 1e-4;
            }));
        }
        EXPECT_THAT(flux, is_near({0, 0, 0}, 1e-5));
    }
    EXPECT_EQ(built_in_mesh(BuiltInMesh::cube)->area(), 6);
    EXPECT_EQ(built_in_mesh(BuiltInMesh::cube)->vertices.size(), 24);
    EXPECT_NEAR(built_in_mesh(BuiltInMesh::sphere)->area(), std::numbers::pi, 0.05);
}

TEST(Obj, GivesNormalsTextureCoordinatesFromTheTopAndColours) {
    const TriangleMesh mesh =
        mesh_from("v 0 0 0 1 0.5 0\nv 2 0 0 0 1 0\nv 0 1 0 0 0 1\nvt 0.25 1\nvn 0 3 4\nf 1/1/1 2/1/1 -1/-1/-1\n");
    EXPECT_EQ(mesh.corner(0, 0), (MeshVertex{{0, 0, 0}, {0, 0.6, 0.8}, {0.25, 0}, {1, 0.5, 0, 1}}));
    EXPECT_EQ(mesh.area(), 1);
    EXPECT_EQ(mesh_from("v 0 0 0 255 51 0\nv 1 0 0 0 0 0\nv 0 1 0 0 0 0\nf 1 2 3").corner(0, 0).color,
              glm::vec4(1, 0.2, 0, 1));
}

TEST(Obj, AConcaveFaceKeepsItsOutlineAndIsShadedFlat) {
    const std::pair<std::string, double> faces[] = {
        {"v 2 1 0\nv 1 1 0\nv 1 2 0\nv 0 2 0\nv 0 0 0\nv 2 0 0\nf 1 2 3 4 5 6\n", 3},
        {"v 1 0 0\nv 0 10 0\nv -1 0 0\nv 0 1 0\nf 1 2 3 4\n", 9}};
    for (const auto& [text, area] : faces) {
        const TriangleMesh mesh = mesh_from(text);
        EXPECT_EQ(mesh.area(), area);
        for (const MeshVertex& vertex : mesh.vertices) EXPECT_EQ(vertex.normal, glm::vec3(0, 0, 1));
    }
}

TEST(Obj, ReadsTheSameHoweverItWasSaved) {
    const std::string plain = three_corners + "f 1 2 3\n";
    std::string utf16 = "\xFF\xFE";
    for (const char letter : plain) utf16 += {letter, '\0'};
    for (const std::string& text :
         {"\xEF\xBB\xBF" + plain, utf16, std::string("v 0 0 0\r\nv\t1.0e0  0 0\r\n v 0 +1 0\rf 1 2 3"),
          "mtllib missing.mtl\no caf\xE9\n" + three_corners + "usemtl stone\ns off\nl 1 2\nf 1 \\\n2 3 # a face\n"})
        EXPECT_EQ(mesh_from(text).id, mesh_from(plain).id) << text;
}

TEST(Obj, ARefusalNamesTheLineAndTheCause) {
    const std::pair<std::string, std::string_view> faults[] = {
        {"v 0 0 0\r\nv 1,5 0 0", "line 2: \"1,5\" has a comma"},
        {"v 0 nan 0", "line 1: \"nan\" is not a finite number"},
        {"v 0 0", "line 1: a vertex needs 3 numbers"},
        {three_corners + "f 1 2 4", "line 4: a face uses vertex 4, but there are 3"},
        {three_corners + "f 1 2 -4", "line 4: a face uses vertex -4"},
        {three_corners + "f 0 1 2", "line 4: a face uses vertex 0"},
        {three_corners + "f 1//1 2//1 3//1", "line 4: a face uses normal 1, but there are 0"},
        {three_corners + "f 1 2", "line 4: a face needs three corners"},
        {three_corners + "f 1 2 x", "line 4: \"x\" is not the corner"},
        {three_corners + "f 1 2 2", "no triangles"},
        {three_corners + "v 1e7 0 0\nf 4 2 3", "limit of 1000000"},
        {"\x89PNG\r\n", "not a glTF or OBJ mesh"},
        {"", "it is empty"}};
    for (const auto& [text, words] : faults) EXPECT_THAT(refusal_of(text), HasSubstr(words));
}

TEST(Gltf, ExternalEmbeddedAndBinaryBuffersGiveTheSameMesh) {
    GltfSample sample;
    const TriangleMesh mesh = sample.decoded();
    EXPECT_EQ(mesh.corner(0, 1), (MeshVertex{{1, 0, 0}, {0, 0, 1}, glm::vec2(2.0F / 3)}));  // projected coordinates
    EXPECT_EQ(mesh_from(sample.glb()).id, mesh.id);
    sample.json["buffers"][0]["uri"] =
        "data:application/octet-stream;base64,AAAAAAAAAAAAAAAAAACAPwAAAAAAAAAAAAAAAAAAgD8AAAAA";
    sample.json["images"] = json::parse(R"([{"uri": "missing.png"}])");
    EXPECT_EQ(mesh_from("\xEF\xBB\xBF" + sample.json.dump()).id, mesh.id);
}

TEST(Gltf, NodesScaleThenTurnThenMoveTheirChildren) {
    GltfSample sample;
    sample.primitive()["attributes"]["NORMAL"] = sample.add<float>({1, 1, 0, 1, 1, 0, 1, 1, 0}, 3);
    sample.json["nodes"] = json::parse(R"([
        {"children": [1], "translation": [10, 0, 0], "rotation": [0, 0, 0.70710678, 0.70710678], "scale": [3, 4, 1]},
        {"mesh": 0, "matrix": [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 5, 1]}, {"mesh": 0}])");
    const TriangleMesh mesh = sample.decoded();
    ASSERT_EQ(mesh.triangles(), 1) << "the last node is not in the scene";
    EXPECT_THAT(mesh.corner(0, 1).position, is_near({10, 3, 5}));
    EXPECT_THAT(mesh.corner(0, 2).position, is_near({6, 0, 5}));
    EXPECT_THAT(mesh.corner(0, 0).normal, is_near({-0.6, 0.8, 0}));  // (1/3, 1/4), turned
}

TEST(Gltf, AMirroredNodeStillFacesOutward) {
    GltfSample sample;
    sample.primitive()["attributes"]["NORMAL"] = sample.add<float>({0, 0, 1, 0, 0, 1, 0, 0, 1}, 3);
    sample.json["nodes"][0]["scale"] = {-1, 1, 1};
    const TriangleMesh mesh = sample.decoded();
    EXPECT_THAT(face_normal(mesh, 0), is_near({0, 0, 1}));
    EXPECT_THAT(mesh.corner(0, 0).normal, is_near({0, 0, 1}));
}

TEST(Gltf, IndexedListsStripsAndFansAllCoverASquare) {
    const std::pair<int, std::vector<std::uint16_t>> modes[] = {
        {4, {0, 1, 2, 2, 1, 3}}, {5, {0, 1, 2, 3}}, {6, {0, 1, 3, 2}}};
    for (const auto& [mode, indices] : modes) {
        GltfSample sample;
        sample.primitive() = {
            {"attributes", {{"POSITION", sample.add<float>({0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0}, 3)}}},
            {"indices", sample.add(indices, 1)},
            {"mode", mode}};
        const TriangleMesh mesh = sample.decoded();
        EXPECT_EQ(mesh.area(), 1) << mode;
        EXPECT_EQ(mesh.vertices.size(), 4) << mode;
        EXPECT_THAT(face_normal(mesh, 1), is_near({0, 0, 1})) << mode;
    }
}

TEST(Gltf, ColoursAreTimesTheBaseColourAndGoFromLinearLightToSrgb) {
    GltfSample sample;
    sample.primitive()["attributes"]["COLOR_0"] =
        sample.add<std::uint8_t>({255, 255, 0, 51, 0, 0, 0, 0, 0, 0, 0, 0}, 4, true);
    sample.primitive()["material"] = 0;
    sample.json["materials"][0]["pbrMetallicRoughness"]["baseColorFactor"] = {1, 0.21404, 1, 1};
    const glm::vec4 color = sample.decoded().corner(0, 0).color;
    EXPECT_THAT(glm::vec3(color), is_near({1, 0.5, 0}));
    EXPECT_FLOAT_EQ(color.a, 0.2F);
}

TEST(Gltf, InterleavedAndSparseAccessorsAreRead) {
    GltfSample sample;
    const std::size_t both = sample.add<float>({0, 0, 0, 9, 2, 0, 0, 9, 0, 2, 0, 9}, 4);
    sample.json["bufferViews"][both]["byteStride"] = 16;
    sample.json["accessors"][both]["type"] = "VEC3";
    sample.primitive()["attributes"]["POSITION"] = both;
    EXPECT_EQ(sample.decoded().area(), 2);
    const json sparse{{"count", 1},
                      {"indices", {{"bufferView", sample.add<std::uint8_t>({2}, 1)}, {"componentType", 5121}}},
                      {"values", {{"bufferView", sample.add<float>({0, 7, 0}, 3)}}}};
    sample.json["accessors"][both]["sparse"] = sparse;
    EXPECT_EQ(sample.decoded().area(), 7);
}

TEST(Gltf, AnyIntegerMayBeWrittenWithADecimalPoint) {
    GltfSample sample;
    sample.primitive() = {{"attributes", {{"POSITION", sample.add<float>({0, 0, 0, 2, 0, 0, 0, 2, 0, 2, 2, 0}, 3)}}},
                          {"indices", sample.add<std::uint16_t>({0, 1, 3, 2}, 1)},
                          {"mode", 6}};
    const TriangleMesh square = sample.decoded();
    ASSERT_EQ(square.area(), 4);
    const json values = sample.json.flatten();
    for (const auto& [place, value] : values.items()) {
        if (!value.is_number()) continue;
        GltfSample changed = sample;
        changed.json[json::json_pointer(place)] = value.get<double>();
        EXPECT_EQ(error_from([&] { EXPECT_EQ(changed.decoded().id, square.id) << place; }), "") << place;
    }
}

TEST(Gltf, ARefusalNamesTheCause) {
    const std::tuple<const char*, json, std::string_view> faults[] = {
        {"/asset/version", "1.0", "version 1.0"},
        {"/accessors/0/count", 6, "past the end of buffer view 0"},
        {"/accessors/0/count", 1ULL << 62U, "limit of 100000 triangles"},
        {"/bufferViews/0/byteOffset", 4, "past the end"},
        {"/bufferViews/0/buffer", 3, "buffer 3"},
        {"/buffers/0/byteLength", 40, "its buffer \"scene.bin\" has 36 of 40 bytes"},
        {"/buffers/0/byteLength", 1U << 30U, "limit of 64 MB"},
        {"/buffers/0/uri", "file:///scene.bin", "relative path"},
        {"/nodes/0/mesh", 1, "mesh 1"},
        {"/nodes/0/children", {0}, "a node within itself"},
        {"/nodes/0/translation", {0, nullptr, 0}, "the translation of node 0 is not 3 numbers"},
        {"/nodes/0/rotation", {0, 1, 0}, "the rotation of node 0 is not 4 numbers"},
        {"/meshes/0/primitives/0/mode", 1, "no triangles"},
        {"/extensionsRequired/0", "KHR_draco_mesh_compression", "compressed"}};
    for (const auto& [place, value, words] : faults) {
        GltfSample sample;
        sample.json[json::json_pointer(place)] = value;
        EXPECT_THAT(error_from([&] { (void)sample.decoded(); }), HasSubstr(words)) << place;
    }
    GltfSample sample;
    sample.primitive()["indices"] = sample.add<std::uint8_t>({0, 1, 3}, 1);
    EXPECT_THAT(refusal_of(sample.glb()), HasSubstr("uses vertex 3, but there are 3"));
    EXPECT_THAT(refusal_of("{\n\"asset\": }"), HasSubstr("line 2"));
}

TEST(Gltf, NoPartOfABinaryFileIsTakenForTheWhole) {
    const std::string whole = GltfSample().glb();
    for (std::size_t size = 4; size < whole.size(); ++size)
        EXPECT_THAT(refusal_of(whole.substr(0, size)), HasSubstr("cut short")) << size;
}

TEST(MeshLimits, WhatIsPastOneIsRefusedWithinASecond) {
    GltfSample instanced;
    instanced.primitive()["indices"] = instanced.add(std::vector<std::uint8_t>(3000), 1);
    instanced.json["scenes"][0]["nodes"] = std::vector(101, 0);
    const std::pair<std::string, std::string_view> files[] = {
        {three_corners + repeated("f" + repeated(" 1 2 3", 34) + "\n", 1001), "limit of 100000 triangles"},
        {three_corners + "f" + repeated(" 1 2 3", 86), "limit of 255 values"},
        {repeated(three_corners, 100'001), "limit of 300000 vertices"},
        {instanced.glb(), "limit of 100000 triangles"},
        {"{\"extras\": " + std::string(1'000'000, '['), "limit of 32"},
        {"{\"extras\": [" + repeated("0,", 1'000'000), "limit of 400000"},
        {std::string(limits::mesh_bytes + 1, '\n'), "limit of 64 MB"}};
    for (const auto& [bytes, words] : files) {
        const std::clock_t start = std::clock();
        EXPECT_THAT(refusal_of(bytes), HasSubstr(words));
        EXPECT_LT(std::clock() - start, CLOCKS_PER_SEC) << words;
    }
}

}  // namespace
}  // namespace mote::test

// Small glTF files, as JSON to change and one buffer.
#pragma once

#include <filesystem>
#include <nlohmann/json.hpp>

#include "mesh/mesh_file.h"
#include "support/system.h"

namespace mote::test {

struct GltfSample {
    // One triangle that faces +Z, with corners at the origin and `side` along X and Y.
    explicit GltfSample(float side = 1) {
        primitive()["attributes"]["POSITION"] = add<float>({0, 0, 0, side, 0, 0, 0, side, 0}, 3);
    }

    nlohmann::json& primitive() { return json["meshes"][0]["primitives"][0]; }

    // Adds an accessor with a buffer view of its own, and returns the index of both.
    template <class Number>
    std::size_t add(const std::vector<Number>& numbers, std::size_t components, bool is_normalized = false) {
        const std::size_t size = numbers.size() * sizeof(Number);
        json["bufferViews"].push_back({{"buffer", 0}, {"byteOffset", buffer.size()}, {"byteLength", size}});
        buffer.append(reinterpret_cast<const char*>(numbers.data()), size).append((4 - size % 4) % 4, '\0');
        json["buffers"][0]["byteLength"] = buffer.size();
        json["accessors"].push_back({{"bufferView", json["bufferViews"].size() - 1},
                                     {"componentType", sizeof(Number) == 4   ? 5126
                                                       : sizeof(Number) == 2 ? 5123
                                                                             : 5121},
                                     {"normalized", is_normalized},
                                     {"count", numbers.size() / components},
                                     {"type", components == 1 ? "SCALAR" : "VEC" + std::to_string(components)}});
        return json["accessors"].size() - 1;
    }

    [[nodiscard]] TriangleMesh decoded() const {
        return decode_mesh(json.dump(), [&](const std::string& /*path*/) { return buffer; });
    }

    [[nodiscard]] std::string glb() const {
        nlohmann::json inner = json;
        inner["buffers"][0].erase("uri");
        std::string text = inner.dump();
        text.append((4 - text.size() % 4) % 4, ' ');
        const auto word = [](std::size_t value) { return std::string(reinterpret_cast<const char*>(&value), 4); };
        return "glTF" + word(2) + word(28 + text.size() + buffer.size()) + word(text.size()) + "JSON" + text +
               word(buffer.size()) + std::string("BIN\0", 4) + buffer;
    }

    // With its buffer.
    void write(const std::filesystem::path& file) const {
        write_file(file, json.dump());
        write_file(file.parent_path() / json["buffers"][0]["uri"].get<std::string>(), buffer);
    }

    nlohmann::json json = nlohmann::json::parse(R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}],
        "nodes": [{"mesh": 0}], "buffers": [{"uri": "scene.bin"}]})");
    std::string buffer;
};

}  // namespace mote::test

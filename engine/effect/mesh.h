#pragma once

#include "effect/field.h"

namespace mote {

enum class BuiltInMesh : std::uint8_t { cube, sphere, rock, shard, crystal };
enum class Cull : std::uint8_t { back, front, none };

struct MeshSettings {
    std::string path;
    BuiltInMesh built_in = BuiltInMesh::cube;
    Cull cull = Cull::back;
    bool vertex_colors = true;
    bool lit = true;
    Controller shine = 0;
    bool operator==(const MeshSettings&) const = default;
};

template <>
std::span<const Choice> choices_of<BuiltInMesh>();
template <>
std::span<const Choice> choices_of<Cull>();
template <>
const Table& table_of<MeshSettings>();

}  // namespace mote

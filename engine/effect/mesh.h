#pragma once

#include "effect/field.h"

namespace mote {

struct MeshSettings {
    std::string path;

    bool operator==(const MeshSettings&) const = default;
};

template <>
const Table& table_of<MeshSettings>();

}  // namespace mote

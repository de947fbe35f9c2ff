#pragma once

#include "effect/field.h"

namespace mote {

struct MaterialSettings {
    Controller scroll = 0;

    bool operator==(const MaterialSettings&) const = default;
};

// Whether its shader reads Stream::ages.
inline bool needs_ages(const MaterialSettings& material) { return !material.scroll.is(0); }

template <>
const Table& table_of<MaterialSettings>();

}  // namespace mote

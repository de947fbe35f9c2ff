#include "effect/material.h"

#include "effect/table_building.h"

namespace mote {

namespace q = quantities;

template <>
const Table& table_of<MaterialSettings>() {
    static constexpr Field fields[] = {
        {.key = "scroll",
         .access = at<&MaterialSettings::scroll>,
         .label = "Scroll",
         .help = "Moves the texture.",
         .quantity = q::signed_factor},
    };
    return make_table<MaterialSettings>({"material", "Material"}, "How the surface is shaded.", fields);
}

}  // namespace mote

#include "effect/mesh.h"

#include "effect/table_building.h"

namespace mote {

template <>
const Table& table_of<MeshSettings>() {
    static constexpr Field fields[] = {
        {.key = "path",
         .access = at<&MeshSettings::path>,
         .label = "File",
         .help = "A glTF or OBJ file, relative to the effect."},
    };
    return make_table<MeshSettings>({"mesh", "Mesh"}, "The model that is drawn for each particle.", fields);
}

}  // namespace mote

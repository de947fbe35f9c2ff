#pragma once

#include "ui/widgets/rows.h"

namespace mote::ui {

// The path of a mesh of the selected emitter, typed or loaded, with what the file holds or what is wrong with it.
void mesh_rows(Context& ui, const Row& row, std::string& path);

}  // namespace mote::ui

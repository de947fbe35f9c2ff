#pragma once

#include "ui/widgets/rows.h"

namespace mote::ui {

// The path of an image of the selected emitter: typed, picked from the bundled ones, or loaded.
// With `frames` there is a preview too.
void image_rows(Context& ui, const Row& row, std::string& path, const std::shared_ptr<const Frames>& frames);

// What is wrong with the image at a key path of the selected emitter.
void image_problems(Context& ui, const std::string& name);

}  // namespace mote::ui

#pragma once

#include "export/plan.h"

namespace mote {

// An export that is kept in memory to be looked at. A large or long one is made smaller or shorter.
struct ExportPreview {
    std::vector<Image> frames;  // premultiplied, whatever the export's alpha
    Plan plan;                  // of the real export
    Report report;
};

// It needs a current OpenGL context.
ExportPreview bake_preview(const ExportRequest& request, const Monitor& monitor);

}  // namespace mote

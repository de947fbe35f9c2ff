// The one pipeline behind `mote render` and the editor's Export panel. It needs a current OpenGL context.
#pragma once

#include "export/destination.h"
#include "export/frame_writer.h"

namespace mote {

// With its dot.
std::string extension_of(ExportFormat format);

// Draws the plan's frames, while the writer encodes the one before. Throws Cancelled if the monitor says so.
void bake(const Plan& plan, FrameWriter& writer, const Monitor& monitor, Report& report);

// Plans, and bakes in the format of the settings. Throws before it draws if check_destination does.
Report export_to(const Destination& destination, const ExportRequest& request, const Monitor& monitor);

}  // namespace mote

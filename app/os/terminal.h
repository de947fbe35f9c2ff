#pragma once

namespace mote::os {

bool errors_go_to_terminal();

// Makes a limit on file size a failed write, and not a sudden end.
void survive_file_size_limit();

// From now on Ctrl+C and requests to end wait, so that a job can tidy up. Call it before any thread is started.
void hold_interruptions();
bool is_interrupted();

}  // namespace mote::os

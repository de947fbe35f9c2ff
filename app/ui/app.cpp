#include "ui/app.h"
void mote::ui::run_editor(const std::filesystem::path&) {}

#pragma once

#include "ui/context.h"

namespace mote::ui {

// The emitters in drawing order, and the presets below them.
class EmitterList {
public:
    EmitterList();
    void draw(Context& ui);

private:
    void draw_emitter(Context& ui, std::size_t index);
    void draw_presets(Context& ui) const;

    std::vector<std::filesystem::path> presets_;
    std::optional<std::size_t> renaming_;
    int frames_to_focus_ = 0;
};

}  // namespace mote::ui

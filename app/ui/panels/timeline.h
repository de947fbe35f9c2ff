#pragma once

#include "ui/context.h"

namespace mote::ui {

// A ruler to scrub on, and a bar for each emitter whose delay, duration and bursts can be dragged.
class Timeline {
public:
    [[nodiscard]] static float wanted_height(const Effect& effect);
    void draw(Context& ui);

private:
    struct Scale;
    void draw_ruler(Context& ui, const Scale& scale);
    void draw_emitter(Context& ui, const Scale& scale, std::size_t index);
    // An item that drags a time. Returns whether it changed it.
    bool grip(Context& ui, const Scale& scale, const std::string& name, ImRect box, double& ms, std::string_view tip);

    double zoom_ = 1;
    double span_ms_ = 3000;
    double grabbed_ms_ = 0;
};

}  // namespace mote::ui

#pragma once

#include "ui/context.h"

namespace mote::ui {

class Inspector {
public:
    void draw(Context& ui);

private:
    void draw_tabs(Context& ui);
    std::size_t section_ = 0;
};

}  // namespace mote::ui

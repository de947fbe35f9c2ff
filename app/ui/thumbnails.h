#pragma once

#include <vector>

#include "image/frames.h"
#include "render/gl.h"
#include "ui/dear_imgui.h"

namespace mote::ui {

// Small pictures of textures, for as long as those are in use.
class Thumbnails {
public:
    // Shows the frame that lies `share` of the way through.
    void draw(const std::shared_ptr<const Frames>& frames, ImRect box, double share, ImU32 tint = IM_COL32_WHITE);

    // Between frames, when no draw list still refers to them.
    void forget_unused();

private:
    struct Entry {
        std::weak_ptr<const Frames> frames;
        int count;
        gl::Texture texture;
    };
    std::vector<Entry> entries_;
};

}  // namespace mote::ui

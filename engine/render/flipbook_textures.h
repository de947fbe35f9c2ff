#pragma once

#include <vector>

#include "image/frames.h"
#include "render/gl.h"

namespace mote {

// Keeps an array texture for each set of frames that is still in use. A layer for each frame means that
// no filter or mipmap can reach a neighbour.
class FlipbookTextures {
public:
    // Leaves its unit active. Colour is multiplied by alpha first unless it is so already, since filtering
    // straight alpha drags in the colour of clear pixels.
    void bind(GLuint unit, const std::shared_ptr<const Frames>& frames, bool is_premultiplied);

private:
    struct Entry {
        std::weak_ptr<const Frames> frames;
        bool was_premultiplied;
        gl::Texture texture;
    };
    std::vector<Entry> entries_;
};

}  // namespace mote

#pragma once

#include "export/export_preview.h"
#include "render/gl.h"
#include "ui/context.h"

namespace mote::ui {

// Plays baked frames over a dark, a light or a chequered background.
class ExportPreviewView {
public:
    // With no preview it shows only the background.
    void draw(Context& ui, const ExportPreview* preview, float height);
    void rewind() {
        seconds_ = 0;
        uploaded_.reset();
    }

private:
    enum class Behind : std::uint8_t { dark, light, chequered };
    void draw_controls(Context& ui, const ExportPreview* preview);
    void upload(const Image& frame, int square);

    gl::Texture texture_;
    Behind behind_ = Behind::dark;
    bool is_paused_ = false;
    double seconds_ = 0;
    std::size_t frame_ = 0;
    std::optional<std::size_t> uploaded_;
};

}  // namespace mote::ui

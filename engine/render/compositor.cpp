#include "render/compositor.h"

namespace mote {

Compositor::Compositor() : fill_("fill.frag"), afterimage_("afterimage.frag"), tone_mapping_("tone_mapping.frag") {}

void Compositor::compose(Canvas& canvas, const Stage& stage, const PostEffects& effects, float tone_mapping,
                         const FeedbackBuffer* past) {
    canvas.bind();
    lay(past, effects.afterimage);
    canvas.draw(Canvas::Layer::picture, canvas.readable());
    if (effects.bloom <= 0 && tone_mapping <= 0) return;

    canvas.unbind();
    if (canvas.readable() == nullptr) {
        glow_.resize(stage.size);
        glow_.clear({});
        lay(past, effects.afterimage);
        canvas.draw(Canvas::Layer::glow, &glow_);
    } else if (tone_mapping > 0) {
        // A texture cannot be read while it is being drawn to.
        glow_.resize(stage.size);
        glow_.copy_from(*canvas.readable(), GL_COLOR_BUFFER_BIT);
    }
    if (effects.bloom > 0)
        bloom_.gather(canvas.readable() != nullptr ? *canvas.readable() : glow_, effects.bloom_threshold,
                      effects.bloom_radius);
    canvas.bind();
    if (tone_mapping > 0) {
        gl::set_blend(gl::add, gl::keep);
        gl::bind_texture(0, glow_.color());
        tone_mapping_.use();
        tone_mapping_.set("amount", tone_mapping);
        tone_mapping_.draw();
    }
    if (effects.bloom > 0) bloom_.add(effects.bloom, stage.fades_glow);
}

void Compositor::feed(FeedbackBuffer& buffer, Canvas& canvas, const Stage& stage, float kept) {
    canvas.unbind();
    if (buffer.is_blank_) {
        buffer.target_.resize(stage.size);
        buffer.target_.clear({stage.background, 0});
        buffer.stage_ = stage;
        buffer.is_blank_ = false;
    } else {
        buffer.target_.bind();
        // The share goes through the source's alpha: a driver may round a constant blend colour to 8 bits.
        gl::set_blend({GL_ONE, GL_SRC_ALPHA}, {GL_ZERO, GL_SRC_ALPHA});
        fill_.use();
        fill_.set("color", glm::vec4(stage.background * (1 - kept), kept));
        fill_.draw();
        glDepthMask(GL_TRUE);
        glClear(GL_DEPTH_BUFFER_BIT);
    }
    canvas.draw(Canvas::Layer::afterimage, &buffer.target_);
}

void Compositor::lay(const FeedbackBuffer* past, float kept) const {
    if (past == nullptr || past->is_blank_) return;
    gl::set_blend(gl::over, gl::over);
    gl::bind_texture(0, past->target_.color());
    afterimage_.use();
    afterimage_.set("background", past->stage_.background);
    afterimage_.set("kept", kept);
    afterimage_.draw();
}

}  // namespace mote

// The one sequence of afterimage, particles, tone mapping and bloom, for the editor, exports and games.
#pragma once

#include "geometry/draw_item.h"
#include "render/bloom_pass.h"
#include "render/stage.h"

namespace mote {

// The fading picture of earlier ticks. It is in 32-bit floats, since narrower ones stall before they reach the
// background.
class FeedbackBuffer {
public:
    void forget() { is_blank_ = true; }
    [[nodiscard]] bool is_blank() const { return is_blank_; }
    // What it was begun with.
    [[nodiscard]] const Stage& stage() const { return stage_; }

private:
    friend class Compositor;
    gl::Target target_{GL_RGBA32F, gl::Target::Depth::with};
    Stage stage_;
    bool is_blank_ = true;
};

// Where a picture goes, and what is in it.
class Canvas {
public:
    enum class Layer : std::uint8_t { picture, glow, afterimage };

    virtual ~Canvas() = default;
    virtual void bind() const = 0;
    // Lifts whatever state of the canvas would get in the way of drawing elsewhere.
    virtual void unbind() const {}
    // Null if it cannot be read. What glows is then drawn once more, into a layer of the compositor's own.
    [[nodiscard]] virtual const gl::Target* readable() const = 0;
    // Draws the particles of a layer into the target that is bound, which is `target` unless that is null.
    virtual void draw(Layer layer, const gl::Target* target) = 0;
};

class Compositor {
public:
    Compositor();

    // Draws over what the canvas holds.
    void compose(Canvas& canvas, const Stage& stage, const PostEffects& effects, float tone_mapping,
                 const FeedbackBuffer* past);

    // Keeps a share of the buffer, gives the rest to the background, and adds the canvas's particles.
    void feed(FeedbackBuffer& buffer, Canvas& canvas, const Stage& stage, float kept);

private:
    void lay(const FeedbackBuffer* past, float kept) const;

    gl::ScreenPass fill_;
    gl::ScreenPass afterimage_;
    gl::ScreenPass tone_mapping_;
    BloomPass bloom_;
    gl::Target glow_{GL_RGBA16F, gl::Target::Depth::with};
};

}  // namespace mote

// Draws straight into the host's framebuffer, so that blending and depth are exact. What glows or leaves a history is
// drawn once more into a layer of our own, since the host's picture cannot be read and may not hold bright light.
#include <cstring>
#include <glm/gtc/type_ptr.hpp>
#include <map>

#include "api/batches.h"
#include "api_gl/host_state.h"
#include "api_gl/mote_gl.h"
#include "render/bloom_pass.h"
#include "render/history_pass.h"
#include "render/particle_pass.h"

namespace mote::api {

class GameRenderer {
public:
    // Its own, since the host's depth texture may be set up for mipmaps or comparing.
    GameRenderer() { glSamplerParameteri(depth_sampler_, GL_TEXTURE_MIN_FILTER, GL_NEAREST); }

    void draw(std::span<mote_instance* const> instances, const mote_gl_view& view, const HostState& host) {
        stage_ = {.size = host.size(),
                  .view = glm::make_mat4(view.camera.view),
                  .projection = glm::make_mat4(view.camera.projection)};
        scene_ = {view.scene_depth, host.corner()};
        mote_picture strongest{};
        for (mote_instance* instance : instances) {
            require(mote_build_batches(instance, to_c(stage_.forward())) == MOTE_OK, "an instance is null");
            const mote_picture picture = view.is_bare ? mote_picture{} : mote_get_picture(instance);
            if (picture.bloom > strongest.bloom)
                strongest = {picture.bloom, picture.bloom_threshold, picture.bloom_radius, strongest.history};
            strongest.history = std::max(strongest.history, picture.history);
        }
        if (strongest.history > 0) kept_ = strongest.history;
        if (view.is_bare || history_.size() != stage_.size) left_of_history_ = 0;

        host.draw_to_host();
        lay_history();
        for (mote_instance* instance : instances) draw_batches(instance, Where::host);
        if (strongest.bloom > 0) {
            HostState::leave_host();
            glow_.resize(stage_.size);
            glow_.clear({});
            lay_history();
            draw_those_with(&mote_picture::bloom, instances);
            bloom_.gather(glow_, strongest.bloom_threshold, strongest.bloom_radius);
            host.draw_to_host();
            bloom_.add(strongest.bloom, false);
        }
        if (strongest.history > 0 || left_of_history_ > 0) remember(instances, view.seconds, strongest.history > 0);
    }

    void forget() {
        frames_.clear();
        particles_.forget_textures();
        left_of_history_ = 0;
    }

private:
    enum class Where : std::uint8_t { host, layer };

    void draw_batches(const mote_instance* instance, Where where) {
        constexpr GLuint depth_unit = 1;
        glBindSampler(depth_unit, depth_sampler_);
        for (std::int32_t index = 0; const mote_batch* batch = mote_get_batch(instance, index); ++index) {
            DrawCall call = from_c(*batch);
            // A layer has none of the scene's depth, so the slightest softness does the hiding.
            if (where == Where::layer) call.softness = std::max(call.softness, 1e-6F);
            particles_.draw(call, frames_of(*batch->texture), stage_,
                            where == Where::layer ? scene_ : SceneDepth{scene_.texture});
        }
        glBindSampler(depth_unit, 0);
    }

    void draw_those_with(float mote_picture::* setting, std::span<mote_instance* const> instances) {
        for (const mote_instance* instance : instances) {
            if (mote_get_picture(instance).*setting > 0) draw_batches(instance, Where::layer);
        }
    }

    void lay_history() const {
        if (left_of_history_ > 0) history_pass_.lay(history_, {}, kept_);
    }

    // At most once a tick, so that a high frame rate does not make it denser.
    void remember(std::span<mote_instance* const> instances, double seconds, bool has_more) {
        ticks_due_ += std::min(seconds, 1.0) * ticks_per_second;
        const double ticks = std::floor(ticks_due_ + 0.5);
        if (ticks < 1) return;
        ticks_due_ -= ticks;
        HostState::leave_host();
        history_.resize(stage_.size);
        if (left_of_history_ == 0) history_.clear({});
        const auto share = static_cast<float>(std::pow(kept_, ticks));
        history_.bind();
        history_pass_.fade({}, share);
        glDepthMask(GL_TRUE);
        glClear(GL_DEPTH_BUFFER_BIT);
        draw_those_with(&mote_picture::history, instances);
        constexpr float unseen = 1e-5F;
        left_of_history_ = has_more ? 1 : left_of_history_ > unseen ? left_of_history_ * share : 0;
    }

    const std::shared_ptr<const Frames>& frames_of(const mote_texture& texture) {
        std::shared_ptr<const Frames>& frames = frames_[texture.id];
        if (frames) return frames;
        Image image(texture.width, texture.height);
        std::memcpy(static_cast<void*>(image.pixels.data()), texture.pixels, image.pixels.size() * sizeof(Rgba));
        return frames = std::make_shared<Frames>(cut_frames(image, {texture.columns, texture.rows, texture.frames}));
    }

    gl::Object<gl::Kind::sampler> depth_sampler_;
    ParticlePass particles_;
    BloomPass bloom_;
    HistoryPass history_pass_;
    gl::Target glow_{GL_RGBA16F, gl::Target::Depth::with};
    gl::Target history_{GL_RGBA32F, gl::Target::Depth::with};
    std::map<std::uint64_t, std::shared_ptr<const Frames>> frames_;
    Stage stage_;
    SceneDepth scene_;
    float kept_ = 0;
    float left_of_history_ = 0;  // of the last that was added to it
    double ticks_due_ = 0;
};

}  // namespace mote::api

using namespace mote::api;

// NOLINTNEXTLINE(readability-identifier-naming): mote_gl.h names it
struct mote_gl {
    GameRenderer renderer;
};

mote_gl* mote_gl_create(mote_gl_loader loader, mote_error* error) {
    mote_gl* renderer = nullptr;
    guarded(error, MOTE_GRAPHICS_ERROR, [&] {
        require(loader != nullptr, "the loader is null");
        if (gladLoadGL(loader) < GLAD_MAKE_VERSION(3, 3)) throw std::runtime_error("no OpenGL 3.3 context is current");
        const HostState host;
        renderer = new mote_gl;
    });
    return renderer;
}

void mote_gl_destroy(mote_gl* renderer) { delete renderer; }

mote_status mote_gl_draw(mote_gl* renderer, mote_instance* const* instances, size_t count, const mote_gl_view* view,
                         mote_error* error) {
    return guarded(error, MOTE_GRAPHICS_ERROR, [&] {
        require(renderer != nullptr && view != nullptr && (instances != nullptr || count == 0),
                "the renderer, the instances or the view are null");
        const auto whole = over_defaults<mote_gl_view>(view, MOTE_GL_VIEW, offsetof(mote_gl_view, padding),
                                                       "the view did not start from MOTE_GL_VIEW");
        require(are_finite(whole.camera.view) && are_finite(whole.camera.projection) && whole.seconds >= 0,
                "the camera or the time is not a number, or the time is negative");
        const HostState host;
        if (host.size().x > 0 && host.size().y > 0) renderer->renderer.draw({instances, count}, whole, host);
    });
}

void mote_gl_forget(mote_gl* renderer) {
    if (renderer != nullptr) renderer->renderer.forget();
}

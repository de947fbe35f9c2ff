#include "render/renderer.h"

#include <shaders.h>

#include <algorithm>
#include <cmath>

namespace mote {
namespace {

float history_share(const Simulation& simulation) {
    return simulation.picture_signals().now(simulation.program().picture.history);
}

}  // namespace

Renderer::Renderer() : heat_(shaders::heat_frag) {}

void Renderer::remember(History& history, const Simulation& simulation, std::span<const EmitterFrames> frames,
                        const Stage& stage) {
    const float kept = history_share(simulation);
    if (kept == 0 || history.stage_ != stage) history.forget();
    if (simulation.program().picture.history.is(0) || stage.is_bare || simulation.ticks_run() == 0) return;
    const gl::Target& target = history.target_;
    if (history.is_blank_) {
        history.target_.resize(stage.size);
        history.stage_ = stage;
        history.is_blank_ = false;
        target.clear({stage.background, 0});
    } else {
        target.bind();
        history_pass_.fade(stage.background, kept);
        glDepthMask(GL_TRUE);
        glClear(GL_DEPTH_BUFFER_BIT);
    }
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    scenery_.draw_solids(stage);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    draw_particles(target, simulation, 0, frames, stage);
}

void Renderer::draw(const Simulation& simulation, int subtick, std::span<const EmitterFrames> frames,
                    const Stage& stage, const History& history) {
    picture_.resize(stage.size);
    if (stage.shows_overdraw) {
        overdraw_.resize(stage.size);
        overdraw_.clear({});
        particles_.draw(batches_of(simulation, subtick, frames, stage), frames, stage, {});
        picture_.bind();
        glDisable(GL_BLEND);
        gl::bind_texture(0, overdraw_.color());
        heat_.use();
        return heat_.draw();
    }
    picture_.clear({stage.background, 0});
    scenery_.draw_backdrop(stage);
    scenery_.draw_solids(stage);
    scenery_.draw_grid(stage);
    if (!history.is_blank_ && history.stage_ == stage) {
        history_pass_.lay(history.target_, stage.background, history_share(simulation));
    }
    draw_particles(picture_, simulation, subtick, frames, stage);

    const Picture& settings = simulation.program().picture;
    const SignalState& signals = simulation.picture_signals();
    if (const float strength = signals.now(settings.bloom); strength > 0 && !stage.is_bare) {
        bloom_.gather(picture_, signals.now(settings.bloom_threshold), signals.now(settings.bloom_radius));
        picture_.bind();
        bloom_.add(strength, stage.fades_glow);
    }
}

void Renderer::draw_particles(const gl::Target& target, const Simulation& simulation, int subtick,
                              std::span<const EmitterFrames> frames, const Stage& stage) {
    const bool softens = stage.scenery.has_solids() &&
                         std::ranges::any_of(simulation.program().emitters, [](const EmitterProgram& emitter) {
                             return !emitter.settings.texture.softness.is(0);
                         });
    if (softens) {
        // A texture cannot be read while it is being drawn to.
        scene_depth_.resize(stage.size);
        scene_depth_.copy_from(target, GL_DEPTH_BUFFER_BIT);
        target.bind();
    }
    particles_.draw(batches_of(simulation, subtick, frames, stage), frames, stage,
                    {softens ? scene_depth_.depth() : 0});
}

std::span<const Batch> Renderer::batches_of(const Simulation& simulation, int subtick,
                                            std::span<const EmitterFrames> frames, const Stage& stage) {
    for (std::size_t index = 0; index < frames.size(); ++index) draw_list_.hidden[index] = !frames[index].sprite;
    draw_list_.build(simulation, subtick, stage.forward());
    return draw_list_.batches();
}

std::vector<glm::vec4> Renderer::read_picture() const {
    const glm::ivec2 size = picture_.size();
    std::vector<glm::vec4> pixels(static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y));
    picture_.bind();
    glReadPixels(0, 0, size.x, size.y, GL_RGBA, GL_FLOAT, pixels.data());
    return pixels;
}

}  // namespace mote

#include "rendering/effect_renderer.h"

namespace mote {

void EffectRenderer::remember(FeedbackBuffer& past, const Simulation& simulation, std::span<const EmitterFrames> frames,
                              const Stage& stage) {
    if (simulation.program().post_processing.afterimage.is(0) || stage.is_bare || simulation.ticks_run() == 0)
        return past.forget();
    renderer_.remember(past, moment_of(simulation, 0, frames, stage), stage);
}

void EffectRenderer::draw(const Simulation& simulation, int subtick, std::span<const EmitterFrames> frames,
                          const Stage& stage, const FeedbackBuffer& past) {
    renderer_.draw(moment_of(simulation, subtick, frames, stage), stage, past);
}

Moment EffectRenderer::moment_of(const Simulation& simulation, int subtick, std::span<const EmitterFrames> frames,
                                 const Stage& stage) {
    for (std::size_t index = 0; index < frames.size(); ++index) draw_list_.hidden[index] = !frames[index].sprite;
    draw_list_.build(simulation, subtick, stage.forward());
    return {draw_list_.items(), frames, post_effects(simulation), shading_of(simulation)};
}

}  // namespace mote

#include "export/frame_source.h"

namespace mote {

FrameSource::FrameSource(EffectRenderer& renderer, Simulation simulation, std::vector<EmitterFrames> frames,
                         Stage stage, const Monitor& monitor)
    : renderer_(renderer),
      player_(std::move(simulation)),
      frames_(std::move(frames)),
      stage_(std::move(stage)),
      monitor_(monitor) {
    player_.follow_path(true);
}

void FrameSource::advance_to(Time time) {
    const Program& program = player_.simulation().program();
    const std::int64_t first_remembered = program.pre_tick + tick_at(time) - afterimage_ticks(program);
    player_.advance_to(time, INT64_MAX, [&](const Simulation& simulation) {
        monitor_.stop_if_cancelled();
        if (simulation.last_tick().number < first_remembered) return afterimage_.forget();
        renderer_.remember(afterimage_, simulation, frames_, stage_);
    });
}

void FrameSource::expose(Time time, float weight, Exposure& exposure) {
    monitor_.stop_if_cancelled();
    advance_to(time);
    renderer_.draw(player_.simulation(), player_.subtick(), frames_, stage_, afterimage_);
    const std::vector<glm::vec4> drawn = renderer_.read_picture();
    const auto width = static_cast<std::size_t>(exposure.size.x);
    const auto scale = static_cast<std::size_t>(stage_.size.x / exposure.size.x);
    const auto rows = static_cast<std::size_t>(stage_.size.y);
    weight /= static_cast<float>(scale * scale);
    exposure.pixels.resize(width * rows / scale);
    const glm::vec4* source = drawn.data();
    for (std::size_t row = rows; row-- > 0;) {
        for (glm::vec4& pixel : std::span(exposure.pixels).subspan(row / scale * width, width)) {
            for (std::size_t part = 0; part < scale; ++part) pixel += *source++ * weight;
        }
    }
}

}  // namespace mote

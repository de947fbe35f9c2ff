#include "export/frame_source.h"

#include <algorithm>
#include <glm/common.hpp>

namespace mote {
namespace {

// Light that covers nothing has no straight-alpha form, so it is given the least alpha that can carry
// it. Over black the result is exact.
Rgba straight(glm::vec4 premultiplied) {
    const glm::vec3 color = glm::clamp(glm::vec3(premultiplied), 0.0F, 1.0F);
    const float alpha = std::max({std::min(premultiplied.a, 1.0F), color.r, color.g, color.b});
    if (to_byte(alpha) == 0) return {};
    return {to_byte(color.r / alpha), to_byte(color.g / alpha), to_byte(color.b / alpha), to_byte(alpha)};
}

// Gives clear pixels the colour of a visible neighbour, so that a filter finds no black there to mix in.
void bleed_into_clear(Image& image) {
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            if (image.at(x, y).a != 0) continue;
            Rgba strongest;
            for (int row = std::max(y - 1, 0); row <= std::min(y + 1, image.height - 1); ++row) {
                for (int column = std::max(x - 1, 0); column <= std::min(x + 1, image.width - 1); ++column) {
                    if (image.at(column, row).a > strongest.a) strongest = image.at(column, row);
                }
            }
            image.at(x, y) = {strongest.r, strongest.g, strongest.b, 0};
        }
    }
}

}  // namespace

FrameSource::FrameSource(Simulation simulation, std::vector<EmitterFrames> frames, const Stage& stage,
                         Backdrop backdrop)
    : player_(std::move(simulation)), frames_(std::move(frames)), stage_(stage), backdrop_(backdrop) {
    player_.follow_path(true);
    if (backdrop == Backdrop::transparent) stage_.background = {};
}

Image FrameSource::frame_at(Time time) {
    const Program& program = player_.simulation().program();
    const std::int64_t first_remembered = program.pre_tick + tick_at(time) - history_length(program);
    player_.advance_to(time, INT64_MAX, [&](const Simulation& simulation) {
        if (simulation.last_tick().number < first_remembered) return history_.forget();
        renderer_.remember(history_, simulation, frames_, stage_);
    });
    renderer_.draw(player_.simulation(), player_.subtick(), frames_, stage_, history_);

    const std::vector<glm::vec4> pixels = renderer_.read_picture();
    Image image(stage_.size.x, stage_.size.y);
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            const glm::vec4 pixel = pixels[image.index(x, image.height - 1 - y)];
            image.at(x, y) = straight(backdrop_ == Backdrop::opaque ? glm::vec4(glm::vec3(pixel), 1) : pixel);
        }
    }
    if (backdrop_ == Backdrop::transparent) bleed_into_clear(image);
    return image;
}

}  // namespace mote

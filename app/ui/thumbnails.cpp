#include "ui/thumbnails.h"

#include <algorithm>

#include "ui/backend.h"

namespace mote::ui {
namespace {

constexpr int side = 128;
constexpr int most_shown = 32;

// An evenly spaced choice of frames, each resampled to a square, in one strip.
Image shrink(const Frames& frames, int count) {
    Image strip(side, side * count);
    for (int y = 0; y < strip.height; ++y) {
        const int frame = y / side * frames.count / count;
        const int row = frame * frames.height() + y % side * frames.height() / side;
        for (int x = 0; x < side; ++x) strip.at(x, y) = frames.strip.at(x * frames.width() / side, row);
    }
    return strip;
}

}  // namespace

void Thumbnails::draw(const std::shared_ptr<const Frames>& frames, ImRect box, double share, ImU32 tint) {
    auto entry = std::ranges::find(entries_, frames, [](const Entry& each) { return each.frames.lock(); });
    if (entry == entries_.end()) {
        entry = entries_.insert(entry, {frames, std::min(frames->count, most_shown), gl::Texture()});
        const Image strip = shrink(*frames, entry->count);
        gl::bind_texture(0, entry->texture);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, strip.width, strip.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                     strip.pixels.data());
        glGenerateMipmap(GL_TEXTURE_2D);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    }
    const auto count = static_cast<float>(entry->count);
    const float frame = std::min(std::floor(static_cast<float>(share) * count), count - 1);
    ImGui::GetWindowDrawList()->AddImage(texture_id(entry->texture), box.Min, box.Max, {0, frame / count},
                                         {1, (frame + 1) / count}, tint);
}

void Thumbnails::forget_unused() {
    std::erase_if(entries_, [](const Entry& entry) { return entry.frames.expired(); });
}

}  // namespace mote::ui

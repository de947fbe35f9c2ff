#include "assets/image_library.h"

#include <fmt/format.h>

#include "assets/read_file.h"
#include "assets/stencil.h"

namespace mote {
namespace fs = std::filesystem;

namespace {

FrameGrid grid_of(const Emitter& emitter) {
    const Flipbook& flipbook = emitter.texture.flipbook;
    FrameGrid grid{.columns = static_cast<int>(flipbook.columns),
                   .is_drawn_square = draws_sprites(emitter) && emitter.geometry.aspect.is(1)};
    if (flipbook.rows) grid.rows = static_cast<int>(*flipbook.rows);
    if (flipbook.frames) grid.count = static_cast<int>(*flipbook.frames);
    return grid;
}

// Makes a result only if none from the same recipe is still in use.
template <class Cache, class Recipe, class Make>
auto shared_result(Cache& cache, const Recipe& recipe, const Make& make) {
    std::erase_if(cache, [](const auto& entry) { return entry.result.expired(); });
    for (const auto& entry : cache) {
        if (entry.recipe == recipe) return entry.result.lock();
    }
    auto result = std::make_shared<const decltype(make())>(make());
    cache.push_back({recipe, result});
    return result;
}

}  // namespace

bool draws_sprites(const Emitter& emitter) {
    return !emitter.links.is_on() || emitter.links.draw == LinkDrawing::sprites;
}

// Returns the cause of a failure, which leaves the old picture in place.
std::string ImageLibrary::try_to_read(const fs::path& path, File& file) const {
    file.stamp = stamp_of(path);
    try {
        file.image = decode_image(read_ ? read_(path) : read_file(path, most_image_bytes));
    } catch (const std::runtime_error& error) {
        return error.what();
    }
    file.frames.clear();
    file.stencils.clear();
    return "";
}

ImageLibrary::File& ImageLibrary::use(const fs::path& folder, const std::string& path, const std::string& key_path,
                                      EffectImages& images) {
    const auto [entry, is_new] = files_.try_emplace(folder / path_from_utf8(path));
    File& file = entry->second;
    if (is_new) file.problem = try_to_read(entry->first, file);
    file.is_used = true;
    if (!file.problem.empty()) {
        images.problems.push_back({true, key_path,
                                   fmt::format("cannot use \"{}\": {}. Check the file, or choose another.",
                                               entry->first.lexically_normal().string(), file.problem)});
    }
    return file;
}

std::shared_ptr<const Frames> ImageLibrary::frames_of(File& file, const FrameGrid& grid) const {
    if (!file.image) return placeholder_;
    return shared_result(file.frames, grid, [&] { return cut_frames(*file.image, grid); });
}

EffectImages ImageLibrary::images_for(const Effect& effect, const fs::path& folder) {
    for (auto& [path, file] : files_) file.is_used = false;
    EffectImages images;
    for (const Emitter& emitter : effect.emitters) {
        const std::string here = item_path("emitters", images.facts.size());
        const bool is_sheet = emitter.links.is_on() && emitter.links.draw == LinkDrawing::surface;
        EmitterFrames frames{is_sheet ? white_ : disc_, line_};
        if (const Texture& texture = emitter.texture; !texture.path.empty()) {
            const std::string key_path = here + ".texture.path";
            frames.sprite = frames_of(use(folder, texture.path, key_path, images), grid_of(emitter));
            if (!frames.sprite->warning.empty()) {
                images.problems.push_back(
                    {false, key_path, fmt::format("\"{}\": {}.", texture.path, frames.sprite->warning)});
            }
        }
        if (emitter.trail.length_ms > 0 && !emitter.trail.path.empty()) {
            frames.ribbon = frames_of(use(folder, emitter.trail.path, here + ".trail.path", images), {.rows = 1});
        }
        if (!draws_sprites(emitter) && !emitter.texture.path.empty()) frames.ribbon = frames.sprite;
        ImageFacts facts{.frames = frames.sprite->count, .stencil = {}};
        if (const Shape& shape = emitter.shape; shape.type == ShapeType::image && !shape.path.empty()) {
            File& file = use(folder, shape.path, here + ".shape.path", images);
            const bool outline = shape.fill == Fill::edge;
            facts.stencil = shared_result(file.stencils, std::pair(shape.threshold, outline), [&] {
                return make_stencil(file.image ? *file.image : placeholder_->strip, shape.threshold, outline);
            });
            if (facts.stencil->pixels.empty()) {
                images.problems.push_back({false, here + ".shape.threshold",
                                           "no pixel is this bright, so particles are born at the centre. Lower it."});
            }
        }
        images.facts.push_back(facts);
        images.frames.push_back(frames);
    }
    std::erase_if(files_, [](const auto& entry) { return !entry.second.is_used; });
    return images;
}

bool ImageLibrary::refresh() {
    bool changed = false;
    for (auto& [path, file] : files_) {
        const bool is_settled = stamp_of(path) == file.stamp;
        if (is_settled && !file.failed_once) continue;
        const std::string problem = try_to_read(path, file);
        // A failure counts only when the file stays as it is: until then someone may still be writing it.
        file.failed_once = !problem.empty() && !is_settled;
        if (file.failed_once) continue;
        file.problem = problem;
        if (file.stamp == 0) {
            file.image.reset();
            file.stencils.clear();
        }
        changed = true;
    }
    return changed;
}

}  // namespace mote

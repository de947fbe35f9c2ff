#include "assets/image_library.h"

#include <fmt/format.h>

#include "assets/emission_mask.h"
#include "assets/read_file.h"

namespace mote {
namespace fs = std::filesystem;

namespace {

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

// Returns the cause of a failure, which leaves the old picture in place.
std::string ImageLibrary::try_to_read(const fs::path& path, File& file) const {
    file.stamp = stamp_of(path);
    try {
        file.image = decode_image(read_ ? read_(path) : read_file(path, most_image_bytes));
    } catch (const std::runtime_error& error) {
        return error.what();
    }
    file.frames.clear();
    file.masks.clear();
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
        const DrawnParts parts = drawn_parts(emitter);
        const ImageRecipe recipe = image_recipe(emitter);
        EmitterFrames frames{
            parts.has_ribbon_body()                                                                           ? line_
            : parts.body == BodyKind::surface || parts.body == BodyKind::ring || parts.body == BodyKind::mesh ? white_
                                                                                                              : disc_,
            line_};
        if (const Texture& texture = emitter.texture; !texture.path.empty()) {
            const std::string key_path = here + ".texture.path";
            frames.sprite = frames_of(use(folder, texture.path, key_path, images), *recipe.frames);
            if (!frames.sprite->warning.empty()) {
                images.problems.push_back(
                    {false, key_path, fmt::format("\"{}\": {}.", texture.path, frames.sprite->warning)});
            }
        }
        if (emitter.trail.length_ms > 0 && !emitter.trail.path.empty()) {
            frames.ribbon = frames_of(use(folder, emitter.trail.path, here + ".trail.path", images), {.rows = 1});
        }

        ImageFacts facts{.frames = frames.sprite->count, .mask = {}};
        if (const std::optional<MaskRecipe>& mask = recipe.mask) {
            File& file = use(folder, emitter.shape.path, here + ".shape.path", images);
            facts.mask = shared_result(file.masks, *mask, [&] {
                return make_emission_mask(file.image ? *file.image : placeholder_->strip, mask->threshold,
                                          mask->is_outline);
            });
            if (facts.mask->pixels.empty()) {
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
            file.masks.clear();
        }
        changed = true;
    }
    return changed;
}

}  // namespace mote

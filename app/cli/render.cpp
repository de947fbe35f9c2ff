#include <fmt/format.h>

#include <charconv>
#include <cmath>

#include "cli/commands.h"
#include "cli/common.h"
#include "editor/framing.h"
#include "editor/thread_pool.h"
#include "export/frame_names.h"
#include "export/frame_source.h"
#include "os/atomic_write.h"
#include "window/headless_gl.h"

namespace mote::cli {
namespace {

constexpr double longest_side = 8192;

glm::ivec2 parse_size(const std::string& text) {
    const auto numbers = parse_numbers(text, 'x', 2);
    const auto is_side = [](double side) { return side >= 1 && side <= longest_side && side == std::floor(side); };
    if (!numbers || !std::ranges::all_of(*numbers, is_side)) {
        throw UsageError(fmt::format("--size: \"{}\" is not a size. Give whole numbers from 1 to {}, such as 512x512.",
                                     text, longest_side));
    }
    return {(*numbers)[0], (*numbers)[1]};
}

// None when the file's own is wanted, or none at all.
std::optional<glm::vec3> parse_background(const std::string& text) {
    if (text.empty() || text == "transparent") return std::nullopt;
    unsigned bits = 0;
    if (text.size() != 7 || text[0] != '#' ||
        std::from_chars(text.data() + 1, text.data() + 7, bits, 16).ptr != text.data() + 7) {
        throw UsageError(
            fmt::format("--background: \"{}\" is not a colour. Give '#rrggbb' in quotes, or transparent.", text));
    }
    return glm::vec3(bits >> 16U, (bits >> 8U) & 255U, bits & 255U) / 255.0F;
}

FrameNames parse_output(const RenderOptions& options) {
    const std::string extension = std::filesystem::path(options.output).extension().string();
    if (extension != ".png" && extension != ".PNG") {
        throw UsageError(
            fmt::format("-o: \"{}\" does not end in .png, which is the format that Mote writes.", options.output));
    }
    FrameNames names(options.output);
    if (options.frames > 1 && !names.is_numbered()) {
        throw UsageError(fmt::format("-o: {} frames need a place for their number in the name, such as frame_%04d.png.",
                                     options.frames));
    }
    return names;
}

Time time_of_frame(const RenderOptions& options, int frame) {
    return time_from_ms(options.at_ms + frame * 1000.0 / options.fps);
}

// The view does not depend on which frames are asked for, unless the effect never settles.
Camera fitted_camera(const LoadedEffect& loaded, const Machine& machine, glm::dvec2 size, Time last_frame) {
    const Time longest = std::max(time_from_seconds(10), last_frame);
    const Time length =
        std::min(settling_time(*loaded.program).value_or(longest), std::max(time_from_seconds(60), last_frame));
    Camera camera = default_camera(loaded.effect.lock_xy);
    fit_camera(camera, survey(loaded.program, machine, length, INFINITY), size.x / size.y, 0);
    return camera;
}

}  // namespace

Status render(const RenderOptions& options) {
    const glm::ivec2 size = parse_size(options.size);
    const std::optional<glm::vec3> background = parse_background(options.background);
    const FrameNames names = parse_output(options);
    const LoadedEffect loaded = load_for_playing(options.file, options.seed);

    const HeadlessGl context;
    ThreadPool threads;
    const Machine machine{.workers = &threads};
    const Camera camera = options.ortho
                              ? Camera::front(*options.ortho)
                              : fitted_camera(loaded, machine, size, time_of_frame(options, options.frames - 1));
    const Color& own = loaded.effect.background;
    const Stage stage{size, camera.view(), camera.projection(size),
                      background.value_or(glm::vec3(own[0], own[1], own[2]))};
    FrameSource source(
        Simulation(loaded.program, machine), loaded.images.frames, stage,
        options.background == "transparent" ? FrameSource::Backdrop::transparent : FrameSource::Backdrop::opaque);
    for (int frame = 0; frame < options.frames; ++frame) {
        const std::string name = names.name(frame);
        os::write_atomically(name, encode_png(source.frame_at(time_of_frame(options, frame))),
                             os::Durability::survives_a_crash);
        print(name + "\n");
    }
    return succeeded;
}

}  // namespace mote::cli

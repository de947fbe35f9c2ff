// Animations and video, which ffmpeg encodes from raw frames as they come.
#include <fmt/format.h>

#include <thread>

#include "export/frame_writer.h"
#include "os/atomic_write.h"
#include "os/child_process.h"

namespace mote {
namespace {

using Arguments = std::vector<std::string>;

Arguments operator+(Arguments first, const Arguments& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

// Players assume this matrix for video, and ffmpeg another.
Arguments as_video(const char* pixel_format) {
    return {"-vf",
            "scale=out_color_matrix=bt709:flags=accurate_rnd+full_chroma_int",
            "-pix_fmt",
            pixel_format,
            "-colorspace",
            "bt709",
            "-color_primaries",
            "bt709",
            "-color_trc",
            "iec61966-2-1"};
}

Arguments encoder_for(const Plan& plan) {
    const bool has_alpha = plan.transparency != Transparency::opaque;
    const std::int64_t quality = plan.settings.quality;
    const auto rate_factor = [&](std::int64_t best, std::int64_t worst) {
        return std::to_string(worst + (best - worst) * quality / 100);
    };
    switch (plan.settings.format) {
        case ExportFormat::apng:
            return {"-c:v",   "apng", "-pred", "mixed", "-pix_fmt", has_alpha ? "rgba" : "rgb24",
                    "-plays", "0",    "-f",    "apng"};
        case ExportFormat::webp:
            return {"-c:v",      "libwebp_anim",
                    "-pix_fmt",  "bgra",
                    "-lossless", quality == 100 ? "1" : "0",
                    "-quality",  quality == 100 ? "50" : std::to_string(quality),
                    "-loop",     "0",
                    "-f",        "webp"};
        case ExportFormat::mp4:
            return as_video("yuv420p") +
                   Arguments{"-c:v", "libx264", "-crf", rate_factor(10, 45), "-movflags", "+faststart", "-f", "mp4"};
        default:
            return as_video(has_alpha ? "yuva420p" : "yuv420p") +
                   Arguments{"-c:v",      "libvpx-vp9", "-b:v",    "0", "-crf",          rate_factor(10, 60),
                             "-cpu-used", "4",          "-row-mt", "1", "-auto-alt-ref", "0",
                             "-f",        "webm"};
    }
}

class VideoWriter final : public FrameWriter {
public:
    VideoWriter(const Plan& plan, const std::filesystem::path& file, const Monitor& monitor)
        : plan_(plan), file_(file), monitor_(monitor), staging_(file) {
        const Arguments input{"-f",         "rawvideo",    "-pix_fmt",
                              "rgba",       "-video_size", fmt::format("{}x{}", plan.size().x, plan.size().y),
                              "-framerate", frame_rate(),  "-i",
                              "pipe:0"};
        // A GIF's palette needs every frame first. They wait on disk, where ffmpeg would keep them in memory.
        start(is_gif() ? input + Arguments{"-c:v", "ffv1", "-pix_fmt", "bgra", "-f", "nut", address("frames"), "-vf",
                                           "palettegen", "-c:v", "png", "-f", "image2pipe", address("palette")}
                       : input + encoder_for(plan) + Arguments{address("video")});
    }

    void add(Image frame) override {
        std::string_view bytes(reinterpret_cast<const char*>(frame.pixels.data()), frame.pixels.size() * sizeof(Rgba));
        while (!bytes.empty()) {
            monitor_.stop_if_cancelled();
            if (ffmpeg_->feed(bytes)) continue;
            wait();
            os::refuse_to_write(file_, "ffmpeg stopped early");
        }
    }

    void finish(Report& report) override {
        wait();
        if (is_gif()) {
            // Delays are whole hundredths, so the last takes up what rounding has left.
            const auto hundredths = [&](int frame) { return std::llround(100 * frame / plan_.settings.fps); };
            start({"-f", "nut", "-i", address("frames"), "-f", "png_pipe", "-i", address("palette"), "-lavfi",
                   "paletteuse=dither=bayer:bayer_scale=4", "-loop", "0", "-final_delay",
                   std::to_string(hundredths(plan_.frame_count) - hundredths(plan_.frame_count - 1)), "-f", "gif",
                   address("video")});
            wait();
        }
        staging_.keep(staging_.scratch("video"), file_);
        staging_.deliver();
        report.files.push_back(file_.string());
    }

private:
    [[nodiscard]] bool is_gif() const { return plan_.settings.format == ExportFormat::gif; }
    [[nodiscard]] std::string frame_rate() const { return fmt::format("{}", plan_.settings.fps); }
    // ffmpeg never sees the user's name for the file, and the prefix keeps it from reading anything into the folder's.
    [[nodiscard]] std::string address(std::string_view name) const {
        return fmt::format("file:{}", staging_.scratch(name).string());
    }

    void start(const Arguments& arguments) {
        ffmpeg_.emplace(Arguments{"ffmpeg", "-nostdin", "-loglevel", "error", "-xerror"} + arguments,
                        os::ChildProcess::Role::consumes);
        if (!ffmpeg_->has_started()) {
            throw std::runtime_error(fmt::format(
                "{}: this format needs ffmpeg, which is not on the PATH. Install it, or write PNG frames or a sheet.",
                file_.string()));
        }
    }

    // ffmpeg can end with status 0 after a failed write, so any complaint counts.
    void wait() {
        ffmpeg_->end_input();
        std::optional<os::ChildProcess::Result> result;
        while (!(result = ffmpeg_->poll())) {
            monitor_.stop_if_cancelled();
            std::this_thread::sleep_for(std::chrono::milliseconds(5));
        }
        if (result->status == 0 && result->output.empty()) return;
        const std::string complaint = result->output.substr(0, result->output.find('\n'));
        os::refuse_to_write(file_, complaint.empty() ? fmt::format("ffmpeg ended with status {}", result->status)
                                                     : fmt::format("ffmpeg says \"{}\"", complaint));
    }

    const Plan& plan_;
    std::filesystem::path file_;
    const Monitor& monitor_;
    os::Staging staging_;
    std::optional<os::ChildProcess> ffmpeg_;
};

}  // namespace

std::unique_ptr<FrameWriter> write_video(const Plan& plan, const std::filesystem::path& file, const Monitor& monitor) {
    return std::make_unique<VideoWriter>(plan, file, monitor);
}

}  // namespace mote

// A PNG file for each frame.
#include <fmt/format.h>

#include <algorithm>

#include "export/frame_names.h"
#include "export/frame_writer.h"
#include "export/output_file.h"
#include "export/png_stream.h"
#include "os/atomic_write.h"

namespace mote {
namespace {

class SequenceWriter final : public FrameWriter {
public:
    SequenceWriter(const Plan& plan, const std::filesystem::path& pattern)
        : plan_(plan), names_(pattern.string()), next_(plan.first_frame), staging_(names_.name(next_)) {}

    void add(Image frame) override {
        const std::filesystem::path name = names_.name(next_++);
        const std::filesystem::path draft = staging_.scratch("frame");
        OutputFile output(draft, name);
        PngStream stream(output.stream(), frame.width, frame.height);
        stream.add(frame);
        stream.finish();
        output.close();
        staging_.keep(draft, name);
    }

    void finish(Report& report) override {
        staging_.deliver();
        for (int frame = plan_.first_frame; frame < next_; ++frame) report.files.push_back(names_.name(frame));
        // A part from the middle is meant to have others after it.
        const bool is_a_part = plan_.first_frame > 0 && plan_.settings.frames;
        if (names_.is_numbered() && !is_a_part) warn_of_later_frames(report);
    }

private:
    void warn_of_later_frames(Report& report) const {
        const std::vector<int> frames = names_.frames_on_disk();
        const auto later = std::ranges::lower_bound(frames, next_);
        if (later == frames.end()) return;
        report.warnings.push_back(fmt::format("{} and any after it are left from a longer export. The last is {}.",
                                              names_.name(*later), names_.name(frames.back())));
    }

    const Plan& plan_;
    FrameNames names_;
    int next_;
    os::Staging staging_;
};

}  // namespace

std::unique_ptr<FrameWriter> write_frames(const Plan& plan, const std::filesystem::path& pattern) {
    return std::make_unique<SequenceWriter>(plan, pattern);
}

}  // namespace mote

#include "export/export_preview.h"

#include <fmt/format.h>

#include "export/bake.h"

namespace mote {
namespace {

constexpr std::int64_t longest_side = 512;
constexpr std::int64_t most_pixels = 64 << 20;

class ProofWriter final : public FrameWriter {
public:
    explicit ProofWriter(ExportPreview& preview) : preview_(preview) {}

    void add(Image frame) override {
        if (preview_.plan.transparency != Transparency::premultiplied) {
            for (Rgba& pixel : frame.pixels) {
                for (std::uint8_t* channel : {&pixel.r, &pixel.g, &pixel.b})
                    *channel = static_cast<std::uint8_t>((*channel * pixel.a + 127) / 255);
            }
        }
        preview_.frames.push_back(std::move(frame));
    }
    void finish(Report& /*report*/) override {}

private:
    ExportPreview& preview_;
};

}  // namespace

ExportPreview bake_preview(const ExportRequest& request, const Monitor& monitor) {
    ExportPreview preview;
    preview.plan = plan_export(request, monitor, preview.report);
    Plan reduced = preview.plan;
    Export& settings = reduced.settings;
    if (const std::int64_t longer = std::max(settings.width, settings.height); longer > longest_side) {
        for (std::int64_t* side : {&settings.width, &settings.height})
            *side = std::max<std::int64_t>(1, *side * longest_side / longer);
        preview.report.notes.push_back(fmt::format("This preview is {}×{}.", settings.width, settings.height));
    }
    if (const auto most = static_cast<int>(most_pixels / (settings.width * settings.height));
        reduced.frame_count > most) {
        reduced.frame_count = most;
        preview.report.notes.push_back(fmt::format("This preview has only the first {} frames.", most));
    }
    ProofWriter writer(preview);
    bake(reduced, writer, monitor, preview.report);
    return preview;
}

}  // namespace mote

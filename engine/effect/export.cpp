#include "effect/export.h"

#include "effect/table_building.h"

namespace mote {

namespace q = quantities;

template <>
std::span<const Choice> choices_of<ExportFormat>() {
    static constexpr Choice choices[] = {{"frames", "PNG frames"}, {"sheet", "Sprite sheet"}, {"gif", "GIF"},
                                         {"apng", "APNG"},         {"webp", "WebP"},          {"mp4", "MP4"},
                                         {"webm", "WebM"}};
    return choices;
}

template <>
std::span<const Choice> choices_of<ExportBackground>() {
    static constexpr Choice choices[] = {
        {"auto", "Automatic"}, {"transparent", "Transparent"}, {"effect", "The effect's"}, {"color", "A colour"}};
    return choices;
}

template <>
std::span<const Choice> choices_of<AlphaMode>() {
    static constexpr Choice choices[] = {{"straight", "Straight"}, {"premultiplied", "Premultiplied"}};
    return choices;
}

template <>
std::span<const Choice> choices_of<View>() {
    static constexpr Choice choices[] = {{"auto", "Automatic"},
                                         {"front", "Front"},
                                         {"top", "Top-down"},
                                         {"isometric", "Isometric"},
                                         {"perspective", "Perspective"}};
    return choices;
}

template <>
const Table& table_of<Export>() {
    constexpr Quantity side = q::count.within(1, limits::export_side).sliding(16, 1024);
    constexpr auto is_grid = [](const void* object) {
        return when<&Export::format, ExportFormat::sheet>(object) && when<&Export::strip, false>(object);
    };
    static constexpr Field fields[] = {
        {.key = "format",
         .access = at<&Export::format>,
         .label = "Format",
         .help = "What the editor writes. On the command line the extension decides, and this only says whether a PNG "
                 "is a sheet."},
        {.key = "width",
         .access = at<&Export::width>,
         .label = "Width",
         .help = "Of one frame, in pixels.",
         .quantity = side},
        {.key = "height",
         .access = at<&Export::height>,
         .label = "Height",
         .help = "Of one frame, in pixels.",
         .quantity = side},
        {.key = "quality",
         .access = at<&Export::quality>,
         .label = "Quality",
         .help = "Of WebP, MP4 and WebM. At 100, WebP is lossless.",
         .quantity = q::count.within(1, 100),
         .applies = when<&Export::format, ExportFormat::webp, ExportFormat::mp4, ExportFormat::webm>},
        {.key = "background",
         .access = at<&Export::background>,
         .label = "Background",
         .help = "Automatic is transparent for a sheet or premultiplied alpha, and else the effect's own."},
        {.key = "color",
         .access = at<&Export::color>,
         .label = "Colour",
         .help = "Of the background.",
         .quantity = q::share,
         .role = Role::color,
         .applies = when<&Export::background, ExportBackground::color>},
        {.key = "alpha",
         .access = at<&Export::alpha>,
         .label = "Alpha",
         .help = "Straight alpha works everywhere, and is exact over black. Premultiplied alpha holds light and smoke "
                 "together, over any background.",
         .applies = when<&Export::background, ExportBackground::automatic, ExportBackground::transparent>},
        {.key = "offsets",
         .access = at<&Export::offsets>,
         .label = "Offsets",
         .help = "Writes where distortions shift the picture, in red and green, in place of the picture itself. The "
                 "framing and the frames are the same.",
         .since = 2},
        {.key = "columns",
         .access = at<&Export::columns>,
         .label = "Columns",
         .help = "Cells across the sheet.",
         .quantity = q::count.within(1, limits::sheet_side).sliding(1, 16),
         .heading = "Sheet",
         .null_label = "as square as can be",
         .applies = is_grid},
        {.key = "padding",
         .access = at<&Export::padding>,
         .label = "Padding",
         .help = "Pixels between cells, and around the sheet.",
         .quantity = q::count.within(0, 256).sliding(0, 16),
         .applies = is_grid},
        {.key = "power_of_two",
         .access = at<&Export::power_of_two>,
         .label = "Power of two",
         .help = "Rounds the sides of the sheet up to powers of two.",
         .applies = is_grid},
        {.key = "max_size",
         .access = at<&Export::max_size>,
         .label = "Largest side",
         .help = "Cells shrink until the sheet is within this many pixels each way.",
         .quantity = q::count.within(1, limits::sheet_side).sliding(0, 4096),
         .null_label = "no limit",
         .applies = when<&Export::format, ExportFormat::sheet>},
        {.key = "strip",
         .access = at<&Export::strip>,
         .label = "Strip",
         .help = "One column with no padding, which Mote reads as an animated texture.",
         .applies = when<&Export::format, ExportFormat::sheet>},
        {.key = "godot",
         .access = at<&Export::godot>,
         .label = "Godot scene",
         .help = "Also writes a Godot 4 scene that plays the sheet.",
         .applies = when<&Export::format, ExportFormat::sheet>},
        {.key = "fps",
         .access = at<&Export::fps>,
         .label = "Frame rate",
         .help = "Frames a second.",
         .quantity = {Unit::hertz, {0.001, 1e4}, {1, 60}},
         .heading = "Time"},
        {.key = "at_ms",
         .access = at<&Export::at_ms>,
         .label = "Start",
         .help = "The first frame's time since the reset, or its place in a loop.",
         .quantity = q::duration},
        {.key = "frames",
         .access = at<&Export::frames>,
         .label = "Frames",
         .help = "How many frames are written.",
         .quantity = q::count.within(1, limits::export_frames).sliding(0, 64),
         .null_label = "until it ends, or one loop"},
        {.key = "loop_ms",
         .access = at<&Export::loop_ms>,
         .label = "Loop",
         .help = "Makes the effect repeat exactly, with this period.",
         .quantity = q::duration.within(10, 600000),
         .null_label = "no loop"},
        {.key = "view",
         .access = at<&Export::view>,
         .label = "View",
         .help = "Front, top and isometric are orthographic. Automatic is front for a 2D effect, and else perspective.",
         .heading = "Framing"},
        {.key = "yaw",
         .access = at<&Export::yaw>,
         .label = "Yaw",
         .help = "The turn about the target. At 0 the camera looks along -Z.",
         .quantity = q::angle,
         .null_label = "the view's own"},
        {.key = "pitch",
         .access = at<&Export::pitch>,
         .label = "Pitch",
         .help = "How far the camera looks down.",
         .quantity = q::angle.within(-q::pi / 2, q::pi / 2).sliding(-q::pi / 2, q::pi / 2),
         .null_label = "the view's own"},
        {.key = "target",
         .access = at<&Export::target>,
         .label = "Target",
         .help = "The point at the centre of the frame.",
         .quantity = q::place,
         .null_label = "the middle of the effect"},
        {.key = "view_height",
         .access = at<&Export::view_height>,
         .label = "Shows",
         .help = "The height that is seen at the target.",
         .quantity = q::extent.within(1e-4, q::huge).sliding(0, 10),
         .null_label = "all of the effect"},
        {.key = "field_of_view",
         .access = at<&Export::field_of_view>,
         .label = "Field of view",
         .help = "The angle from the top of a perspective view to the bottom.",
         .quantity = q::angle.within(0.02, 2.8).sliding(0, 2),
         .applies = when<&Export::view, View::perspective>},
        {.key = "supersample",
         .access = at<&Export::supersample>,
         .label = "Supersample",
         .help = "Draws this many times as wide and as high, and averages down.",
         .quantity = q::factor.within(1, 8).sliding(1, 4),
         .heading = "Smoothing"},
        {.key = "motion_blur",
         .access = at<&Export::motion_blur>,
         .label = "Motion blur",
         .help = "How many moments are averaged in each frame. 1 is no blur.",
         .quantity = q::count.within(1, 64).sliding(1, 16)},
        {.key = "shutter",
         .access = at<&Export::shutter>,
         .label = "Shutter",
         .help = "The share of a frame's time that those moments span.",
         .quantity = q::share,
         .applies = when_set<&Export::motion_blur>},
    };
    return make_table<Export>({"export", "Export"},
                              "How the effect is baked to pictures. The flags of `mote render` override these.",
                              fields);
}

}  // namespace mote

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
std::span<const Choice> choices_of<Fit>() {
    static constexpr Choice choices[] = {{"all", "Every particle"}, {"tight", "The visible light"}};
    return choices;
}

template <>
const Table& table_of<Export>() {
    constexpr auto is_pixel_art = [](const void* object) { return static_cast<const Export*>(object)->is_pixel_art(); };
    constexpr auto is_fitted = [](const void* object) { return !static_cast<const Export*>(object)->is_framed(); };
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
         .help = "The width of one frame, in pixels.",
         .quantity = side},
        {.key = "height",
         .access = at<&Export::height>,
         .label = "Height",
         .help = "The height of one frame, in pixels.",
         .quantity = side},
        {.key = "quality",
         .access = at<&Export::quality>,
         .label = "Quality",
         .help =
             "How much detail WebP, MP4 and WebM keep. A higher quality makes a larger file. At 100, WebP is lossless.",
         .quantity = q::count.within(1, 100),
         .applies = when<&Export::format, ExportFormat::webp, ExportFormat::mp4, ExportFormat::webm>},
        {.key = "background",
         .access = at<&Export::background>,
         .label = "Background",
         .help = "Automatic is transparent for a sheet or premultiplied alpha, and else the effect's own."},
        {.key = "color",
         .access = at<&Export::color>,
         .label = "Colour",
         .help = "The colour of the background.",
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
        {.key = "colors",
         .access = at<&Export::colors>,
         .label = "Colours",
         .help = "Makes pixel art: all frames share at most this many colours, and each pixel is solid or clear. With "
                 "a palette file, the most useful of its colours are kept.",
         .quantity = q::count.within(1, 256).sliding(0, 32),
         .heading = "Pixel art",
         .null_label = "no limit",
         .since = 2},
        {.key = "palette",
         .access = at<&Export::palette>,
         .label = "Palette file",
         .help = "Makes pixel art in the colours of a .hex, .gpl or PNG palette.",
         .role = Role::palette_path,
         .since = 2},
        {.key = "dither",
         .access = at<&Export::dither>,
         .label = "Dither",
         .help = "How much of the step between two colours is filled with a pattern of both. The pattern stands still "
                 "from frame to frame.",
         .quantity = q::share,
         .applies = is_pixel_art,
         .since = 2},
        {.key = "cutoff",
         .access = at<&Export::cutoff>,
         .label = "Alpha cutoff",
         .help = "A pixel that is at least this opaque or this bright becomes solid. Lower it to keep more smoke and "
                 "glow.",
         .quantity = q::share.within(0.01, 1),
         .applies = is_pixel_art,
         .since = 2},
        {.key = "outline",
         .access = at<&Export::outline>,
         .label = "Outline",
         .help = "Draws a line of one pixel round every shape. Its colour counts toward the limit, or becomes the "
                 "nearest in the palette file.",
         .quantity = q::share,
         .role = Role::color,
         .null_label = "none",
         .applies = is_pixel_art,
         .since = 2},
        {.key = "enlarge",
         .access = at<&Export::enlarge>,
         .label = "Enlarge",
         .help = "Writes each pixel as a square of this many across. A frame of 32 pixels at 4 is 128 wide.",
         .quantity = q::count.within(1, 64).sliding(1, 8),
         .since = 2},
        {.key = "columns",
         .access = at<&Export::columns>,
         .label = "Columns",
         .help = "How many cells there are across the sheet.",
         .quantity = q::count.within(1, limits::sheet_side).sliding(1, 16),
         .heading = "Sheet",
         .null_label = "as square as can be",
         .applies = is_grid},
        {.key = "padding",
         .access = at<&Export::padding>,
         .label = "Padding",
         .help = "How many pixels are left between the cells, and around the sheet.",
         .quantity = q::count.within(0, 256).sliding(0, 16),
         .applies = is_grid},
        {.key = "inset",
         .access = at<&Export::inset>,
         .label = "Padding inside",
         .help = "Keeps the padding within the cells, so that the sheet is an even grid: 16 cells of 256 pixels make "
                 "1024 by 1024.",
         .applies = is_grid,
         .since = 2},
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
         .help = "Makes the sheet one column with no padding, which Mote reads as an animated texture.",
         .applies = when<&Export::format, ExportFormat::sheet>},
        {.key = "godot",
         .access = at<&Export::godot>,
         .label = "Godot scene",
         .help = "Also writes a Godot 4 scene that plays the sheet.",
         .applies = when<&Export::format, ExportFormat::sheet>},
        {.key = "fps",
         .access = at<&Export::fps>,
         .label = "Frame rate",
         .help = "How many frames are taken in each second. It is not used while the frames span the effect.",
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
        {.key = "span",
         .access = at<&Export::span>,
         .label = "Span the effect",
         .help = "Chooses the frame rate at which that many frames cover the whole effect, or one loop.",
         .applies = when_set<&Export::frames>,
         .since = 2},
        {.key = "trim",
         .access = at<&Export::trim>,
         .label = "Trim the end",
         .help = "Ends a one-shot effect with the last frame in which something shows, and not with its last particle.",
         .applies = [](const void* object) { return !when_set<&Export::loop_ms>(object); },
         .since = 2},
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
        {.key = "fit",
         .access = at<&Export::fit>,
         .label = "Fit",
         .help = "What the frame holds: all is every particle, and tight is nearly all the visible light, with strays "
                 "fading out at the edges.",
         .applies = is_fitted,
         .since = 2},
        {.key = "center",
         .access = at<&Export::center>,
         .label = "Centre the pivot",
         .help = "Puts the effect's origin exactly in the middle of the frame, across or down, wherever the effect "
                 "reaches about as far on both sides of it.",
         .applies = [](const void* object) { return !static_cast<const Export*>(object)->target; },
         .since = 2},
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
         .label = "View height",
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

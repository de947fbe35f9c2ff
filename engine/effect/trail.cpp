#include "effect/trail.h"

#include "effect/table_building.h"

namespace mote {

namespace q = quantities;

template <>
const Table& table_of<Trail>() {
    static constexpr Field fields[] = {
        {.key = "length_ms",
         .access = at<&Trail::length_ms>,
         .label = "Length",
         .help = "How far back in time the ribbon reaches. 0 is off.",
         .quantity = q::duration.within(0, 60000).sliding(0, 2000)},
        {.key = "segments",
         .access = at<&Trail::segments>,
         .label = "Segments",
         .help = "How many earlier places a ribbon passes through, roughly. More follow a winding path better, and "
                 "cost more.",
         .quantity = q::count.within(1, limits::trail_segments).sliding(1, limits::trail_segments),
         .applies = when_set<&Trail::length_ms>},
        {.key = "draw_head",
         .access = at<&Trail::draw_head>,
         .label = "Draw the sprite",
         .help = "Draws the particle itself as well as its ribbon.",
         .applies = when_set<&Trail::length_ms>},
        {.key = "width_start",
         .access = at<&Trail::width_start>,
         .label = "Head width",
         .help = "Multiplies the width at the head.",
         .quantity = q::factor,
         .heading = "Along its length",
         .applies = when_set<&Trail::length_ms>},
        {.key = "width_end",
         .access = at<&Trail::width_end>,
         .label = "Tail width",
         .help = "Multiplies the width at the tail.",
         .quantity = q::factor,
         .applies = when_set<&Trail::length_ms>},
        {.key = "width_curve",
         .access = at<&Trail::width_curve>,
         .label = "Width curve",
         .help = "Multiplies the width from head to tail.",
         .quantity = q::factor.sliding(0, 1),
         .applies = when_set<&Trail::length_ms>},
        {.key = "alpha_start",
         .access = at<&Trail::alpha_start>,
         .label = "Head alpha",
         .help = "Multiplies the alpha at the head.",
         .quantity = q::share,
         .applies = when_set<&Trail::length_ms>},
        {.key = "alpha_end",
         .access = at<&Trail::alpha_end>,
         .label = "Tail alpha",
         .help = "Multiplies the alpha at the tail.",
         .quantity = q::share,
         .applies = when_set<&Trail::length_ms>},
        {.key = "alpha_curve",
         .access = at<&Trail::alpha_curve>,
         .label = "Alpha curve",
         .help = "Multiplies the alpha from head to tail.",
         .quantity = q::share,
         .applies = when_set<&Trail::length_ms>},
        {.key = "color_gradient",
         .access = at<&Trail::color_gradient>,
         .label = "Gradient",
         .help = "Multiplies the colour from head to tail.",
         .quantity = q::channel,
         .applies = when_set<&Trail::length_ms>},
        {.key = "path",
         .access = at<&Trail::path>,
         .label = "Image",
         .help = "Laid along the ribbon with its top at the head. With none, the ribbon is a soft line.",
         .role = Role::image_path,
         .heading = "Texture",
         .applies = when_set<&Trail::length_ms>},
        recipe_field(at<&Trail::recipe>, when_set<&Trail::length_ms>),
        {.key = "tiles",
         .access = at<&Trail::tiles>,
         .label = "Tiles",
         .help = "How many times the image repeats from head to tail.",
         .quantity = q::factor.sliding(0, 8),
         .applies = when_set<&Trail::length_ms>},
    };
    return make_table<Trail>({"trail", "Trail"},
                             "A ribbon behind each particle. Each point of it has the size and colour that the "
                             "particle had there, times these. It is blended as the sprites are.",
                             fields);
}

}  // namespace mote

#include "effect/links.h"

#include "effect/table_building.h"

namespace mote {

namespace q = quantities;

template <>
std::span<const Choice> choices_of<LinkType>() {
    static constexpr Choice choices[] = {{"none", "None"}, {"rope", "Rope"}, {"cloth", "Cloth"}, {"water", "Water"}};
    return choices;
}

template <>
std::span<const Choice> choices_of<Pins>() {
    static constexpr Choice choices[] = {
        {"none", "Nothing"},     {"left", "The left side"},          {"both_sides", "Both sides"},
        {"top", "The top edge"}, {"top_corners", "The top corners"}, {"corners", "All corners"}};
    return choices;
}

template <>
std::span<const Choice> choices_of<LinkDrawing>() {
    static constexpr Choice choices[] = {{"surface", "Lit surface"}, {"lines", "Lines"}, {"sprites", "Sprites"}};
    return choices;
}

template <>
const Table& table_of<Links>() {
    static constexpr Field fields[] = {
        {.key = "type",
         .access = at<&Links::type>,
         .label = "Kind",
         .help = "A rope lies along X and a cloth stands in XY. Water lies in XZ, and ripples where a parent emitter "
                 "names it as a child.",
         .synonyms = "rope, cloth, water, flag, chain"},
        {.key = "columns",
         .access = at<&Links::columns>,
         .label = "Columns",
         .help = "How many particles there are across the width.",
         .quantity = q::count.within(2, limits::linked_side).sliding(2, 96),
         .applies = when_set<&Links::type>},
        {.key = "rows",
         .access = at<&Links::rows>,
         .label = "Rows",
         .help = "How many particles there are along the height.",
         .quantity = q::count.within(2, limits::linked_side).sliding(2, 96),
         .applies = when<&Links::type, LinkType::cloth, LinkType::water>},
        {.key = "width",
         .access = at<&Links::width>,
         .label = "Width",
         .help = "The extent along X.",
         .quantity = q::extent.within(1e-3, 1e4).sliding(0, 8),
         .applies = when_set<&Links::type>},
        {.key = "height",
         .access = at<&Links::height>,
         .label = "Height",
         .help = "The extent along Y or, for water, along Z.",
         .quantity = q::extent.within(1e-3, 1e4).sliding(0, 8),
         .applies = when<&Links::type, LinkType::cloth, LinkType::water>},
        {.key = "pins",
         .access = at<&Links::pins>,
         .label = "Pinned",
         .help = "The particles that are held, and that move with the effect.",
         .applies = when<&Links::type, LinkType::rope, LinkType::cloth>},
        {.key = "slack",
         .access = at<&Links::slack>,
         .label = "Slack",
         .help = "How much longer the links are than the grid that they start on, so that it sags between pins.",
         .quantity = q::share.within(0, 10),
         .applies = when<&Links::type, LinkType::rope, LinkType::cloth>},
        {.key = "elasticity",
         .access = at<&Links::elasticity>,
         .label = "Elasticity",
         .help = "At 0 it hardly stretches, and at 1 it is like rubber.",
         .quantity = q::share,
         .applies = when<&Links::type, LinkType::rope, LinkType::cloth>},
        {.key = "stiffness",
         .access = at<&Links::stiffness>,
         .label = "Stiffness",
         .help = "How much it resists folding.",
         .quantity = q::share,
         .applies = when<&Links::type, LinkType::rope, LinkType::cloth>},
        {.key = "wind",
         .access = at<&Links::wind>,
         .label = "Wind",
         .help = "The velocity of the air. Noise here, or a flow field, makes gusts.",
         .quantity = q::velocity,
         .heading = "Air",
         .applies = when<&Links::type, LinkType::rope, LinkType::cloth>},
        {.key = "drag",
         .access = at<&Links::drag>,
         .label = "Drag",
         .help = "How well it catches the air.",
         .quantity = q::factor.within(0, 100).sliding(0, 5),
         .applies = when<&Links::type, LinkType::rope, LinkType::cloth>},
        {.key = "wave_speed",
         .access = at<&Links::wave_speed>,
         .label = "Wave speed",
         .help = "How fast ripples spread. It is held under 9 grid cells a tick.",
         .quantity = q::speed.sliding(0, 3),
         .heading = "Ripples",
         .applies = when<&Links::type, LinkType::water>},
        {.key = "drops_hz",
         .access = at<&Links::drops_hz>,
         .label = "Drops",
         .help = "How many drops fall in each second, at random places.",
         .quantity = q::count.as(Unit::hertz).within(0, 1000).sliding(0, 20),
         .applies = when<&Links::type, LinkType::water>},
        {.key = "splash",
         .access = at<&Links::splash>,
         .label = "Splash",
         .help = "The downward speed that a drop, or each child of a parent emitter, gives the surface.",
         .quantity = q::velocity.sliding(0, 5),
         .applies = when<&Links::type, LinkType::water>},
        {.key = "draw",
         .access = at<&Links::draw>,
         .label = "Draw as",
         .help = "A surface takes its colour, image and blend from the Texture section, and needs depth write to hide "
                 "its own folds. Lines are as wide as the sprites would be. A rope has no surface, and is then a line.",
         .heading = "Drawing",
         .applies = when_set<&Links::type>},
        {.key = "shine",
         .access = at<&Links::shine>,
         .label = "Shine",
         .help = "How much the surface mirrors the light and the sky.",
         .quantity = q::share,
         .applies = when<&Links::type, LinkType::cloth, LinkType::water>},
    };
    return make_table<Links>(
        {"links", "Links"},
        "Joins particles into a rope, a cloth or a water surface. They then form a lasting grid at the position and "
        "rotation of the emitter, and its shape and its Life section are not used.",
        fields);
}

}  // namespace mote

#include "effect/control.h"

#include "effect/table_building.h"

namespace mote {
namespace {

constexpr Quantity any_number{Unit::none, {-quantities::huge, quantities::huge}, {0, 2}};

template <class Link>
constexpr Field linked_emitter{.key = "emitter",
                               .access = at<&Link::emitter>,
                               .label = "Emitter",
                               .help = "The emitter that has the parameter. With none, it is one of the effect's own."};

template <class Link>
constexpr Field linked_parameter{.key = "parameter",
                                 .access = at<&Link::parameter>,
                                 .label = "Parameter",
                                 .help = "A key path, such as launch.speed, physics.gravity[1] or texture.palette.",
                                 .always_saved = true};

template <class Kind>
constexpr Field control_name{.key = "name",
                             .access = at<&Kind::name>,
                             .label = "Name",
                             .help = "What a game and --set call it. It is unique among the controls.",
                             .always_saved = true};

template <class Kind>
constexpr Field control_links{
    .key = "links", .access = at<&Kind::links>, .label = "Links", .help = "The parameters that it changes."};

}  // namespace

namespace q = quantities;

template <>
std::span<const Choice> choices_of<LinkMode>() {
    static constexpr Choice choices[] = {{"multiply", "Multiply"}, {"add", "Add"}};
    return choices;
}

template <>
const Table& table_of<ColorLink>() {
    static constexpr Field fields[] = {linked_emitter<ColorLink>, linked_parameter<ColorLink>};
    return make_table<ColorLink>({"color_link", "Link"},
                                 "A colour, a gradient or a palette. Its hue, saturation and value shift as those of "
                                 "the control differ from its default.",
                                 fields);
}

template <>
const Table& table_of<SliderLink>() {
    static constexpr Field fields[] = {
        linked_emitter<SliderLink>,
        linked_parameter<SliderLink>,
        {.key = "mode",
         .access = at<&SliderLink::mode>,
         .label = "Mode",
         .help = "Multiplying scales the noise of a parameter too. Adding suits one that is 0 as it is written."},
        {.key = "at_min",
         .access = at<&SliderLink::at_min>,
         .label = "At minimum",
         .help = "What the parameter is multiplied by, or what is added to it, with the slider at its minimum.",
         .quantity = any_number},
        {.key = "at_max",
         .access = at<&SliderLink::at_max>,
         .label = "At maximum",
         .help = "What the parameter is multiplied by, or what is added to it, with the slider at its maximum.",
         .quantity = any_number.sliding(0, 4)},
    };
    return make_table<SliderLink>({"slider_link", "Link"}, "A number, a vector or a curve that a slider changes.",
                                  fields);
}

template <>
const Table& table_of<SliderControl>() {
    static constexpr Field fields[] = {
        control_name<SliderControl>,
        {.key = "min",
         .access = at<&SliderControl::min>,
         .label = "Minimum",
         .help = "The left end of the slider.",
         .quantity = any_number},
        {.key = "max",
         .access = at<&SliderControl::max>,
         .label = "Maximum",
         .help = "The right end of the slider.",
         .quantity = any_number},
        {.key = "default",
         .access = at<&SliderControl::default_value>,
         .label = "Default",
         .help = "The value at which its parameters are as they are written.",
         .quantity = any_number},
        {.key = "value",
         .access = at<&SliderControl::value>,
         .label = "Value",
         .help = "Where the slider stands.",
         .quantity = any_number,
         .null_label = "The default"},
        control_links<SliderControl>,
    };
    return make_table<SliderControl>({"slider", "Slider"}, "A named number that changes any parameters together.",
                                     fields);
}

template <>
const Table& table_of<ColorControl>() {
    static constexpr Field fields[] = {
        control_name<ColorControl>,
        {.key = "default",
         .access = at<&ColorControl::default_value>,
         .label = "Default",
         .help = "The colour at which its parameters are as they are written.",
         .quantity = q::channel,
         .role = Role::color},
        {.key = "value",
         .access = at<&ColorControl::value>,
         .label = "Value",
         .help = "The colour that is chosen.",
         .quantity = q::channel,
         .role = Role::color,
         .null_label = "The default"},
        control_links<ColorControl>,
    };
    return make_table<ColorControl>({"color", "Colour"}, "A named colour that recolours any parameters together.",
                                    fields);
}

template <>
const Table& table_of<Marker>() {
    static constexpr Field fields[] = {
        {.key = "name",
         .access = at<&Marker::name>,
         .label = "Name",
         .help = "What a game knows it by. Several markers may share one.",
         .always_saved = true},
        {.key = "at_ms",
         .access = at<&Marker::time_ms>,
         .label = "Time",
         .help = "Its place on the timeline, counted from the end of the prewarm.",
         .quantity = q::duration},
        {.key = "every_ms",
         .access = at<&Marker::every_ms>,
         .label = "Repeat every",
         .help = "It comes again after this long, for as long as the effect is emitting.",
         .quantity = q::duration.within(10, 1e9),
         .null_label = "Once"},
    };
    return make_table<Marker>({"marker", "Marker"},
                              "A named moment, which reaches a game as an event: for a sound, damage or a shake.",
                              fields);
}

}  // namespace mote

#include "effect/effect.h"

#include "effect/adjustment_fields.h"

namespace mote {

namespace q = quantities;

template <>
const Table& table_of<LightSettings>() {
    static constexpr Field fields[] = {
        {.key = "direction",
         .access = at<&LightSettings::direction>,
         .label = "Direction",
         .help = "The direction that the light comes from.",
         .quantity = q::direction,
         .role = Role::direction,
         .synonyms = "sun"},
        {.key = "color",
         .access = at<&LightSettings::color>,
         .label = "Colour",
         .help = "The colour and strength of the light.",
         .quantity = q::channel,
         .role = Role::color,
         .synonyms = "sun"},
        {.key = "ambient",
         .access = at<&LightSettings::ambient>,
         .label = "Ambient",
         .help = "Light from every side, which keeps the shadows from going black.",
         .quantity = q::channel,
         .role = Role::color,
         .synonyms = "fill light"},
    };
    return make_table<LightSettings>(
        {"light", "Light"}, "Shines on the emitters whose material has a light stage. A game may give its own.",
        fields);
}

template <>
const Table& table_of<PostProcessing>() {
    static constexpr Field fields[] = {
        {.key = "bloom",
         .access = at<&PostProcessing::bloom>,
         .label = "Bloom",
         .help = "Makes the bright parts glow. 0 is off.",
         .quantity = q::factor.within(0, 100),
         .synonyms = "glow, post processing"},
        {.key = "bloom_threshold",
         .access = at<&PostProcessing::bloom_threshold>,
         .label = "Bloom threshold",
         .help = "Only parts brighter than this glow. Lower it to make more of the effect glow.",
         .quantity = q::channel.sliding(0, 2),
         .applies = when_set<&PostProcessing::bloom>,
         .synonyms = "glow"},
        {.key = "bloom_radius",
         .access = at<&PostProcessing::bloom_radius>,
         .label = "Bloom radius",
         .help = "How far the glow spreads: 0 is a tight glow, and 1 a wide haze. It is relative to the height of the "
                 "image.",
         .quantity = q::share,
         .applies = when_set<&PostProcessing::bloom>,
         .is_advanced = true,
         .synonyms = "glow size"},
        {.key = "history",
         .access = at<&PostProcessing::afterimage>,
         .label = "Afterimage",
         .help =
             "Leaves a fading copy of earlier frames on screen. 0 is off, 0.9 leaves short trails, and 1 never fades.",
         .quantity = q::share,
         .is_advanced = true,
         .synonyms = "history, feedback, ghosting, light painting"},
        {.key = "tone_mapping",
         .access = at<&PostProcessing::tone_mapping>,
         .label = "Tone mapping",
         .help = "Turns very bright colours white, as a camera does, instead of a flat yellow or cyan. 0 is off.",
         .quantity = q::factor.within(0, 10),
         .since = 2,
         .is_advanced = true,
         .synonyms = "HDR, exposure, tonemap"},
        {.key = "light",
         .access = at<&PostProcessing::light>,
         .label = "Light",
         .help = "",
         .since = 2,
         .is_advanced = true},
    };
    return make_table<PostProcessing>({"picture", "Picture"},
                                      "The light, and what is done to the whole image after the particles are drawn.",
                                      fields);
}

template <>
const Table& table_of<Effect>() {
    using Adjusting = AdjustmentFields<&Effect::adjustments>;
    static constexpr Field fields[] = {
        {.key = "name", .access = at<&Effect::name>, .label = "Name", .help = "A title for the effect."},
        {.key = "seed",
         .access = at<&Effect::seed>,
         .label = "Seed",
         .help = "Picks all random numbers. The same seed always plays the same way.",
         .quantity = q::count.within(0, UINT32_MAX),
         .synonyms = "random seed, re-roll"},
        {.key = "pre_tick",
         .access = at<&Effect::pre_tick>,
         .label = "Prewarm",
         .help = "Plays the effect ahead by this many ticks, so that it is already going when first seen. 60 ticks are "
                 "one second.",
         .quantity = q::count.as(Unit::ticks).within(0, 1e6).sliding(0, 600),
         .synonyms = "pre-tick, preprocess, warm up, warmup"},
        {.key = "background",
         .access = at<&Effect::background>,
         .label = "Background",
         .help = "The colour behind the effect, in the editor and in renders.",
         .quantity = q::share,
         .role = Role::color,
         .synonyms = "backdrop, clear colour"},
        {.key = "lock_xy",
         .access = at<&Effect::lock_xy>,
         .label = "Lock to 2D",
         .help = "Keeps shapes, launch and forces flat in the XY plane, for a 2D game. Round shapes become circles.",
         .synonyms = "flat, disable z"},
        Adjusting::scale("Makes the whole effect larger or smaller, about its origin."),
        Adjusting::speed(
            "Plays the whole effect faster or slower. At 2, it shows after one second what it would after two."),
        Adjusting::hue,
        Adjusting::saturation,
        Adjusting::brightness,
        {.key = "controls",
         .access = at<&Effect::controls>,
         .label = "Controls",
         .help = "Named sliders and colours, which a game or the command line can set.",
         .since = 2,
         .synonyms = "exposed parameters dynamic inputs"},
        {.key = "markers",
         .access = at<&Effect::markers>,
         .label = "Markers",
         .help = "Named moments, which reach a game as events.",
         .since = 2,
         .synonyms = "events notify cue"},
        {.key = "picture", .access = at<&Effect::post_processing>, .label = "Picture", .help = ""},
        {.key = "path", .access = at<&Effect::path>, .label = "Preview path", .help = "", .is_advanced = true},
        {.key = "export", .access = at<&Effect::bake>, .label = "Export", .help = ""},
        {.key = "emitters",
         .access = at<&Effect::emitters>,
         .label = "Emitters",
         .help = "They are drawn in this order.",
         .always_saved = true},
    };
    return make_table<Effect>({"effect", "System"}, "The effect as a whole.", fields);
}

}  // namespace mote

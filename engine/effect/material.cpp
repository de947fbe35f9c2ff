#include "effect/material.h"

#include "effect/table_building.h"

namespace mote {
namespace {

// A mapping's keys lie among its owner's, with no section of their own.
template <class Owner, auto Pointer>
constexpr Access in_mapping{
    .value = [](void* object) { return at<Pointer>.value(&static_cast<Owner*>(object)->mapping); },
    .equal =
        [](const void* first, const void* second) {
            return static_cast<const Owner*>(first)->mapping.*Pointer ==
                   static_cast<const Owner*>(second)->mapping.*Pointer;
        },
    .copy =
        [](void* to, const void* from) {
            static_cast<Owner*>(to)->mapping.*Pointer = static_cast<const Owner*>(from)->mapping.*Pointer;
        },
    .engage = nullptr};

template <class Owner>
constexpr std::array<Field, 6> mapping_fields() {
    constexpr Quantity widths{Unit::none, {-1e4, 1e4}, {-1, 1}};
    return {{
        {.key = "tiling",
         .access = in_mapping<Owner, &Mapping::tiling>,
         .label = "Tiling",
         .help = "How many times the image repeats across and down.",
         .quantity = widths.as(Unit::factor).sliding(0, 8),
         .synonyms = "UV scale, repeat"},
        {.key = "offset",
         .access = in_mapping<Owner, &Mapping::offset>,
         .label = "Offset",
         .help = "Moves the image right and down, in its own widths and heights.",
         .quantity = widths,
         .is_advanced = true,
         .synonyms = "UV offset"},
        {.key = "scroll",
         .access = in_mapping<Owner, &Mapping::scroll>,
         .label = "Scroll",
         .help = "Slides the image right and down, in its own widths and heights each second. It wraps round.",
         .quantity = widths.as(Unit::per_second).sliding(-2, 2),
         .synonyms = "UV scroll, panner, pan"},
        {.key = "random_offset",
         .access = in_mapping<Owner, &Mapping::random_offset>,
         .label = "Random offset",
         .help = "Moves the image by up to this much more, differently for each particle.",
         .quantity = quantities::share,
         .is_advanced = true},
        {.key = "polar",
         .access = in_mapping<Owner, &Mapping::polar>,
         .label = "Polar",
         .help = "Wraps the image round the centre: its width goes clockwise from the top, and its height outward. The "
                 "tiling across is rounded, so that there is no seam.",
         .is_advanced = true,
         .synonyms = "radial UV"},
        {.key = "clamp",
         .access = in_mapping<Owner, &Mapping::clamp>,
         .label = "Clamp",
         .help = "Continues the edges of the image where it would repeat, so that a scroll passes it by only once.",
         .is_advanced = true,
         .synonyms = "wrap mode, no repeat"},
    }};
}

template <class Stage>
constexpr Field stage_switch_field{.key = "enabled",
                                   .access = at<&Stage::enabled>,
                                   .label = "On",
                                   .help = "A stage that is off keeps its settings, and costs nothing."};

template <class Stage>
constexpr std::array<Field, 3> image_fields(std::string_view help) {
    return {{stage_switch_field<Stage>,
             {.key = "path", .access = at<&Stage::path>, .label = "Image", .help = help, .role = Role::image_path},
             recipe_field(at<&Stage::recipe>)}};
}

template <auto Pointer>
constexpr Field stage_field(std::string_view key, std::string_view label, std::string_view synonyms,
                            std::string_view heading = {}) {
    return {.key = key,
            .access = at<Pointer>,
            .label = label,
            .help = "",
            .heading = heading,
            .null_label = "Off",
            .synonyms = synonyms};
}

template <std::size_t... Sizes>
constexpr auto joined(const std::array<Field, Sizes>&... parts) {
    std::array<Field, (Sizes + ...)> fields{};
    auto next = fields.begin();
    ((next = std::ranges::copy(parts, next).out), ...);
    return fields;
}

}  // namespace

namespace q = quantities;

template <>
std::span<const Choice> choices_of<LayerBlend>() {
    static constexpr Choice choices[] = {{"multiply", "Multiply"}, {"add", "Add"}, {"over", "Over"}};
    return choices;
}

template <>
const Table& table_of<Warp>() {
    static constexpr Field own[] = {
        {.key = "strength",
         .access = at<&Warp::strength>,
         .label = "Strength",
         .help = "The largest shift, as a share of the particle.",
         .quantity = q::share.sliding(0, 0.5)},
    };
    static constexpr auto fields =
        joined(image_fields<Warp>("Red is to the right, green is up, and 128 is no change. A grey image or a recipe is "
                                  "read as heights, and gives their slopes."),
               std::to_array(own), mapping_fields<Warp>());
    return make_table<Warp>({"warp", "Warp"}, "Bends the texture, the second layer and the dissolve by another image.",
                            fields);
}

template <>
const Table& table_of<SecondLayer>() {
    static constexpr Field own[] = {
        {.key = "blend",
         .access = at<&SecondLayer::blend>,
         .label = "Blend",
         .help = "Multiply darkens the texture and cuts its alpha. Add lightens it. Over covers it."},
        {.key = "color",
         .access = at<&SecondLayer::color>,
         .label = "Colour",
         .help = "Tints the layer.",
         .quantity = q::channel,
         .role = Role::color},
        {.key = "strength",
         .access = at<&SecondLayer::strength>,
         .label = "Strength",
         .help = "How much of the layer shows.",
         .quantity = q::share},
    };
    static constexpr auto fields =
        joined(image_fields<SecondLayer>(
                   "The image that is blended with the texture. With no image and no recipe, it is cellular noise."),
               std::to_array(own), mapping_fields<SecondLayer>());
    return make_table<SecondLayer>({"layer", "Second layer"},
                                   "Another image on top of the texture, within its outline.", fields);
}

template <>
const Table& table_of<Mask>() {
    static constexpr Field own[] = {
        {.key = "strength",
         .access = at<&Mask::strength>,
         .label = "Strength",
         .help = "How much the darkest parts are hidden.",
         .quantity = q::share},
    };
    static constexpr auto fields =
        joined(image_fields<Mask>(
                   "Its brightness times its alpha is what shows. With no image and no recipe, it is Perlin noise."),
               std::to_array(own), mapping_fields<Mask>());
    return make_table<Mask>({"mask", "Mask"}, "Hides the particle where an image is dark or clear.", fields);
}

template <>
const Table& table_of<GradientMap>() {
    static constexpr Field own[] = {
        {.key = "gradient",
         .access = at<&GradientMap::gradient>,
         .label = "Gradient",
         .help = "The colour for each brightness, from black to white.",
         .quantity = q::channel.within(0, GradientMap::brightest),
         .synonyms = "colour ramp, LUT"},
        {.key = "steps",
         .access = at<&GradientMap::steps>,
         .label = "Toon steps",
         .help = "How many flat bands of colour there are. With fewer than 2 it is smooth.",
         .quantity = q::count.within(0, 64).sliding(0, 8),
         .synonyms = "posterize, cel shading"},
        {.key = "with_alpha",
         .access = at<&GradientMap::with_alpha>,
         .label = "With alpha",
         .help = "Counts the faint parts of the texture as dark. A white texture needs this."},
        {.key = "level_start",
         .access = at<&GradientMap::level_start>,
         .label = "Start level",
         .help = "Multiplies the brightness at birth.",
         .quantity = q::factor,
         .is_advanced = true},
        {.key = "level_end",
         .access = at<&GradientMap::level_end>,
         .label = "End level",
         .help = "Multiplies the brightness at death. Lower it, and a flame cools as it ages.",
         .quantity = q::factor,
         .is_advanced = true},
    };
    static constexpr auto fields = joined(std::array{stage_switch_field<GradientMap>}, std::to_array(own));
    return make_table<GradientMap>(
        {"gradient_map", "Gradient map"},
        "Colours the texture by its brightness, so that one grey image can be fire, frost or poison.", fields);
}

template <>
const Table& table_of<Lighting>() {
    static constexpr Field own[] = {
        {.key = "bump",
         .access = at<&Lighting::bump>,
         .label = "Bump",
         .help = "How strongly the normal map tilts the surface.",
         .quantity = q::factor.within(0, 100),
         .synonyms = "normal map"},
        {.key = "roundness",
         .access = at<&Lighting::roundness>,
         .label = "Roundness",
         .help = "Shades a sprite as a ball and a ribbon as a tube at 1, and both as flat at 0.",
         .quantity = q::share},
        {.key = "wrap",
         .access = at<&Lighting::wrap>,
         .label = "Wrap",
         .help = "Lets light reach round to the far side, as it does through smoke.",
         .quantity = q::share},
    };
    static constexpr auto fields =
        joined(image_fields<Lighting>("A normal map with green up, in the same frames as the texture. A grey image or "
                                      "a recipe is read as heights. With neither, the texture's own brightness is."),
               std::to_array(own));
    return make_table<Lighting>({"light", "Light"}, "Shades the particle by the light of the picture, or by a game's.",
                                fields);
}

template <>
const Table& table_of<Rim>() {
    static constexpr Field own[] = {
        {.key = "color",
         .access = at<&Rim::color>,
         .label = "Colour",
         .help = "The light that is added at the outline.",
         .quantity = q::channel,
         .role = Role::color},
        {.key = "power",
         .access = at<&Rim::power>,
         .label = "Thinness",
         .help = "A higher number makes a thinner rim.",
         .quantity = q::factor.as(Unit::none).within(0.01, 100).sliding(0.5, 8),
         .synonyms = "fresnel power, falloff"},
        {.key = "center_alpha",
         .access = at<&Rim::center_alpha>,
         .label = "Centre opacity",
         .help = "Multiplies the opacity where the surface faces the camera. Lower it for a bubble.",
         .quantity = q::share},
        {.key = "edge_alpha",
         .access = at<&Rim::edge_alpha>,
         .label = "Edge opacity",
         .help = "Multiplies the opacity at the outline. Lower it to hide the hard sides of a cylinder.",
         .quantity = q::share},
    };
    static constexpr auto fields = joined(std::array{stage_switch_field<Rim>}, std::to_array(own));
    return make_table<Rim>(
        {"rim", "Rim"},
        "Lights or fades the parts that turn away from the camera. A sprite counts as a ball, and a ribbon as a tube.",
        fields);
}

template <>
const Table& table_of<Dissolve>() {
    static constexpr Field own[] = {
        {.key = "start",
         .access = at<&Dissolve::start>,
         .label = "Start",
         .help = "How much is gone at birth: at 0 it is whole, and at 1 nothing is left.",
         .quantity = q::share},
        {.key = "end",
         .access = at<&Dissolve::end>,
         .label = "End",
         .help = "How much is gone at death.",
         .quantity = q::share},
        {.key = "easing",
         .access = at<&Dissolve::easing>,
         .label = "Easing",
         .help = "How the dissolve goes from its start to its end over life. With no keys it goes steadily.",
         .quantity = q::share},
        {.key = "softness",
         .access = at<&Dissolve::softness>,
         .label = "Softness",
         .help = "How soft the eaten edge is. 0 is a hard edge.",
         .quantity = q::share},
        {.key = "edge_width",
         .access = at<&Dissolve::edge_width>,
         .label = "Edge width",
         .help = "How wide a glowing line runs along the eaten edge. 0 is off.",
         .quantity = q::share.sliding(0, 0.5),
         .synonyms = "burn"},
        {.key = "edge_color",
         .access = at<&Dissolve::edge_color>,
         .label = "Edge colour",
         .help = "The colour of that glow.",
         .quantity = q::channel,
         .role = Role::color,
         .applies = when_set<&Dissolve::edge_width>},
    };
    static constexpr auto fields =
        joined(image_fields<Dissolve>("Its darkest texels go first. With no image and no recipe, it is Perlin noise."),
               std::to_array(own), mapping_fields<Dissolve>());
    return make_table<Dissolve>({"dissolve", "Dissolve"}, "Eats the particle away over its life.", fields);
}

template <>
const Table& table_of<Distortion>() {
    static constexpr Field own[] = {
        {.key = "strength",
         .access = at<&Distortion::strength>,
         .label = "Strength",
         .help = "The largest shift, at the distance of the particle.",
         .quantity = q::extent.sliding(0, 0.5)},
    };
    static constexpr auto fields =
        joined(image_fields<Distortion>("Red is to the right, green is up, and 128 is no change. A grey image or a "
                                        "recipe is read as heights, and gives their slopes."),
               std::to_array(own), mapping_fields<Distortion>());
    return make_table<Distortion>(
        {"distortion", "Distortion"},
        "Bends what is behind the particle, in place of colouring it. The particle's alpha says how much.", fields);
}

template <>
const Table& table_of<MaterialSettings>() {
    static constexpr Field own[] = {
        {.key = "region_corner",
         .access = at<&MaterialSettings::region_corner>,
         .label = "Region corner",
         .help = "The top left of the part of the texture that is used, as shares of its width and height.",
         .quantity = q::share,
         .is_advanced = true,
         .synonyms = "UV rectangle, atlas, crop"},
        {.key = "region_size",
         .access = at<&MaterialSettings::region_size>,
         .label = "Region size",
         .help = "The size of that part. Tiling and scrolling stay within it.",
         .quantity = q::share,
         .is_advanced = true,
         .synonyms = "UV rectangle, atlas, crop"},
        stage_field<&MaterialSettings::warp>("warp", "Warp", "UV distortion, flow map", "Stages"),
        stage_field<&MaterialSettings::layer>("layer", "Second layer", "blend texture, detail texture"),
        stage_field<&MaterialSettings::mask>("mask", "Mask", "alpha texture"),
        stage_field<&MaterialSettings::gradient_map>("gradient_map", "Gradient map", "colour ramp, toon, recolour"),
        stage_field<&MaterialSettings::light>("light", "Light", "lit, shading, normal map"),
        stage_field<&MaterialSettings::rim>("rim", "Rim", "fresnel, falloff"),
        stage_field<&MaterialSettings::dissolve>("dissolve", "Dissolve", "erosion, alpha cutoff, burn away"),
        stage_field<&MaterialSettings::distortion>("distortion", "Distortion", "heat haze, refraction"),
    };
    static constexpr auto fields = joined(mapping_fields<MaterialSettings>(), std::to_array(own));
    return make_table<MaterialSettings>(
        {"material", "Material"},
        "How the texture lies on each particle and its trail, and the stages that it then goes through.", fields);
}

bool needs_ages(const MaterialSettings& material) {
    const auto moves = [](const Mapping& mapping) { return mapping.moves(0) || mapping.moves(1); };
    const std::optional<GradientMap>& map = material.gradient_map;
    bool is_needed = moves(material.mapping) || is_on(material.dissolve) ||
                     (is_on(map) && !(map->level_start.is(1) && map->level_end.is(1)));
    for_each_mapped_stage(material, [&](MaterialImage, std::string_view, const auto& stage) {
        is_needed = is_needed || moves(stage.mapping);
    });
    return is_needed;
}

std::vector<std::string_view> stages_needing_shader(const MaterialSettings& material) {
    std::vector<std::string_view> labels;
    if (material.mapping.polar) labels.emplace_back("Polar coordinates");
    if (material.has_region() && (material.mapping.wraps(0) || material.mapping.wraps(1)))
        labels.emplace_back("Repeating within a region");
    const auto add = [&]<class Stage>(const std::optional<Stage>& stage) {
        if (is_on(stage)) labels.push_back(table_of<Stage>().name.label);
    };
    std::apply([&](const auto&... stages) { (add(stages), ...); },
               std::tie(material.warp, material.layer, material.mask, material.gradient_map, material.light,
                        material.rim, material.dissolve, material.distortion));
    return labels;
}

}  // namespace mote

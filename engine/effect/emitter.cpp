#include "effect/emitter.h"

#include "effect/adjustment_fields.h"

namespace mote {

namespace q = quantities;

namespace {

template <Primitive Kind>
bool is_drawn_as(const void* emitter) {
    return static_cast<const Emitter*>(emitter)->geometry.primitive == Kind;
}

BodyKind body_kind(Primitive primitive) {
    switch (primitive) {
        case Primitive::sprite: break;
        case Primitive::none: return BodyKind::none;
        case Primitive::ring: return BodyKind::ring;
        case Primitive::mesh: return BodyKind::mesh;
        case Primitive::strip: return BodyKind::strip;
        case Primitive::beam: return BodyKind::beam;
    }
    return BodyKind::sprites;
}

}  // namespace

template <>
const Table& table_of<Emitter>() {
    using Adjusting = AdjustmentFields<&Emitter::adjustments>;
    static constexpr Field fields[] = {
        {.key = "name",
         .access = at<&Emitter::name>,
         .label = "Name",
         .help = "The name of the emitter, which no other emitter of the effect may have."},
        {.key = "key",
         .access = at<&Emitter::key>,
         .label = "Key",
         .help = "Picks the random numbers of this emitter. Renaming in the editor writes it out, so that they stay "
                 "the same.",
         .quantity = q::count.within(0, UINT32_MAX),
         .null_label = "A hash of the name"},
        Adjusting::scale("Multiplies every length and speed of this emitter. Its place, its colliders and the centres "
                         "of its forces stay."),
        Adjusting::speed("Makes this emitter live, move and emit faster or slower. Its delay stays."),
        Adjusting::hue,
        Adjusting::saturation,
        Adjusting::brightness,
        {.key = "shape", .access = at<&Emitter::shape>, .label = "Emitter", .help = ""},
        {.key = "life", .access = at<&Emitter::life>, .label = "Life", .help = ""},
        {.key = "launch", .access = at<&Emitter::launch>, .label = "Launch", .help = ""},
        {.key = "geometry", .access = at<&Emitter::geometry>, .label = "Geometry", .help = ""},
        {.key = "ring",
         .access = at<&Emitter::ring>,
         .label = "Ring",
         .help = "",
         .applies = is_drawn_as<Primitive::ring>,
         .since = 2},
        {.key = "mesh",
         .access = at<&Emitter::mesh>,
         .label = "Mesh",
         .help = "",
         .applies = is_drawn_as<Primitive::mesh>,
         .since = 2},
        {.key = "strip",
         .access = at<&Emitter::strip>,
         .label = "Strip",
         .help = "",
         .applies = is_drawn_as<Primitive::strip>,
         .since = 2},
        {.key = "beam",
         .access = at<&Emitter::beam>,
         .label = "Beam",
         .help = "",
         .applies = is_drawn_as<Primitive::beam>,
         .since = 2},
        {.key = "physics", .access = at<&Emitter::physics>, .label = "Physics", .help = ""},
        {.key = "texture", .access = at<&Emitter::texture>, .label = "Texture", .help = ""},
        {.key = "material", .access = at<&Emitter::material>, .label = "Material", .help = "", .since = 2},
        {.key = "trail", .access = at<&Emitter::trail>, .label = "Trail", .help = ""},
        {.key = "children",
         .access = at<&Emitter::children>,
         .label = "Children",
         .help = "Other emitters that the particles of this one set off, such as sparks where a drop lands.",
         .synonyms = "sub emitters, subemitter, child node, events"},
        {.key = "colliders",
         .access = at<&Emitter::colliders>,
         .label = "Colliders",
         .help = "Surfaces that the particles bounce off or die on.",
         .synonyms = "collision, floor, ground, bounce, kill plane"},
        {.key = "forces",
         .access = at<&Emitter::forces>,
         .label = "Forces",
         .help = "Pushes on the particles besides gravity, such as turbulence or a vortex. They add up, in this order.",
         .synonyms = "force field, turbulence, noise, attractor, vortex"},
        {.key = "links", .access = at<&Emitter::links>, .label = "Links", .help = ""},
    };
    return make_table<Emitter>({"emitter", "Emitter"}, "One pool of particles, and the rules that they follow.",
                               fields);
}

DrawnParts drawn_parts(const Emitter& emitter) {
    if (const Links& links = emitter.links; links.is_on() && links.draw != LinkDrawing::sprites) {
        const bool has_area = links.draw == LinkDrawing::surface && links.type != LinkType::rope;
        return {.body = has_area ? BodyKind::surface : BodyKind::lines};
    }
    const bool has_trail = emitter.trail.length_ms > 0;
    return {has_trail, has_trail && !emitter.trail.draw_head ? BodyKind::none : body_kind(emitter.geometry.primitive)};
}

}  // namespace mote

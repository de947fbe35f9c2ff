// Random points in shapes, and random directions.
#if defined(MOTE_SIM_BIRTH_SHAPES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef MOTE_SIM_BIRTH_SHAPES_INL_H
#undef MOTE_SIM_BIRTH_SHAPES_INL_H
#else
#define MOTE_SIM_BIRTH_SHAPES_INL_H
#endif

#include "compile/program.h"
#include "compile/signals-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mote::kernels::HWY_NAMESPACE {

// A direction in the plane of a disc: XZ, or XY under the 2D lock.
HWY_INLINE Vector around(Float turns, bool flat) {
    return flat ? Vector(cosine(turns), sine(turns), 0.0F) : Vector(cosine(turns), 0.0F, sine(turns));
}

// Evenly over a sphere when `height` is even in -1..1, by Archimedes' hat-box theorem.
HWY_INLINE Vector on_sphere(Float height, Float turns) {
    const Float ring = sqrt(max(1.0F - height * height, 0.0F));
    return {cosine(turns) * ring, height, sine(turns) * ring};
}

HWY_INLINE Vector any_direction(Float a, Float b, bool flat) {
    return flat ? around(a, true) : on_sphere(b * 2.0F - 1.0F, a);
}

// The distance from the centre of a unit disc (2 dimensions) or ball (3), from three even draws.
// The largest of n of them has the density r^(n-1) that an even filling needs.
HWY_INLINE Float radial(Fill fill, int dimensions, const Vector& draws) {
    if (fill == Fill::edge) return 1.0F;
    if (fill == Fill::center) return draws.x;
    return dimensions == 2 ? max(draws.x, draws.y) : largest(draws);
}

// Evenly over the directions within `spread` radians of a unit axis.
inline Vector within_cone(const Vector& axis, Float spread, Float a, Float b, bool flat) {
    const Float turns = min(spread * (1 / full_turn), 0.5F);
    if (flat) {
        const Float swing = turns * (a * 2.0F - 1.0F);
        return axis * cosine(swing) + Vector(-axis.y, axis.x, 0.0F) * sine(swing);
    }
    // Working from the half angle keeps a narrow cone precise.
    const Float half = sine(turns * 0.5F);
    const Float drop = 2.0F * half * half * b;
    const Float ring = sqrt(max(drop * (2.0F - drop), 0.0F));
    const Vector helper = select(abs(axis.y) < 0.9F, Vector(0.0F, 1.0F, 0.0F), Vector(1.0F, 0.0F, 0.0F));
    const Vector side = normalized(cross(axis, helper), helper);
    return axis * (1.0F - drop) + side * (cosine(a) * ring) + cross(axis, side) * (sine(a) * ring);
}

// A face is picked by its area. An axis of no extent has no faces, so a square gives its outline and a
// line its two ends.
inline Vector on_box_edge(const Vector& size, const Vector& inside, Float pick, Float side) {
    const Mask has_x = size.x > 0.0F;
    const Mask has_y = size.y > 0.0F;
    const Mask has_z = size.z > 0.0F;
    const Vector span{select(has_x, size.x, 1.0F), select(has_y, size.y, 1.0F), select(has_z, size.z, 1.0F)};
    const Vector area{select(has_x, span.y * span.z, 0.0F), select(has_y, span.x * span.z, 0.0F),
                      select(has_z, span.x * span.y, 0.0F)};
    const Float picked = pick * (area.x + area.y + area.z);
    const Mask on_x = picked < area.x;
    const Mask on_x_or_y = picked < area.x + area.y;
    const Float face = select(side < 0.5F, -0.5F, 0.5F);
    return {select(on_x, face, inside.x), select(on_x_or_y & !on_x, face, inside.y), select(on_x_or_y, inside.z, face)};
}

inline Vector in_box(const Shape& shape, const Reader& read, bool flat) {
    const Vector size = flat ? flattened(read(shape.size)) : read(shape.size);
    Vector unit{read.random(Draw::shape_a) - 0.5F, read.random(Draw::shape_b) - 0.5F,
                read.random(Draw::shape_c) - 0.5F};
    const bool weighs_scale = shape.fill == Fill::edge && shape.is_scaled() && !shape.foreshorten;
    if (shape.fill != Fill::volume)
        unit = on_box_edge(weighs_scale ? size * abs(read(shape.scale)) : size, unit, read.random(Draw::shape_d),
                           read.random(Draw::shape_e));
    if (shape.fill == Fill::center) unit = unit * read.random(Draw::shape_f);
    return unit * size;
}

// How far along a line or round an arc a birth is. `place` counts the births of a divided shape.
inline Float share_of_way(const Shape& shape, const Reader& read, Float place) {
    if (!shape.is_divided()) return read.random(Draw::shape_a);
    const auto count = static_cast<float>(*shape.divisions);
    // A full circle does not repeat its first place, and begins there in either order.
    const Mask is_closed = everywhere(shape.type != ShapeType::line) & (abs(read(shape.arc)) > full_turn - 1e-3F);
    const Float steps = select(is_closed, count, std::max(count - 1, 1.0F));
    if (shape.order == BirthOrder::random) place = min(floor(read.random(Draw::division) * count), count - 1);
    if (shape.order == BirthOrder::backward) place = select(is_closed, count, count - 1) - place;
    return place / steps;
}

inline Vector along_line(const Shape& shape, const Reader& read, Float place) {
    if (shape.is_divided()) return read(shape.end) * share_of_way(shape, read, place);
    Float share = read.random(Draw::shape_a);
    if (shape.fill == Fill::edge) share = round(share);
    if (shape.fill == Fill::center) share = (share + read.random(Draw::shape_b)) * 0.5F;
    return read(shape.end) * share;
}

inline Float ring_radius(const Shape& shape, const Reader& read, const Vector& draws) {
    const Float middle = read(shape.radius);
    const Float half_width = read(shape.width) * 0.5F;
    const Float inner = max(middle - half_width, 0.0F);
    const Float outer = middle + half_width;
    if (shape.fill == Fill::edge) return select(draws.x * (inner + outer) < inner, inner, outer);
    if (shape.fill == Fill::center) return mix(inner, outer, (draws.x + draws.y) * 0.5F);
    return sqrt(mix(inner * inner, outer * outer, draws.x));
}

inline Vector in_cone(const Shape& shape, const Reader& read, const Vector& draws, bool flat) {
    const Float turn = read.random(Draw::shape_a);
    const Vector side = flat ? Vector(select(turn < 0.5F, -1.0F, 1.0F), 0.0F, 0.0F) : around(turn, false);
    const Float draw = read.random(Draw::shape_b);
    const Float out = shape.fill == Fill::edge     ? Float(1.0F)
                      : shape.fill == Fill::center ? draw * draw
                      : flat                       ? draw
                                                   : sqrt(draw);
    const int dimensions = 3 - (flat ? 1 : 0) - (shape.fill == Fill::edge ? 1 : 0);
    const Float up = dimensions == 1 ? draws.x : radial(Fill::volume, dimensions, draws);
    return (side * (out * read(shape.radius)) + Vector(0.0F, read(shape.height), 0.0F)) * up;
}

// Also gives the colour of the pixel.
inline Vector in_image(const EmitterProgram& program, const Reader& read, Vector& color) {
    const EmissionMask* mask = program.images.mask.get();
    if (mask == nullptr || mask->pixels.empty()) return {};
    const Shape& shape = program.settings.shape;
    const Float draw = read.random(Draw::shape_a);
    const Spilled picks(shape.fill == Fill::center ? draw * draw : draw);
    SpilledVector centers;
    SpilledVector colors;
    for (std::size_t lane = 0; lane < lanes; ++lane) {
        const auto pick = static_cast<std::size_t>(picks[lane] * static_cast<double>(mask->pixels.size()));
        const EmissionMask::Pixel& pixel = mask->pixels[pick];
        centers.set(lane, {pixel.center, 0});
        colors.set(lane, pixel.color);
    }
    if (shape.take_color) color = color * colors.loaded();
    const Vector jitter{read.random(Draw::shape_b) - 0.5F, read.random(Draw::shape_c) - 0.5F, 0.0F};
    return (centers.loaded() + jitter * mask->pixel_size) * read(shape.image_width);
}

// About the shape's own origin, before it is turned. An image may multiply `tint`.
inline Vector point_in_shape(const EmitterProgram& program, const Reader& read, Float place, Vector& tint) {
    const Shape& shape = program.settings.shape;
    const bool flat = program.lock_xy;
    if (shape.type == ShapeType::box) return is_zero(shape.size) ? Vector() : in_box(shape, read, flat);
    if (shape.type == ShapeType::image) return in_image(program, read, tint);
    if (shape.type == ShapeType::line) return along_line(shape, read, place);

    const Vector draws{read.random(Draw::shape_c), read.random(Draw::shape_d), read.random(Draw::shape_e)};
    if (shape.type == ShapeType::cone) return in_cone(shape, read, draws, flat);
    const Float turn = share_of_way(shape, read, place);
    if (shape.type == ShapeType::ring || shape.type == ShapeType::disc) {
        const Float radius = shape.type == ShapeType::ring ? ring_radius(shape, read, draws)
                                                           : radial(shape.fill, 2, draws) * read(shape.radius);
        return around(turn * clamp(read(shape.arc) / full_turn, -1.0F, 1.0F), flat) * radius;
    }

    Vector direction = any_direction(turn, read.random(Draw::shape_b), flat);
    if (shape.type == ShapeType::hemisphere) direction.y = abs(direction.y);
    return direction * (radial(shape.fill, flat ? 2 : 3, draws) * read(shape.radius));
}

}  // namespace mote::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

// What a shape's scale does to births, besides moving them.
#if defined(MOTE_SIM_BIRTH_SCALED_SHAPES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef MOTE_SIM_BIRTH_SCALED_SHAPES_INL_H
#undef MOTE_SIM_BIRTH_SCALED_SHAPES_INL_H
#else
#define MOTE_SIM_BIRTH_SCALED_SHAPES_INL_H
#endif

#include "sim/birth/shapes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mote::kernels::HWY_NAMESPACE {

// How much a scale enlarges a curved edge at a point, as a share of the most that it enlarges any part of that edge.
// An area with the unit normal n grows by the length of n times the scale's cofactors.
inline Float edge_enlargement(const Shape& shape, const Reader& read, const Vector& point, bool flat) {
    const Vector scale = abs(read(shape.scale));
    const bool is_circle = shape.type == ShapeType::disc || shape.type == ShapeType::ring;
    const Vector cofactors = flat        ? Vector(scale.y, scale.x, 0.0F)
                             : is_circle ? Vector(scale.z, 0.0F, scale.x)
                                         : Vector(scale.y * scale.z, scale.x * scale.z, scale.x * scale.y);
    Vector normal = normalized(point, {});
    Float most = largest(cofactors);
    if (shape.type == ShapeType::cone) {
        const Float height = read(shape.height);
        const Float radius = read(shape.radius);
        normal = normalized({point.x, 0.0F, point.z}, {}) * height + Vector(0.0F, radius, 0.0F);
        most = length(Vector(max(cofactors.x, cofactors.z) * height, cofactors.y * radius, 0.0F));
    }
    return select(most > 0.0F, length(normal * cofactors) / max(most, 1e-30F), 1.0F);
}

// A scale keeps a filling even, and `in_box` allows for it by itself. The two sides of a flat cone grow alike.
inline bool has_unevenly_scaled_edge(const Shape& shape, bool flat) {
    if (shape.fill != Fill::edge || !shape.is_scaled() || shape.foreshorten || shape.is_divided()) return false;
    return shape.type == ShapeType::disc || shape.type == ShapeType::ring || shape.type == ShapeType::sphere ||
           shape.type == ShapeType::hemisphere || (shape.type == ShapeType::cone && !flat);
}

// Takes a point of the unscaled shape, and draws it again as often as it takes for births to be even once they are
// scaled. This is rejection sampling, and on a whole shape at least half of all draws are kept.
inline Vector even_when_scaled(Vector point, const EmitterProgram& program, Reader read) {
    constexpr int most_draws = 32;
    const Shape& shape = program.settings.shape;
    if (!has_unevenly_scaled_edge(shape, program.lock_xy)) return point;
    Mask rejected = everywhere(true);
    for (int draw = 1; draw < most_draws; ++draw) {
        rejected = rejected & (read.random(Draw::scaled_edge) > edge_enlargement(shape, read, point, program.lock_xy));
        if (!any(rejected)) break;
        read.seed = scramble(read.seed + 1U);
        Vector no_tint;
        point = select(rejected, point_in_shape(program, read, 0.0F, no_tint), point);
    }
    return point;
}

// A normal goes by the inverse of the scale. It has no particular length.
inline Vector scaled_normal(const Vector& normal, const Shape& shape, const Reader& read) {
    if (!shape.is_scaled()) return normal;
    const Vector scale = read(shape.scale);
    const auto inverse = [](Float factor) HWY_ATTR { return sign(factor) / max(abs(factor), 1e-6F); };
    return normal * Vector(inverse(scale.x), inverse(scale.y), inverse(scale.z));
}

// Along the line from the centre to where an unscaled point ends up. A point that the scale takes to the centre keeps
// its own direction.
inline Vector away_from_center(const Vector& point, const EmitterProgram& program, const Reader& read,
                               const Progress& progress) {
    const Shape& shape = program.settings.shape;
    if (shape.foreshorten || !(shape.is_scaled() || program.splines.shape_scale.is_on())) return point;
    const Vector scaled = point * read(shape.scale) * sign(evaluate(program.splines.shape_scale, progress, read.share));
    return select(length(scaled) > 1e-12F, scaled, point);
}

}  // namespace mote::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

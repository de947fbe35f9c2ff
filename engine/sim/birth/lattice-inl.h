// The grid that linked particles start on, and are pinned to.
#if defined(MOTE_SIM_BIRTH_LATTICE_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef MOTE_SIM_BIRTH_LATTICE_INL_H
#undef MOTE_SIM_BIRTH_LATTICE_INL_H
#else
#define MOTE_SIM_BIRTH_LATTICE_INL_H
#endif

#include "sim/state/particles-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mote::kernels::HWY_NAMESPACE {

// Relative to the effect. Row 0 is the top of a cloth, and the far side of water.
class Lattice {
public:
    explicit Lattice(const EmitterState& emitter) {
        const Emitter& settings = emitter.program->settings;
        const Links& links = settings.links;
        // The whole grid takes one reading of the emitter's place.
        const Reader read{emitter.signals, 0.5F, static_cast<std::uint32_t>(emitter.seed)};
        const Rotation turn(read(settings.shape.rotation), emitter.program->lock_xy);
        columns = static_cast<float>(links.columns);
        rows = static_cast<float>(links.row_count());
        spacing = {emitter.signals.now(links.width) / (columns - 1),
                   rows > 1 ? emitter.signals.now(links.height) / (rows - 1) : 0};
        const bool lies_flat = links.type == LinkType::water;
        across = turn(glm::vec3(1, 0, 0));
        down = turn(lies_flat ? glm::vec3(0, 0, 1) : glm::vec3(0, -1, 0));
        normal = cross(down, across);
        const Vector offset = read(settings.shape.offset);
        center = emitter.program->lock_xy ? flattened(offset) : offset;
        if (!emitter.rotation.is_on) return;
        for (Vector* vector : {&center, &across, &down, &normal}) *vector = emitter.rotation.to * *vector;
    }

    [[nodiscard]] HWY_INLINE Float row_of(std::size_t index) const { return floor((numbers(index) + 0.5F) / columns); }
    [[nodiscard]] HWY_INLINE Float column_of(std::size_t index) const {
        return numbers(index) - row_of(index) * columns;
    }

    [[nodiscard]] HWY_INLINE Vector point(Float column, Float row) const {
        return center + across * ((column - (columns - 1) / 2) * spacing.x) +
               down * ((row - (rows - 1) / 2) * spacing.y);
    }
    [[nodiscard]] HWY_INLINE Vector point(std::size_t index) const { return point(column_of(index), row_of(index)); }

    float columns;
    float rows;
    glm::vec2 spacing;
    Vector center;
    Vector across;
    Vector down;
    Vector normal;

private:
    static HWY_INLINE Float numbers(std::size_t index) {
        return to_float(counting_from(static_cast<std::uint32_t>(index)));
    }
};

}  // namespace mote::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

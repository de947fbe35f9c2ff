// Particles from here and there in a column, brought together as lanes.
#if defined(MOTE_SIMD_PICKED_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef MOTE_SIMD_PICKED_INL_H
#undef MOTE_SIMD_PICKED_INL_H
#else
#define MOTE_SIMD_PICKED_INL_H
#endif

#include "simd/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mote::kernels::HWY_NAMESPACE {

class Picked {
public:
    // Takes up to a vector of the `count` rising places. Spare lanes repeat the first, and are never stored.
    HWY_INLINE Picked(const std::uint32_t* places, std::size_t count)
        : places_(places),
          count_(std::min(count, lanes)),
          are_adjacent_(count_ == lanes && places[lanes - 1] - places[0] == lanes - 1),
          indices_(select(lanes_in_use(), load(places), places[0])) {}

    [[nodiscard]] HWY_INLINE Mask lanes_in_use() const { return first_lanes(count_); }

    template <class T>
    [[nodiscard]] HWY_INLINE auto from(const T* column) const {
        using Lanes = decltype(load(column));
        if (are_adjacent_) return load(column + places_[0]);
        return Lanes(hn::GatherIndex(hn::Rebind<T, FloatTag>(), column, indices_.as_signed()));
    }

    template <class T, class Lanes>
    HWY_INLINE void store(T* column, Lanes value) const {
        if (are_adjacent_) return HWY_NAMESPACE::store(column + places_[0], value);
        T values[lanes];
        HWY_NAMESPACE::store(values, value);
        for (std::size_t lane = 0; lane < count_; ++lane) column[places_[lane]] = values[lane];
    }

private:
    const std::uint32_t* places_;
    std::size_t count_;
    bool are_adjacent_;
    Word indices_;
};

// Both ways of naming a vector of particles, so that one formula serves either.
template <class T>
HWY_INLINE auto load(const T* column, std::size_t index) {
    return load(column + index);
}
template <class T>
HWY_INLINE auto load(const T* column, const Picked& picked) {
    return picked.from(column);
}

}  // namespace mote::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

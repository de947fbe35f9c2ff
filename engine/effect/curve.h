#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace mote {

using Color = std::array<double, 3>;
using Palette = std::vector<Color>;

// A key's `at` runs from 0 to 1 and never decreases; two keys at one place make a jump.
template <class Value>
struct Key {
    double at = 0;
    Value value{};
    bool operator==(const Key&) const = default;
};

// No keys means that the curve or gradient is off.
template <class Value, class Interpolation>
struct Keyed {
    std::vector<Key<Value>> keys;
    Interpolation interpolation{};
    bool operator==(const Keyed&) const = default;
};

enum class CurveInterpolation : std::uint8_t { linear, smooth, step };
enum class GradientInterpolation : std::uint8_t { rgb, hue, step };

using Curve = Keyed<double, CurveInterpolation>;
using Gradient = Keyed<Color, GradientInterpolation>;

}  // namespace mote

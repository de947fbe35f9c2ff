// Curves and gradients, compiled to piecewise polynomials.
#pragma once

#include <array>
#include <glm/vec3.hpp>
#include <span>
#include <vector>

#include "effect/curve.h"

namespace mote {

// A piece holds from its start to the next piece's. The first starts at 0.
struct Spline {
    struct Piece {
        float start = 0;
        std::array<float, 5> coefficients{};  // of (t - start), lowest power first
    };
    std::vector<Piece> pieces;
    std::size_t degree = 0;

    [[nodiscard]] bool is_on() const { return !pieces.empty(); }
};

struct ColorSpline {
    std::array<Spline, 3> channels;
    bool is_hsv = false;

    [[nodiscard]] bool is_on() const { return channels[0].is_on(); }
};

Spline compile_curve(const Curve& curve);
ColorSpline compile_gradient(const Gradient& gradient);

// The area under the spline from 0 to t.
Spline integral_of(const Spline& spline);

// What the simulation reads at each of `places`. Editors draw with these.
std::vector<float> sample_curve(const Curve& curve, std::span<const float> places);
std::vector<glm::vec3> sample_gradient(const Gradient& gradient, std::span<const float> places);

}  // namespace mote

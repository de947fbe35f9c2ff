// libGDX's values over time, and the forms that Mote's parameters have.
#pragma once

#include "import/drawn.h"

namespace mote::import {

// For a linear or a stepped curve. It is 1 if there are no keys.
double value_at(const Curve& curve, double time);

// low + (high - low) * scaling(t), or low + high * scaling(t) when relative. Low and high are drawn once.
struct Timeline {
    bool is_active = false;
    Drawn low;
    Drawn high;
    bool is_relative = false;
    bool is_independent = false;  // drawn for each particle, and not for each cycle
    Curve scaling{.keys = {{0, 1}}};

    [[nodiscard]] double low_weight(double scale) const { return is_relative ? 1 : 1 - scale; }
    [[nodiscard]] Drawn at(double scale) const { return low * low_weight(scale) + high * scale; }
    [[nodiscard]] Drawn at_start() const { return at(scaling.keys.front().value); }
    [[nodiscard]] Drawn at_end() const { return at(scaling.keys.back().value); }
    [[nodiscard]] bool has_points() const { return is_active && scaling.keys.size() > 1; }
    [[nodiscard]] bool is_steady() const;
    [[nodiscard]] double scale_at(double time) const { return value_at(scaling, time); }
    // The scaling as an easing, which has no keys if it runs straight from 0 to 1.
    [[nodiscard]] Curve easing() const;
};

// peak * shape(t). The shape has no keys if it is 1 throughout.
struct Product {
    Drawn peak;
    Curve shape = {};
    bool is_exact = true;  // if not, it is still right at the peak, and on average
};
Product as_product(const Timeline& timeline);

// start + change * easing(t), with the two drawn independently.
struct Sum {
    Drawn start;
    Drawn change = {};
    Curve easing = {};
    bool is_exact = true;  // if not, it is still right at the start, and on average
};
Sum as_sum(const Timeline& timeline);

// offset + factor * value, at each key.
Curve mapped(Curve curve, double factor, double offset = 0);

}  // namespace mote::import

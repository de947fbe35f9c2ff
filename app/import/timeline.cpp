#include "import/timeline.h"

#include <cmath>
#include <glm/geometric.hpp>
#include <glm/vec3.hpp>

namespace mote::import {
namespace {

// The value at one scaling: its mean, and what the draws of low and high each add to that.
glm::dvec3 parts_at(const Timeline& timeline, double scale) {
    return {timeline.at(scale).mean, timeline.low.swing() * timeline.low_weight(scale), timeline.high.swing() * scale};
}

}  // namespace

bool Timeline::is_steady() const {
    const glm::dvec3 first = parts_at(*this, scaling.keys.front().value);
    return std::ranges::all_of(scaling.keys,
                               [&](const Key<double>& key) { return parts_at(*this, key.value) == first; });
}

double value_at(const Curve& curve, double time) {
    const std::vector<Key<double>>& keys = curve.keys;
    if (keys.empty()) return 1;
    const auto after = std::ranges::find_if(keys, [&](const Key<double>& key) { return key.at > time; });
    if (after == keys.end()) return keys.back().value;
    if (after == keys.begin()) return after->value;
    const Key<double>& before = *(after - 1);
    if (curve.interpolation == CurveInterpolation::step) return before.value;
    return std::lerp(before.value, after->value, (time - before.at) / (after->at - before.at));
}

Curve Timeline::easing() const { return scaling == Curve{.keys = {{0, 0}, {1, 1}}} ? Curve() : scaling; }

Curve mapped(Curve curve, double factor, double offset) {
    for (Key<double>& key : curve.keys) key.value = offset + factor * key.value;
    return curve;
}

Product as_product(const Timeline& timeline) {
    if (timeline.is_steady()) return {.peak = timeline.at_start()};
    const auto size_at = [&](const Key<double>& key) {
        const Drawn value = timeline.at(key.value);
        // The mean comes first, so that the shape stays within 1.
        return std::pair(std::abs(value.mean), value.swing());
    };
    const double highest = std::ranges::max(timeline.scaling.keys, {}, size_at).value;
    const glm::dvec3 peak = parts_at(timeline, highest);
    Product product{.peak = timeline.at(highest), .shape = timeline.scaling};
    for (Key<double>& key : product.shape.keys) {
        const glm::dvec3 parts = parts_at(timeline, key.value);
        // A value that is 0 on average has only its spread to follow.
        key.value = peak.x != 0 ? parts.x / peak.x : glm::dot(parts, peak) / std::max(glm::dot(peak, peak), 1e-30);
        product.is_exact = product.is_exact && glm::length(parts - peak * key.value) <= 1e-6 * glm::length(peak);
    }
    const bool is_flat = std::ranges::all_of(product.shape.keys, [](const Key<double>& key) { return key.value == 1; });
    if (is_flat) product.shape = {};
    return product;
}

Sum as_sum(const Timeline& timeline) {
    if (timeline.is_steady()) return {.start = timeline.at_start()};
    if (timeline.is_relative) return {timeline.low, timeline.high, timeline.easing()};
    const Drawn difference = timeline.high + timeline.low * -1;
    if (timeline.low.is_fixed()) return {timeline.low, difference, timeline.easing()};
    if (timeline.high.is_fixed()) return {timeline.high, difference, mapped(timeline.scaling, 1, -1)};
    return {timeline.at_start(), difference, mapped(timeline.scaling, 1, -timeline.scaling.keys.front().value), false};
}

}  // namespace mote::import

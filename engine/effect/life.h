#pragma once

#include "effect/field.h"

namespace mote {

enum class Allocation : std::uint8_t { first_fit, prefer_old, prefer_new, replace_oldest };

struct Burst {
    double at_ms = 0;
    Controller count = 100;
    std::optional<std::int64_t> times = 1;
    double every_ms = 500;
    bool operator==(const Burst&) const = default;
};

struct Life {
    std::optional<Controller> lifetime_ms = 2000;
    Controller start_age_ms = 0;
    std::int64_t capacity = 1000;
    Allocation allocation = Allocation::first_fit;
    Controller emit_hz = 60;
    Controller emit_count = 1;
    Controller emit_per_unit = 0;
    Controller minimum = 0;
    double delay_ms = 0;
    std::optional<double> duration_ms;
    std::optional<double> cycle_ms;
    Curve rate_curve = {};
    Curve lifetime_curve = {};
    std::vector<Burst> bursts;
    [[nodiscard]] bool streams() const { return !emit_hz.is(0) || !emit_per_unit.is(0) || !minimum.is(0); }
    bool operator==(const Life&) const = default;
};

template <>
std::span<const Choice> choices_of<Allocation>();
template <>
const Table& table_of<Burst>();
template <>
const Table& table_of<Life>();

}  // namespace mote

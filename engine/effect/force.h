#pragma once

#include <algorithm>

#include "effect/forces/attractor.h"
#include "effect/forces/flock.h"
#include "effect/forces/flow.h"
#include "effect/forces/mutual_gravity.h"
#include "effect/forces/radial.h"
#include "effect/forces/turn.h"
#include "effect/forces/vortex.h"

namespace mote {

using Force = std::variant<Attractor, Vortex, Flow, Turn, Flock, MutualGravity, Radial>;

inline bool is_enabled(const Force& force) {
    return std::visit([](const auto& settings) { return settings.enabled; }, force);
}

inline std::optional<ForceMemory> memory_of(const Force& force) {
    return std::visit(
        []<class Kind>(const Kind&) -> std::optional<ForceMemory> {
            if constexpr (HasMemory<Kind>) return Kind::memory;
            return std::nullopt;
        },
        force);
}

// Null for a force with no clock.
inline const Controller* clock_rate_of(const Force& force) {
    return std::visit(
        []<class Kind>(const Kind& settings) -> const Controller* {
            if constexpr (HasClock<Kind>) return &settings.clock_rate();
            return nullptr;
        },
        force);
}

// Tells a force from the others of its emitter, whatever forces of other kinds come and go.
inline std::size_t identity_of(const std::vector<Force>& forces, std::size_t index) {
    const auto before = std::ranges::count(std::span(forces).first(index), forces[index].index(), &Force::index);
    return static_cast<std::size_t>(before) * std::variant_size_v<Force> + forces[index].index();
}

// The first of its kind that is switched on, or null.
template <class Kind>
const Kind* find_force(const std::vector<Force>& forces) {
    for (const Force& force : forces) {
        if (std::holds_alternative<Kind>(force) && is_enabled(force)) return &std::get<Kind>(force);
    }
    return nullptr;
}

}  // namespace mote

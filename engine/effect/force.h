#pragma once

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

// The first of its kind that is switched on, or null.
template <class Kind>
const Kind* find_force(const std::vector<Force>& forces) {
    for (const Force& force : forces) {
        if (std::holds_alternative<Kind>(force) && is_enabled(force)) return &std::get<Kind>(force);
    }
    return nullptr;
}

}  // namespace mote

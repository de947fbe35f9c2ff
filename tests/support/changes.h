#pragma once

#include <functional>
#include <string>
#include <vector>

#include "effect/effect.h"

namespace mote::test {

// One parameter of an emitter, given another value.
struct Change {
    std::string key_path;
    std::vector<float> values;  // as mote_set_parameter takes them, or none if it cannot
    Effect effect;
};

// Every valid way to change one parameter of the effect's first emitter: another number, noise, a curve, each choice.
std::vector<Change> single_changes(const Effect& effect);

}  // namespace mote::test

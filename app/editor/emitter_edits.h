// Changes to the list of emitters that keep names, keys and children in order.
#pragma once

#include <optional>

#include "effect/effect.h"

namespace mote {

// One emitter that visibly does something.
Effect starting_effect();

// These give the new emitter a name and random numbers of its own, and return its index.
std::size_t insert_emitter(Effect& effect, std::size_t index, Emitter emitter);
std::size_t add_emitter(Effect& effect);
std::size_t duplicate_emitter(Effect& effect, std::size_t index);
std::size_t add_new_child(Effect& effect, std::size_t parent);

// Links to it go with it.
void remove_emitter(Effect& effect, std::size_t index);

// Its random numbers stay the same, and links to it follow.
void rename_emitter(Effect& effect, std::size_t index, const std::string& name);

// Makes it a child of `parent` and of no other or, with none, nobody's child. A new child follows its parent.
void set_parent(Effect& effect, std::size_t child, std::optional<std::size_t> parent);

// Whether the link would make no cycle.
bool can_be_child(Effect effect, std::size_t parent, const std::string& name);

}  // namespace mote

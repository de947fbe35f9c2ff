// How the emitters of an effect are named, and how they relate to each other.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "effect/effect.h"

namespace mote {

// Given the hash of one text as `start`, it gives that of the two together.
std::uint32_t hash_text(std::string_view text, std::uint32_t start = 2166136261U);
std::uint32_t key_of(const Emitter& emitter);

std::optional<std::size_t> find_emitter(const Effect& effect, std::string_view name);

// `wanted` if it is free, else "wanted 2", "wanted 3" and so on.
std::string unused_name(const Effect& effect, std::string_view wanted);

bool is_child(const Effect& effect, std::string_view name);

// What brings an emitter's particles about.
enum class Births : std::uint8_t {
    scheduled,     // its own rates and bursts
    from_parents,  // the events of other emitters
    fixed,         // they are all there from the start, for ever, and its Life section rests
};
Births births_of(const Effect& effect, const Emitter& emitter);

// As the first entry that names it has it. An emitter that is nobody's child has none.
Attachment attachment_of(const Effect& effect, const Emitter& emitter);

// Its own or, if it follows its parents, theirs. The children must form no cycle.
Space outer_space(const Effect& effect, const Emitter& emitter);

struct HierarchyOrder {
    std::vector<std::size_t> parents_first;
    std::vector<std::size_t> cycle;  // the first one found, ending where it began; the order is then unusable
};

// Children that name no emitter are passed over.
HierarchyOrder hierarchy_order(const Effect& effect);

}  // namespace mote

#pragma once

#include "effect/field.h"

namespace mote {

enum class Event : std::uint8_t { birth, death, collision, alive };

struct Child {
    Event on = Event::death;
    std::string emitter;
    Controller count = 1;
    Controller probability = 1;
    Controller inherit_velocity = 0;
    bool inherit_color = false;
    bool operator==(const Child&) const = default;
};

template <>
std::span<const Choice> choices_of<Event>();
template <>
const Table& table_of<Child>();

}  // namespace mote

#pragma once

#include <optional>

#include "effect/field.h"

namespace mote {

enum class Event : std::uint8_t { birth, death, collision, alive };

enum class Inherit : std::uint8_t { automatic, always, birth, never };
enum class ImpactAim : std::uint8_t { none, normal, reflection };

// How a child is tied to its parent particle for all its life. Every entry that names one child must agree on it.
struct Attachment {
    bool position = false;
    bool rotation = false;
    bool scale = false;
    bool dies_with_parent = false;

    bool operator==(const Attachment&) const = default;
    [[nodiscard]] bool follows() const { return position || rotation || scale; }
};

struct Child {
    Event on = Event::death;
    std::string emitter;
    Controller count = 1;
    Controller probability = 1;
    Controller inherit_velocity = 0;
    bool inherit_color = false;
    Controller delay_ms = 0;
    std::optional<Controller> limit = {};
    ImpactAim aim = ImpactAim::none;
    bool follow = false;
    Inherit inherit_position = Inherit::automatic;
    Inherit inherit_rotation = Inherit::automatic;
    Inherit inherit_scale = Inherit::automatic;
    bool die_with_parent = false;
    bool operator==(const Child&) const = default;

    // With `follow` taken into account, so never automatic.
    [[nodiscard]] Inherit position() const {
        return chosen(inherit_position, follow ? Inherit::always : Inherit::birth);
    }
    [[nodiscard]] Inherit rotation() const {
        return chosen(inherit_rotation, follow ? Inherit::always : Inherit::never);
    }
    [[nodiscard]] Inherit scale() const { return chosen(inherit_scale, Inherit::never); }
    [[nodiscard]] Attachment attachment() const {
        return {position() == Inherit::always, rotation() == Inherit::always, scale() == Inherit::always,
                die_with_parent};
    }
    [[nodiscard]] bool is_aimed() const { return on == Event::collision && aim != ImpactAim::none; }

    static Inherit chosen(Inherit given, Inherit usual) { return given == Inherit::automatic ? usual : given; }
};

template <>
std::span<const Choice> choices_of<Event>();
template <>
std::span<const Choice> choices_of<Inherit>();
template <>
std::span<const Choice> choices_of<ImpactAim>();
template <>
const Table& table_of<Child>();

}  // namespace mote

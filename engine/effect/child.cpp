#include "effect/child.h"

#include "effect/table_building.h"

namespace mote {

namespace q = quantities;

template <>
std::span<const Choice> choices_of<Event>() {
    static constexpr Choice choices[] = {
        {"birth", "Birth"}, {"death", "Death"}, {"collision", "Collision"}, {"alive", "While alive"}};
    return choices;
}

template <>
std::span<const Choice> choices_of<Inherit>() {
    static constexpr Choice choices[] = {
        {"automatic", "Automatic"}, {"always", "Always"}, {"birth", "At birth"}, {"never", "Never"}};
    return choices;
}

template <>
std::span<const Choice> choices_of<ImpactAim>() {
    static constexpr Choice choices[] = {
        {"none", "Unchanged"}, {"normal", "Along the normal"}, {"reflection", "Along the bounce"}};
    return choices;
}

template <>
const Table& table_of<Child>() {
    static constexpr Field fields[] = {
        {.key = "on",
         .access = at<&Child::on>,
         .label = "On",
         .help = "What sets it off. Being replaced in a full pool is no death.",
         .always_saved = true},
        {.key = "emitter",
         .access = at<&Child::emitter>,
         .label = "Emitter",
         .help = "The emitter whose particles are born, in its own shape about the parent particle.",
         .role = Role::emitter_name,
         .always_saved = true},
        {.key = "count",
         .access = at<&Child::count>,
         .label = "Count",
         .help =
             "Particles for each event or, while alive, for each second. It is drawn once for each parent particle.",
         .quantity = q::count,
         .rate = EvaluationRate::per_particle},
        {.key = "delay_ms",
         .access = at<&Child::delay_ms>,
         .label = "Delay",
         .help = "How long after the birth of the parent particle it begins, if that still lives.",
         .quantity = q::duration.sliding(0, 1000),
         .rate = EvaluationRate::per_particle,
         .applies = when<&Child::on, Event::birth, Event::alive>,
         .since = 2},
        {.key = "limit",
         .access = at<&Child::limit>,
         .label = "At most",
         .help = "How many particles one parent particle emits in all.",
         .quantity = q::count.sliding(0, 20),
         .rate = EvaluationRate::per_particle,
         .null_label = "No limit",
         .applies = when<&Child::on, Event::alive>,
         .since = 2},
        {.key = "aim",
         .access = at<&Child::aim>,
         .label = "Aim",
         .help = "Turns the shape and the launch of the child, so that their Y axis points this way from the surface "
                 "that was hit.",
         .applies = when<&Child::on, Event::collision>,
         .since = 2},
        {.key = "probability",
         .access = at<&Child::probability>,
         .label = "Probability",
         .help = "The chance that an event emits at all. While alive, the chance that a parent particle does.",
         .quantity = q::share},
        {.key = "inherit_velocity",
         .access = at<&Child::inherit_velocity>,
         .label = "Inherit velocity",
         .help = "The share of the velocity of the parent particle that is added to the launch.",
         .quantity = q::signed_factor},
        {.key = "inherit_color",
         .access = at<&Child::inherit_color>,
         .label = "Inherit colour",
         .help = "Tints the children with the colour of the parent particle at that moment."},
        {.key = "follow",
         .access = at<&Child::follow>,
         .label = "Follow",
         .help = "The children live in the frame of their parent particle, and so move and turn with it. One that "
                 "outlives it stays where it last was.",
         .since = 2},
        {.key = "inherit_position",
         .access = at<&Child::inherit_position>,
         .label = "Position",
         .help = "Automatic is always if they follow, and else at birth. With never, they are born about the effect.",
         .since = 2},
        {.key = "inherit_rotation",
         .access = at<&Child::inherit_rotation>,
         .label = "Rotation",
         .help = "Automatic is always if they follow, and else never.",
         .since = 2},
        {.key = "inherit_scale",
         .access = at<&Child::inherit_scale>,
         .label = "Scale",
         .help = "The width, height and depth of the parent particle multiply the shape, the launch and the size of "
                 "the children. Automatic is never.",
         .since = 2},
        {.key = "die_with_parent",
         .access = at<&Child::die_with_parent>,
         .label = "Die with parent",
         .help = "The children die when their parent particle does.",
         .since = 2},
    };
    return make_table<Child>(
        {"child", "Child"},
        "Makes another emitter emit from the particles of this one. That emitter then emits in no other way.", fields);
}

}  // namespace mote

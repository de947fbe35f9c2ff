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
    };
    return make_table<Child>(
        {"child", "Child"},
        "Makes another emitter emit from the particles of this one. That emitter then emits in no other way.", fields);
}

}  // namespace mote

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
         .label = "When",
         .help = "What sets the child off. A particle that is replaced in a full emitter does not count as dying.",
         .always_saved = true,
         .synonyms = "trigger, event, sub emitter mode"},
        {.key = "emitter",
         .access = at<&Child::emitter>,
         .label = "Emitter",
         .help = "The emitter that spawns. Its shape is placed round the parent particle.",
         .role = Role::emitter_name,
         .always_saved = true},
        {.key = "count",
         .access = at<&Child::count>,
         .label = "Count",
         .help = "How many particles are spawned for each event or, while alive, for each second. A range is picked "
                 "once for each parent "
                 "particle.",
         .quantity = q::count,
         .rate = EvaluationRate::per_particle},
        {.key = "delay_ms",
         .access = at<&Child::delay_ms>,
         .label = "Delay",
         .help = "How long after the parent particle's birth the child starts, if that particle is still alive.",
         .quantity = q::duration.sliding(0, 1000),
         .rate = EvaluationRate::per_particle,
         .applies = when<&Child::on, Event::birth, Event::alive>,
         .since = 2,
         .is_advanced = true},
        {.key = "limit",
         .access = at<&Child::limit>,
         .label = "At most",
         .help = "The most particles that one parent particle spawns in all.",
         .quantity = q::count.sliding(0, 20),
         .rate = EvaluationRate::per_particle,
         .null_label = "No limit",
         .applies = when<&Child::on, Event::alive>,
         .since = 2,
         .is_advanced = true},
        {.key = "aim",
         .access = at<&Child::aim>,
         .label = "Aim",
         .help = "Turns the child's shape and launch, so that their up points this way from the surface that was hit.",
         .applies = when<&Child::on, Event::collision>,
         .since = 2},
        {.key = "probability",
         .access = at<&Child::probability>,
         .label = "Chance",
         .help = "The chance that an event spawns anything: 1 is always. While alive, it is the chance that a parent "
                 "particle does.",
         .quantity = q::share,
         .is_advanced = true,
         .synonyms = "emit probability"},
        {.key = "inherit_velocity",
         .access = at<&Child::inherit_velocity>,
         .label = "Inherit velocity",
         .help = "How much of the parent particle's velocity the children take with them: 1 is all of it.",
         .quantity = q::signed_factor,
         .synonyms = "keep velocity"},
        {.key = "inherit_color",
         .access = at<&Child::inherit_color>,
         .label = "Inherit colour",
         .help = "Tints the children with the colour of the parent particle at that moment."},
        {.key = "follow",
         .access = at<&Child::follow>,
         .label = "Follow",
         .help = "The children move and turn with their parent particle. One that outlives it stays where it last was.",
         .since = 2,
         .synonyms = "attach, parenting"},
        {.key = "inherit_position",
         .access = at<&Child::inherit_position>,
         .label = "Inherit position",
         .help = "When the children take the parent particle's position. Automatic means always if they follow, and "
                 "otherwise at birth. With never, they are born round the effect.",
         .since = 2,
         .is_advanced = true},
        {.key = "inherit_rotation",
         .access = at<&Child::inherit_rotation>,
         .label = "Inherit rotation",
         .help = "When the children take the parent particle's rotation. Automatic means always if they follow, and "
                 "otherwise never.",
         .since = 2,
         .is_advanced = true},
        {.key = "inherit_scale",
         .access = at<&Child::inherit_scale>,
         .label = "Inherit size",
         .help = "When the parent particle's width, height and depth multiply the shape, launch and size of the "
                 "children. Automatic means never.",
         .since = 2,
         .is_advanced = true},
        {.key = "die_with_parent",
         .access = at<&Child::die_with_parent>,
         .label = "Die with parent",
         .help = "The children die when their parent particle does.",
         .since = 2,
         .is_advanced = true,
         .synonyms = "destroy with parent"},
    };
    return make_table<Child>(
        {"child", "Child"},
        "Makes another emitter spawn from the particles of this one. That emitter then spawns in no other way.",
        fields);
}

}  // namespace mote

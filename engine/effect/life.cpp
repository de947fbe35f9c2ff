#include "effect/life.h"

#include "effect/table_building.h"

namespace mote {

namespace q = quantities;

template <>
std::span<const Choice> choices_of<Allocation>() {
    static constexpr Choice choices[] = {{"first_fit", "First fit"},
                                         {"prefer_old", "Prefer old"},
                                         {"prefer_new", "Prefer new"},
                                         {"replace_oldest", "Replace oldest"}};
    return choices;
}

template <>
const Table& table_of<Burst>() {
    static constexpr Field fields[] = {
        {.key = "at_ms",
         .access = at<&Burst::at_ms>,
         .label = "At",
         .help = "When it fires, counted from the end of the delay, and from the start of each cycle.",
         .quantity = q::duration,
         .always_saved = true},
        {.key = "count",
         .access = at<&Burst::count>,
         .label = "Count",
         .help = "How many particles it emits.",
         .quantity = q::count.sliding(0, 500),
         .always_saved = true},
        {.key = "times",
         .access = at<&Burst::times>,
         .label = "Times",
         .help = "How often it fires. An endless burst repeats until the duration or the cycle ends.",
         .quantity = q::count.within(1, 1e6).sliding(1, 10),
         .null_label = "Endless"},
        {.key = "every_ms",
         .access = at<&Burst::every_ms>,
         .label = "Every",
         .help = "The time from one firing to the next.",
         .quantity = q::duration.within(1, 1e9).sliding(1, 2000),
         .applies = when_set<&Burst::times>},
    };
    return make_table<Burst>({"burst", "Burst"}, "Many particles at one instant.", fields);
}

template <>
const Table& table_of<Life>() {
    static constexpr Field fields[] = {
        {.key = "lifetime_ms",
         .access = at<&Life::lifetime_ms>,
         .label = "Lifetime",
         .help = "How long a particle lives. Some noise here hides the rhythm of a small pool.",
         .quantity = q::duration,
         .rate = EvaluationRate::per_particle,
         .null_label = "Endless"},
        {.key = "start_age_ms",
         .access = at<&Life::start_age_ms>,
         .label = "Start age",
         .help = "Starts a particle this far into its life, and as far along its way.",
         .quantity = q::duration,
         .rate = EvaluationRate::per_particle},
        {.key = "capacity",
         .access = at<&Life::capacity>,
         .label = "Capacity",
         .help = "The most particles that can be alive at once. Memory for them is set aside at the start.",
         .quantity = q::count.within(1, limits::capacity).sliding(1, 5000)},
        {.key = "allocation",
         .access = at<&Life::allocation>,
         .label = "Allocation",
         .help = "How a birth finds room. First fit takes any free slot, or is dropped. Prefer old tries one random "
                 "slot, and is dropped if that is taken. Prefer new takes a random slot from its occupant. Replace "
                 "oldest takes a free slot, or else that of the oldest particle."},
        {.key = "emit_hz",
         .access = at<&Life::emit_hz>,
         .label = "Emit rate",
         .help = "Emissions a second.",
         .quantity = q::count.as(Unit::hertz).within(0, 1e9).sliding(0, 300),
         .heading = "Emission"},
        {.key = "emit_count",
         .access = at<&Life::emit_count>,
         .label = "Emit count",
         .help = "Particles in each emission; fractions carry over. A low rate with a high count makes puffs.",
         .quantity = q::count.sliding(0, 50)},
        {.key = "emit_per_unit",
         .access = at<&Life::emit_per_unit>,
         .label = "By distance",
         .help = "Further emissions for each unit that the effect travels.",
         .quantity = q::count.as(Unit::per_length)},
        {.key = "minimum",
         .access = at<&Life::minimum>,
         .label = "Minimum",
         .help = "For as long as the duration lasts, each tick emits enough to bring the living up to this many.",
         .quantity = q::count},
        {.key = "delay_ms",
         .access = at<&Life::delay_ms>,
         .label = "Delay",
         .help = "The wait before anything is emitted.",
         .quantity = q::duration,
         .heading = "Timing"},
        {.key = "duration_ms",
         .access = at<&Life::duration_ms>,
         .label = "Duration",
         .help = "How long the steady stream lasts after the delay. Living particles play out their lives.",
         .quantity = q::duration,
         .null_label = "Endless"},
        {.key = "cycle_ms",
         .access = at<&Life::cycle_ms>,
         .label = "Cycle",
         .help = "Starts the duration and the bursts again after this long, for ever.",
         .quantity = q::duration.within(10, 1e9).sliding(10, 3990),
         .null_label = "Play once"},
        {.key = "rate_curve",
         .access = at<&Life::rate_curve>,
         .label = "Rate curve",
         .help = "Multiplies the emit rate over the duration, or over the cycle if the duration is endless.",
         .quantity = q::share},
        {.key = "lifetime_curve",
         .access = at<&Life::lifetime_curve>,
         .label = "Lifetime curve",
         .help = "Multiplies the lifetime of those born at each point of the duration.",
         .quantity = q::factor.sliding(0, 1)},
        {.key = "bursts",
         .access = at<&Life::bursts>,
         .label = "Bursts",
         .help = "Particles emitted at set times, on top of the steady stream."},
    };
    return make_table<Life>({"life", "Life"},
                            "How many particles there are, when they are born and how long they last.", fields);
}

}  // namespace mote

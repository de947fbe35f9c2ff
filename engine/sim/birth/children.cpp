#include "sim/birth/children.h"

#include <algorithm>
#include <glm/matrix.hpp>

#include "compile/random.h"
#include "sim/appearance/particles.h"
#include "sim/pool/sweep.h"

namespace mote {
namespace {

// Turns the events of one parent into batches of one child.
class Spawner {
public:
    Spawner(const ParentLink& link, const EmitterState& parent, EmitterState& child, const Tick& tick)
        : link_(link),
          settings_(parent.program->settings.children[link.child]),
          parent_(parent),
          pool_(parent.pool),
          layout_(parent.program->layout),
          child_(child),
          tick_(tick),
          effect_share_((parent.program->is_local() ? 1.0F : 0.0F) - (child.program->is_local() ? 1.0F : 0.0F)) {}

    void spawn_all() {
        const std::size_t size = pool_.size();
        switch (settings_.on) {
            case Event::birth: {
                std::size_t first_new = size;
                while (first_new > 0 && pool_.birth(first_new - 1, tick_.number) >= 0) --first_new;
                for (std::size_t i = first_new; i < size; ++i)
                    spawn_at(i, birth(i), 0, layout_[Column::previous], Layout::velocity);
                break;
            }
            case Event::death:
                kernels::for_each_dying(tick_.machine.instructions, pool_, tick_.number, [&](std::size_t i) {
                    if ((events(i) & replaced_flag) == 0) spawn_at(i, death(i), 0, Layout::position, Layout::velocity);
                });
                break;
            case Event::collision:
                for (std::size_t i = 0; i < size; ++i) {
                    const Time when = events(i) & low_half;
                    if ((events(i) & collided_flag) == 0 || when > death(i)) continue;
                    spawn_at(i, when, age_in_ticks(i), layout_[Column::impact], layout_[Column::impact] + 3);
                }
                break;
            case Event::alive:
                for (std::size_t i = 0; i < size; ++i) spawn_along(i);
                break;
        }
    }

private:
    [[nodiscard]] Time birth(std::size_t index) const { return pool_.birth(index, tick_.number); }
    [[nodiscard]] Time death(std::size_t index) const { return pool_.death(index, tick_.number); }
    [[nodiscard]] std::uint32_t events(std::size_t index) const { return pool_.words(layout_[Column::events])[index]; }

    [[nodiscard]] std::uint64_t age_in_ticks(std::size_t index) const {
        return static_cast<std::uint64_t>(tick_at(subticks_per_tick - 1 - birth(index)));
    }

    [[nodiscard]] std::uint64_t event_seed(std::size_t index, std::uint64_t occurrence) const {
        return derive_seed(derive_seed(link_.seed, pool_.words(layout_[Column::seed])[index]), occurrence);
    }

    [[nodiscard]] bool is_lucky(std::uint64_t seed) const {
        return unit_from(derive_seed(seed, Draw::child_chance)) < parent_.signals.exact(settings_.probability);
    }

    void spawn_at(std::size_t index, Time when, std::uint64_t occurrence, int position_column, int velocity_column) {
        const std::uint64_t seed = event_seed(index, occurrence);
        if (!is_lucky(seed)) return;
        // A fractional count is rounded up or down at random, so that it is right on average.
        const double count =
            parent_.attribute(settings_.count, index) + unit_from(derive_seed(seed, Draw::child_rounding));
        add({.count = static_cast<std::uint64_t>(count),
             .seed = derive_seed(seed, Draw::child_particles),
             .start = static_cast<double>(when),
             .position = pool_.vector(position_column, index),
             .velocity = pool_.vector(velocity_column, index)},
            index);
    }

    // Child k is born when its parent's age reaches k / rate.
    void spawn_along(std::size_t index) {
        const Time from = std::max<Time>(birth(index), 0);
        const Time to = std::min<Time>(death(index), subticks_per_tick);
        const double rate = parent_.attribute(settings_.count, index);
        if (from >= to || rate <= 0) return;
        const auto born_before = [&](Time time) {
            return std::ceil(static_cast<double>(time - birth(index)) * rate / subticks_per_second);
        };
        const double first = born_before(from);
        const auto count = static_cast<std::uint64_t>(born_before(to) - first);
        if (count == 0 || !is_lucky(event_seed(index, 0))) return;

        const glm::vec3 previous = pool_.vector(layout_[Column::previous], index);
        const glm::vec3 drift =
            (pool_.vector(Layout::position, index) - previous) / tick_share(static_cast<int>(to - from));
        const double spacing = subticks_per_second / rate;
        add({.count = count,
             .seed = derive_seed(event_seed(index, 0), Draw::child_particles),
             .first_number = static_cast<std::uint64_t>(first),
             .start = static_cast<double>(birth(index)) + first * spacing,
             .spacing = spacing,
             .position = previous - drift * tick_share(static_cast<int>(from)),
             .drift = drift,
             .velocity = drift * float{ticks_per_second}},
            index);
    }

    // Takes the batch from the parent's space to the child's, and applies what is inherited.
    void add(SpawnBatch batch, std::size_t index) {
        if (batch.count == 0) return;
        const auto turn = [&](const glm::mat3& axes) {
            for (glm::vec3* vector : {&batch.position, &batch.drift, &batch.velocity}) *vector = axes * *vector;
        };
        if (tick_.rotation.is_on && effect_share_ > 0) turn(tick_.rotation.to);
        batch.position += tick_.from * effect_share_;
        batch.drift += tick_.travel() * effect_share_;
        batch.velocity =
            (batch.velocity + tick_.velocity() * effect_share_) * parent_.signals.now(settings_.inherit_velocity);
        if (tick_.rotation.is_on && effect_share_ < 0) turn(glm::transpose(tick_.rotation.to));
        if (settings_.inherit_color)
            batch.tint = kernels::color_of(parent_, tick_, index, static_cast<int>(batch.start));
        child_.batches.push_back(batch);
    }

    const ParentLink& link_;
    const Child& settings_;
    const EmitterState& parent_;
    const Pool& pool_;
    const Layout& layout_;
    EmitterState& child_;
    const Tick& tick_;
    const float effect_share_;  // how much of the effect's own position lies between the two spaces
};

}  // namespace

void plan_children(EmitterState& child, std::span<const EmitterState> emitters, const Tick& tick) {
    for (const ParentLink& link : child.parents) Spawner(link, emitters[link.parent], child, tick).spawn_all();
}

}  // namespace mote

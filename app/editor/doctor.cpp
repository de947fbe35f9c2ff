#include "editor/doctor.h"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <glm/geometric.hpp>
#include <utility>

#include "compile/timing.h"
#include "editor/material_doctor.h"
#include "editor/memory_budget.h"
#include "effect/error.h"
#include "effect/hierarchy.h"
#include "mesh/built_in.h"
#include "sim/preview_path.h"
#include "view/framing.h"

namespace mote {
namespace {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

constexpr std::size_t most_trial_megabytes = 256;
constexpr std::size_t most_balls = 500'000;

struct Trial {
    struct Tally {
        Counts counts;
        double seconds = 0;
        double area = 0;
        bool lacked_memory = false;  // its pool, or an ancestor's, was made too small for these figures to be true
    };
    std::vector<Tally> emitters;
    std::vector<glm::vec4> balls;
    std::int64_t ticks = 0;
    bool has_settled = false;  // nothing new would happen if it went on

    [[nodiscard]] bool lacked_memory() const { return std::ranges::any_of(emitters, &Tally::lacked_memory); }
};

struct Budget {
    Clock::time_point deadline;
    const std::atomic<bool>& is_cancelled;
    [[nodiscard]] bool is_spent() const { return is_cancelled || Clock::now() > deadline; }
};

double area_of(const DrawItem& item) {
    double area = 0;
    item.for_each_footprint([&](const Footprint& footprint) { area += footprint.alpha > 0 ? footprint.area : 0; });
    return area;
}

// Whether the pool played differently from one of the capacity that the effect asks for.
bool was_cramped(const EmitterState& emitter, std::int64_t wanted_capacity) {
    const EmitterProgram& program = *emitter.program;
    if (program.births == Births::fixed || program.settings.life.capacity == wanted_capacity) return false;
    return emitter.counts.dropped > 0 || emitter.counts.peak >= program.capacity() || program.layout.has(Column::slot);
}

// Twice the time to settle, so that a pool that fills slowly is seen full.
Trial play(Effect effect, std::span<const ImageFacts> images, const Budget& budget) {
    effect.pre_tick = 0;
    const std::shared_ptr<const Program> program = compile_within(most_trial_megabytes << 20U, effect, images);
    const Trial::Tally untried{.counts = {}, .lacked_memory = !program};
    Trial trial{.emitters = std::vector(effect.emitters.size(), untried), .balls = {}};
    if (!program) return trial;
    const Time longest = time_from_seconds(60);
    const std::optional<Time> settled = settling_time(*program, Endless::ignored);
    const Time shortest = settling_time(*program) ? 0 : time_from_seconds(10);
    const std::int64_t ticks = tick_at(std::clamp(2 * settled.value_or(0), shortest, longest)) + 1;
    Simulation simulation(program);
    DrawList draw_list;
    for (; trial.ticks < ticks && !budget.is_spent(); ++trial.ticks) {
        aim_along_path(simulation);
        Clock::time_point last = Clock::now();
        simulation.tick([&](std::size_t index, TickStage) {
            const Clock::time_point now = Clock::now();
            trial.emitters[index].seconds += Seconds(now - std::exchange(last, now)).count();
        });
        if (trial.ticks % (ticks / 60 + 1) != 0) continue;
        draw_list.build(simulation, 0, {0, 0, -1});
        for (const DrawItem& item : draw_list.items()) {
            trial.emitters[item.emitter].area += area_of(item);
            if (trial.balls.size() < most_balls) add_visible(item, trial.balls);
        }
    }
    for (const std::size_t index : program->parents_first) {
        const EmitterState& emitter = simulation.emitters()[index];
        trial.emitters[index].counts = emitter.counts;
        trial.emitters[index].lacked_memory = was_cramped(emitter, effect.emitters[index].life.capacity) ||
                                              std::ranges::any_of(emitter.program->parents, [&](const ChildLink& link) {
                                                  return trial.emitters[link.parent].lacked_memory;
                                              });
    }
    trial.has_settled = settled && *settled < start_of_tick(trial.ticks);
    return trial;
}

bool is_nothing(const Controller& controller) { return reach(controller).max <= 0; }
bool is_nothing(const Controller& start, const std::optional<Controller>& end) {
    return is_nothing(start) && is_nothing(end.value_or(start));
}
bool is_nothing(const Curve& curve) {
    return !curve.keys.empty() &&
           std::ranges::all_of(curve.keys, [](const Key<double>& key) { return key.value <= 0; });
}
bool is_black(const Controller3& color) { return is_nothing(color[0]) && is_nothing(color[1]) && is_nothing(color[2]); }

// Gives each of these that is nothing its default again.
template <class Settings, class... Members>
void restore(Settings& settings, Members Settings::*... members) {
    ((settings.*members = is_nothing(settings.*members) ? Settings{}.*members : settings.*members), ...);
}

class Doctor {
public:
    Doctor(const Effect& effect, std::size_t index, std::vector<Finding>& findings)
        : effect_(effect), emitter_(effect.emitters[index]), index_(index), findings_(findings) {}

    void check_looks() {
        const Texture& texture = emitter_.texture;
        const Geometry& geometry = emitter_.geometry;
        // An emitter that is only there for its children is meant to be unseen.
        if (!emitter_.children.empty()) return;
        const BodyKind body = drawn_parts(emitter_).body;
        if (geometry.primitive == Primitive::none && body == BodyKind::none && !drawn_parts(emitter_).has_trail) {
            return report("is invisible: it is a joint with no children.", "Draw it as sprites",
                          [](Emitter& e) { e.geometry.primitive = Primitive::sprite; });
        }
        const Ring& ring = emitter_.ring;
        if (body == BodyKind::ring && ring.inner_radius == ring.outer_radius && ring.inner_radius.is_constant() &&
            ring.inner_radius_end == ring.outer_radius_end && ring.inner_height == ring.outer_height &&
            ring.inner_height.is_constant() && ring.inner_height_end == ring.outer_height_end) {
            report("is invisible: the two edges of its ring coincide.", "Part them",
                   [](Emitter& e) { e.ring.outer_height = e.ring.inner_height.base.number + 0.5; });
        }
        const Beam& beam = emitter_.beam;
        if (body == BodyKind::beam && beam.start == beam.end &&
            std::ranges::all_of(beam.end, &Controller::is_constant) && beam.scatter.is(0))
            report("is invisible: its beam ends where it starts.", "Move the end",
                   [](Emitter& e) { e.beam.end[1] = e.beam.start[1].base.number + 2; });
        const bool is_clear = is_nothing(texture.alpha_start, texture.alpha_end) || is_nothing(texture.alpha_curve);
        if (is_clear && texture.blend != Blend::custom) {
            report("is invisible: its alpha is 0 all its life.", "Make it visible",
                   [](Emitter& e) { restore(e.texture, &Texture::alpha_start, &Texture::alpha_curve); });
        }
        const bool is_surface = drawn_parts(emitter_).body == BodyKind::surface;
        if (!is_surface && (is_nothing(geometry.size_start, geometry.size_end) || is_nothing(geometry.scale) ||
                            is_nothing(geometry.aspect) || is_nothing(geometry.size_curve))) {
            report("is invisible: its size is 0 all its life.", "Give it a size", [](Emitter& e) {
                restore(e.geometry, &Geometry::size_start, &Geometry::scale, &Geometry::aspect, &Geometry::size_curve);
            });
        }
        const bool darkens = texture.blend == Blend::multiply || texture.blend == Blend::subtractive;
        if (darkens && index_ == 0 && std::ranges::max(effect_.background) < 0.02) {
            findings_.push_back({index_, named("can only darken, and there is nothing behind it but black."),
                                 "Lighten the background",
                                 [](Effect& effect) { effect.background = {0.75, 0.75, 0.75}; }});
        }
        const bool is_dark =
            is_nothing(texture.brightness) ||
            (is_black(texture.color_start) && is_black(texture.color_end.value_or(texture.color_start)));
        if (texture.blend == Blend::additive && is_dark) {
            report("is invisible: it adds black, which is no light.", "Blend by alpha",
                   [](Emitter& e) { e.texture.blend = Blend::alpha; });
        }
    }

    void check_births(const Trial& trial) {
        if (births_of(effect_, emitter_) == Births::fixed) return;
        const Life& life = emitter_.life;
        const Counts& counts = trial.emitters[index_].counts;
        if (drawn_parts(emitter_).body == BodyKind::strip && counts.born > 0 && counts.peak < 2 && trial.has_settled)
            report("is invisible: a strip needs two particles alive at once. Emit more, or lengthen their life.");
        if (life.lifetime_ms && is_nothing(*life.lifetime_ms) && emitter_.children.empty()) {
            report("is invisible: its lifetime is 0.", "Give it a lifetime",
                   [](Emitter& e) { e.life.lifetime_ms = Life{}.lifetime_ms; });
        } else if (is_child(effect_, emitter_.name)) {
            if (counts.born == 0 && trial.has_settled && life.lifetime_ms && !trial.emitters[index_].lacked_memory)
                report("emits nothing: no event of its parent sets it off.");
        } else if (end_of_emission(life) == 0) {
            report("emits nothing: it has no bursts, and its emit rate, emit count or duration is 0.", "Emit steadily",
                   [](Emitter& e) {
                       restore(e.life, &Life::emit_hz, &Life::emit_count);
                       if (e.life.duration_ms == 0) e.life.duration_ms.reset();
                   });
        }
    }

    // `roomy` is a trial in which every pool had room, or as much as memory allowed, if there could be one.
    void check_pool(const Trial& trial, const std::optional<Trial>& roomy) {
        if (trial.emitters[index_].lacked_memory) {
            return report(
                fmt::format("is too large to examine in full within the doctor's {} MB, so its births, its "
                            "capacity and the effect's costs are not checked.",
                            most_trial_megabytes));
        }
        if (births_of(effect_, emitter_) == Births::fixed) return;
        const Counts& counts = trial.emitters[index_].counts;
        const std::int64_t capacity = emitter_.life.capacity;
        const auto enough_for = [](const Counts& seen) {
            return static_cast<std::int64_t>((seen.peak + seen.peak / 8) / 10 * 10 + 10);
        };
        const auto offer_capacity = [&](const std::string& text, std::int64_t wanted) {
            report(text, fmt::format("Set the capacity to {}", wanted),
                   [wanted](Emitter& e) { e.life.capacity = wanted; });
        };
        if (counts.dropped > 0) {
            const std::string drops = fmt::format("drops {:.0f}% of its births",
                                                  std::ceil(100.0 * static_cast<double>(counts.dropped) /
                                                            static_cast<double>(counts.born + counts.dropped)));
            if (emitter_.life.allocation == Allocation::prefer_old) {
                report(drops + ": prefer old drops some even while there is room.", "Use first fit",
                       [](Emitter& e) { e.life.allocation = Allocation::first_fit; });
            } else if (roomy && roomy->emitters[index_].lacked_memory) {
                report(
                    fmt::format("{}: its pool is full, and finding a capacity that would do takes more than the "
                                "doctor's {} MB. Emit less, shorten its life, or raise its capacity.",
                                drops, most_trial_megabytes));
            } else if (roomy && emitter_.life.lifetime_ms) {
                const std::int64_t wanted =
                    std::min(std::max(enough_for(roomy->emitters[index_].counts), capacity + 10), limits::capacity);
                offer_capacity(
                    fmt::format("{}: its pool of {} is full. A capacity of {} would do.", drops, capacity, wanted),
                    wanted);
            } else {
                report(drops + ": its pool is full. Emit less, shorten its life, or raise its capacity.");
            }
        } else if (trial.has_settled && emitter_.life.lifetime_ms && counts.born > 0 &&
                   emitter_.life.emit_per_unit.is(0) && capacity > 10 * enough_for(counts) + 5000) {
            offer_capacity(fmt::format("has a pool of {}, but never more than {} alive.", capacity, counts.peak),
                           enough_for(counts));
        }
    }

    void check_triangles(const Trial& trial, const TriangleMesh* from_file) {
        constexpr double most_millions = 5;
        if (drawn_parts(emitter_).body != BodyKind::mesh) return;
        const std::size_t each =
            (from_file != nullptr ? *from_file : *built_in_mesh(emitter_.mesh.built_in)).triangles();
        const double millions =
            static_cast<double>(trial.emitters[index_].counts.peak) * static_cast<double>(each) / 1e6;
        if (millions <= most_millions) return;
        report(fmt::format(
            "draws {:.1f} million triangles at once, {} for each particle. Use a simpler mesh, or fewer particles.",
            millions, each));
    }

private:
    [[nodiscard]] std::string named(std::string_view text) const {
        return fmt::format("\"{}\" {}", emitter_.name, text);
    }

    void report(std::string_view text, std::string label = "", const std::function<void(Emitter&)>& mend = {}) {
        findings_.push_back({index_, named(text), std::move(label)});
        if (mend) findings_.back().mend = [mend, index = index_](Effect& effect) { mend(effect.emitters[index]); };
    }

    const Effect& effect_;
    const Emitter& emitter_;
    std::size_t index_;
    std::vector<Finding>& findings_;
};

// Grows the pools that drop births until none does.
std::optional<Trial> play_with_room(Effect effect, Trial trial, std::span<const ImageFacts> images,
                                    const Budget& budget) {
    for (int round = 0; round < 6; ++round) {
        bool has_grown = false;
        for (std::size_t index = 0; index < effect.emitters.size(); ++index) {
            const Counts& counts = trial.emitters[index].counts;
            Life& life = effect.emitters[index].life;
            if (trial.emitters[index].lacked_memory) continue;
            if (counts.dropped == 0 || life.allocation == Allocation::prefer_old || !life.lifetime_ms) continue;
            const double shortfall =
                static_cast<double>(counts.born + counts.dropped) / static_cast<double>(counts.born + 1);
            life.capacity = std::llround(
                std::min(static_cast<double>(life.capacity) * (shortfall + 1) * 2, double{limits::capacity}));
            has_grown = true;
        }
        if (!has_grown) return trial.has_settled ? std::optional(trial) : std::nullopt;
        try {
            trial = play(effect, images, budget);
        } catch (const Error&) {
            break;  // the pools would be over a limit
        }
    }
    return std::nullopt;
}

std::vector<Finding> costs_of(const Effect& effect, const Trial& trial) {
    if (trial.lacked_memory()) return {};
    std::vector<Finding> costs;
    const auto add_largest = [&](double Trial::Tally::* measure, const auto& describe) {
        double total = 0;
        for (const Trial::Tally& tally : trial.emitters) total += tally.*measure;
        if (total <= 0) return;
        const auto largest = std::ranges::max_element(trial.emitters, {}, measure);
        const auto index = static_cast<std::size_t>(largest - trial.emitters.begin());
        costs.push_back({index, fmt::format("\"{}\" {}", effect.emitters[index].name,
                                            describe(100 * ((*largest).*measure) / total, total))});
    };
    add_largest(&Trial::Tally::seconds, [&](double share, double total) {
        return fmt::format("takes the most time: {:.0f}% of {:.2g} ms a tick.", share,
                           1000 * total / static_cast<double>(trial.ticks));
    });
    add_largest(&Trial::Tally::area, [](double share, double) {
        return fmt::format("has the most overdraw: {:.0f}% of all that is drawn.", share);
    });
    return costs;
}

}  // namespace

Examination examine(const Effect& effect, std::span<const ImageFacts> images, double most_seconds,
                    const std::atomic<bool>& is_cancelled) {
    const auto half_the_budget = [&] {
        return Budget{Clock::now() + std::chrono::duration_cast<Clock::duration>(Seconds(most_seconds / 2)),
                      is_cancelled};
    };
    const Trial trial = play(effect, images, half_the_budget());
    const std::optional<Trial> roomy = play_with_room(effect, trial, images, half_the_budget());
    Examination examination{.findings = {}, .costs = costs_of(effect, trial), .balls = trial.balls};
    for (std::size_t index = 0; index < effect.emitters.size(); ++index) {
        Doctor doctor(effect, index, examination.findings);
        doctor.check_looks();
        doctor.check_births(trial);
        doctor.check_pool(trial, roomy);
        examine_material(effect, index, examination);
        doctor.check_triangles(trial, images.empty() ? nullptr : images[index].mesh.get());
    }
    return examination;
}

}  // namespace mote

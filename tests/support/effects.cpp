#include "support/effects.h"

#include <cmath>
#include <stdexcept>

#include "format/pr4.h"

namespace mote::test {

Effect effect_from(std::string_view json) {
    ParsedEffect parsed = read_pr4(json);
    // A misspelt key would otherwise leave a test checking the defaults.
    if (!parsed.unkept.empty()) throw std::invalid_argument("the test's effect has an unknown " + parsed.unkept[0]);
    return std::move(parsed.effect);
}

Effect one_emitter(std::string_view emitter_json) {
    return effect_from(std::string(R"({"emitters": [)").append(emitter_json).append("]}"));
}

Effect burst_of(int count, std::string_view emitter_json) {
    Effect effect = one_emitter(emitter_json);
    Life& life = effect.emitters.front().life;
    life.emit_hz = 0;
    life.capacity = count;
    life.bursts = {{.count = count}};
    return effect;
}

void run_ticks(Simulation& simulation, std::int64_t ticks) {
    for (std::int64_t tick = 0; tick < ticks; ++tick) simulation.tick();
}

Simulation play(const Effect& effect, std::int64_t ticks, const Machine& machine) {
    Simulation simulation(compile(effect), machine);
    simulation.run_pre_tick();
    run_ticks(simulation, ticks);
    return simulation;
}

const Counts& counts_of(const Simulation& simulation, std::size_t emitter) {
    return simulation.emitters()[emitter].counts;
}

std::vector<Particle> particles_of(const Simulation& simulation, std::size_t emitter) {
    return living_particles(simulation, emitter);
}

Particle only_particle(const Simulation& simulation, int subtick) {
    const std::vector<Particle> particles = living_particles(simulation, 0, subtick);
    if (particles.size() != 1) throw std::runtime_error(std::to_string(particles.size()) + " are alive, and not one");
    return particles.front();
}

std::vector<Particle> at_birth(const Effect& effect) { return living_particles(play(effect, 1), 0, 0); }

Records records_of(const Simulation& simulation, int subtick, std::size_t emitter) {
    DrawList list;
    list.hidden.set().reset(emitter);
    list.build(simulation, subtick, {0, 0, -1});
    Records records;
    const auto append = [](auto& to, auto from) { to.insert(to.end(), from.begin(), from.end()); };
    for (const DrawItem& item : list.items()) {
        const Streams& streams = item.streams;
        append(records.sprites, streams.sprites());
        append(records.ribbons, streams.ribbon_points());
        append(records.velocities, streams.vectors(Stream::velocities));
        for_each_stream([&](auto stream) {
            append(records.numbers, std::span(streams[stream], streams.records(stream).size() * stream.floats));
        });
    }
    return records;
}

double mean_of(const std::vector<Particle>& particles, const Measure& measure) {
    if (particles.empty()) throw std::runtime_error("there are no particles");
    double sum = 0;
    for (const Particle& particle : particles) sum += measure(particle);
    return sum / static_cast<double>(particles.size());
}

Range range_of(const std::vector<Particle>& particles, const Measure& measure) {
    if (std::isnan(mean_of(particles, measure))) throw std::runtime_error("a particle measures NaN");
    Range range{HUGE_VAL, -HUGE_VAL};
    for (const Particle& particle : particles) {
        const double value = measure(particle);
        range = {std::min(range.min, value), std::max(range.max, value)};
    }
    return range;
}

testing::Matcher<glm::vec3> is_near(glm::vec3 expected, double tolerance) {
    const auto components = [](glm::vec3 v) { return std::vector<double>{v.x, v.y, v.z}; };
    return testing::ResultOf(components, testing::Pointwise(testing::DoubleNear(tolerance), components(expected)));
}

testing::Matcher<Range> spans(double min, double max, double tolerance) {
    return testing::ResultOf([](Range range) { return std::vector{range.min, range.max}; },
                             testing::Pointwise(testing::DoubleNear(tolerance), std::vector{min, max}));
}

std::string error_from(const std::function<void()>& action) {
    try {
        action();
    } catch (const std::runtime_error& error) {
        return error.what();
    }
    return "";
}

}  // namespace mote::test

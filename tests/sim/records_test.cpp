// The quick ways to draw records and to sweep, against the plain ones.
#include "draw/draw_list.h"
#include "editor/thread_pool.h"
#include "support/changes.h"
#include "support/effects.h"

namespace mote::test {
namespace {

TEST(Records, TheyAreTheVisibleParticlesInOrderAtEveryLevelOfDetailAndOnAnyThreads) {
    const std::pair<const char*, Detail> looks[] = {
        {"{}", Detail::uniform},
        {R"({"texture": {"alpha_start": {"base": 0.2, "noise": "random_sharp", "amplitude": 0.3}}})", Detail::plain},
        {R"({"geometry": {"size_curve": [[0, 1], [0.5, 0]], "facing": "stretch"}})", Detail::full}};
    ThreadPool threads(3);
    for (const auto& [look, detail] : looks) {
        Effect effect = one_emitter(look);
        Emitter& emitter = effect.emitters[0];
        emitter.life.capacity = 90'000;
        emitter.life.emit_hz = 400'000;
        emitter.life.lifetime_ms = uniform(50, 350);
        emitter.launch.random_speed = 1;
        const std::vector<Particle> living = living_particles(play(effect, 40), 0, 777);
        for (Workers* workers : std::initializer_list<Workers*>{nullptr, &threads}) {
            const Simulation simulation = play(effect, 40, {.workers = workers});
            ASSERT_EQ(simulation.program().emitters[0].detail, detail);
            const std::vector<Sprite> sprites = records_of(simulation, 777).sprites;
            std::size_t drawn = 0;
            for (const Particle& particle : living) {
                if (particle.color.a == 0 || particle.size == 0) continue;
                ASSERT_LT(drawn, sprites.size());
                const Sprite& sprite = sprites[drawn++];
                ASSERT_TRUE(sprite.position == particle.position && sprite.size.x == particle.size &&
                            sprite.color == particle.color)
                    << look;
            }
            EXPECT_EQ(drawn, sprites.size());
            EXPECT_EQ(drawn < living.size(), detail != Detail::uniform);
        }
    }
}

constexpr const char* plain_stream =
    R"({"life": {"emit_hz": 200, "lifetime_ms": 300}, "launch": {"speed": 1, "spread": 1},
    "geometry": {"size_end": 1}})";

// So a parameter that detail_of does not list cannot go unnoticed.
TEST(Records, TheQuickFormulasGiveWhatTheFullOneDoesWhicheverParameterIsChanged) {
    std::size_t quick = 0;
    for (const Change& change : single_changes(one_emitter(plain_stream))) {
        const std::shared_ptr<Program> program = compile(change.effect);
        if (program->emitters[0].detail == Detail::full) continue;
        ++quick;
        Simulation simulation(program);
        run_ticks(simulation, 12);
        const Records records = records_of(simulation, 999);
        program->emitters[0].detail = Detail::full;
        EXPECT_EQ(records.numbers, records_of(simulation, 999).numbers) << change.key_path;
    }
    EXPECT_GT(quick, 100U);
}

TEST(Records, ReadingAParameterAtAnotherRateThanItsFieldSaysIsLoud) {
    const Simulation simulation =
        play(one_emitter(R"({"launch": {"speed": {"noise": "random_sharp", "amplitude": 1}}})"), 1);
    const EmitterState& emitter = simulation.emitters()[0];
    const Controller& speed = emitter.program->settings.launch.speed;
    EXPECT_THROW(static_cast<void>(emitter.attribute(speed, 0)), std::logic_error);
    EXPECT_TRUE(std::isnan(emitter.signals.now(speed)));
}

// Either of those would show here.
TEST(Records, AreFiniteWithNoiseOnAnyOneParameter) {
    const Effect effect = one_emitter(R"({"life": {"emit_hz": 200}, "trail": {"length_ms": 100}, "colliders": [{}],
        "texture": {"twinkle": {"noise": "sine"}}, "physics": {"orbit": {"radius_start": 1}},
        "forces": [{"type": "radial"}, {"type": "flow"}, {"type": "mutual_gravity"}, {"type": "flock"}, {"type": "vortex"},
                   {"type": "attractor"}, {"type": "turn"}]})");
    for (const Change& change : single_changes(effect)) {
        for (const float number : records_of(play(change.effect, 3), 999).numbers)
            ASSERT_TRUE(std::isfinite(number)) << change.key_path;
    }
}

}  // namespace
}  // namespace mote::test

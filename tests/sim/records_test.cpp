// The quick ways to draw records and to sweep, against the plain ones.
#include "editor/thread_pool.h"
#include "sim/draw_list.h"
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
            DrawList list;
            list.build(simulation, 777, {0, 0, -1});
            const std::span<const Sprite> sprites = list.batches()[0].sprites;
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

}  // namespace
}  // namespace mote::test

#include "editor/editor.h"
#include "support/effects.h"
#include "view/framing.h"

namespace mote::test {
namespace {

void catch_up(Editor& editor) {
    do {
        editor.update(0);
    } while (editor.preview.is_replaying());
}

const Simulation& shown(const Editor& editor) { return editor.preview.shown()->player.simulation(); }

TEST(Preview, SeekingToAndFroGivesTheStateOfPlayingThere) {
    const Effect effect =
        one_emitter(R"({"launch": {"random_speed": 3}, "trail": {"length_ms": 300}, "colliders": [{}]})");
    Editor editor(Document(effect, "/"), {});
    editor.preview.paused = true;
    for (const double seconds : {5, 1, 3}) {
        editor.preview.seek(time_from_seconds(seconds));
        catch_up(editor);
    }
    EXPECT_EQ(state_hash(shown(editor)), state_hash(play(effect, 181)));
}

TEST(Preview, ALoopRangeComesRoundAtTheChosenSpeed) {
    Editor editor(Document(one_emitter("{}"), "/"), {});
    editor.preview.loop = {time_from_seconds(1), time_from_seconds(2)};
    editor.preview.speed = 0.5;
    editor.preview.seek(time_from_seconds(1.9));
    catch_up(editor);
    for (int frame = 0; frame < 6; ++frame) editor.update(0.03);
    EXPECT_EQ(editor.preview.time(), time_from_seconds(1.99));
    editor.update(0.03);
    catch_up(editor);
    EXPECT_EQ(editor.preview.time(), time_from_seconds(1));
    EXPECT_EQ(counts_of(shown(editor)).live, 61);
}

TEST(Preview, AnEditRecoloursTenSecondSmokeAtOnce) {
    Editor editor(Document(one_emitter(R"({"life": {"lifetime_ms": 10000}})"), "/"), {});
    editor.preview.seek(time_from_seconds(9));
    catch_up(editor);
    editor.edit([](Effect& effect) { effect.emitters[0].texture.color_start = {0, 1, 0}; });
    catch_up(editor);
    EXPECT_EQ(counts_of(shown(editor)).live, 541);
    EXPECT_EQ(range_of(particles_of(shown(editor)), [](const Particle& p) { return p.color.r; }).max, 0);
}

TEST(Preview, AFinishedOneShotReplaysByItself) {
    Editor editor(Document(burst_of(5, R"({"life": {"lifetime_ms": 200}})"), "/"), {});
    int appearances = 0;
    bool was_alive = false;
    for (int frame = 0; frame < 120; ++frame) {
        catch_up(editor);
        const bool is_alive = counts_of(shown(editor)).live > 0;
        appearances += is_alive && !was_alive ? 1 : 0;
        was_alive = is_alive;
        editor.update(1.0 / 60);
    }
    EXPECT_GE(appearances, 3);
}

TEST(Preview, ALongPreTickIsRunASliceAtATime) {
    Effect effect = one_emitter(R"({"life": {"emit_hz": 50000, "capacity": 100000}})");
    effect.pre_tick = 1'000'000;
    Editor editor(Document(effect, "/"), {});
    editor.update(0);
    EXPECT_TRUE(editor.preview.is_replaying());
    EXPECT_THAT(editor.preview.replay_progress(), testing::AllOf(testing::Gt(0), testing::Lt(1)));
}

TEST(Camera, ThePointUnderAPixelProjectsBackToIt) {
    const glm::dvec2 viewport(800, 500);
    for (const bool orthographic : {false, true}) {
        const Camera camera{.yaw = 2.2, .pitch = -1.1, .orthographic = orthographic};
        const glm::dvec3 point = camera.under_pixel({123, 456}, {1, 0, -1}, viewport);
        const glm::dvec4 clip = camera.projection(viewport) * camera.view() * glm::dvec4(point, 1);
        EXPECT_NEAR((clip.x / clip.w + 1) * 400, 123, 1e-6);
        EXPECT_NEAR((1 - clip.y / clip.w) * 250, 456, 1e-6);
        EXPECT_NEAR(camera.to_screen(point, viewport)->x, 123, 1e-6);
    }
}

TEST(Camera, AFittedViewHoldsEverythingAndWastesLittle) {
    const std::vector<glm::vec4> balls{{10, 0, 0, 0}, {14, 3, 2, 0}, {11, 1, -5, 0}};
    const glm::dvec2 viewport(600, 400);
    Camera camera;
    fit_camera(camera, balls, 1.5, 0);
    double widest = 0;
    for (const glm::vec4 ball : balls) {
        const glm::dvec2 offset = glm::abs(*camera.to_screen(glm::dvec3(ball), viewport) / viewport * 2.0 - 1.0);
        widest = std::max({widest, offset.x, offset.y});
    }
    EXPECT_THAT(widest, testing::AllOf(testing::Gt(0.85), testing::Lt(1)));
}

}  // namespace
}  // namespace mote::test

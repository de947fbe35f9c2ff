#include <glm/geometric.hpp>

#include "gui/user.h"

namespace mote::test {
namespace {

using Viewport = User;

constexpr std::string_view rising = R"({"pre_tick": 60, "emitters": [{"launch": {"velocity": [0, 1, 0]}}]})";

double pixels_between(glm::dvec2 a, glm::dvec2 b) { return glm::distance(a, b); }

TEST_F(Viewport, DraggingOrbitsTheWheelZoomsAndTheOtherButtonsPan) {
    start_with(rising);
    const nlohmann::json before = report();
    const glm::ivec2 empty = place_of("viewport", {0.2, 0.3});
    drag(empty, {90, 30});
    EXPECT_LT(report()["orbit"][0], before["orbit"][0]);
    EXPECT_GT(report()["orbit"][1], before["orbit"][1]);
    EXPECT_EQ(report()["target"], before["target"]);

    click("viewport", 4);
    EXPECT_LT(report()["orbit"][2], before["orbit"][2]);

    const nlohmann::json orbit = report()["orbit"];
    for (const int button : {2, 3}) {
        const glm::ivec2 origin = place_of("origin");
        drag(empty, {60, 0}, button);
        EXPECT_NEAR(place_of("origin").x - origin.x, 60, 12);
    }
    EXPECT_EQ(report()["orbit"], orbit);
    EXPECT_EQ(desktop.window_title(), "effect.pr4 - Mote");
}

TEST_F(Viewport, CtrlDragKeepsTheEffectUnderTheCursorFromAnyAngle) {
    start_with(rising);
    for (const glm::ivec2 turn : {glm::ivec2(0, 0), {150, 120}, {120, -270}}) {
        drag(place_of("viewport", {0.1, 0.6}), turn);
        const glm::ivec2 from = place_of("origin");
        const glm::ivec2 to = place_of("viewport", {turn.y > 0 ? 0.3 : 0.7, 0.4});
        xdotool({"keydown", "ctrl"});
        drag(from, to - from);
        xdotool({"keyup", "ctrl"});
        EXPECT_LT(pixels_between(place_of("origin"), to), 1.5);
        // The particles are really drawn there.
        EXPECT_GT(color_at(to + glm::ivec2(0, -8)).g, 200);
    }
    EXPECT_EQ(desktop.window_title(), "effect.pr4 - Mote");
}

TEST_F(Viewport, AHandleMovesTheEmitterWithinTheEffect) {
    start_with(rising);
    const glm::ivec2 from = place_of("handle.shape.offset");
    drag(from, {60, -90});
    EXPECT_LT(pixels_between(place_of("handle.shape.offset"), from + glm::ivec2(60, -90)), 1.5);
    EXPECT_GT(effect().emitters[0].shape.offset[1].base.number, 0.1);
    press("ctrl+z");
    EXPECT_TRUE(is_zero(effect().emitters[0].shape.offset));
}

TEST_F(Viewport, EachAxisViewLooksStraightAlongItsAxis) {
    constexpr std::pair<const char*, const char*> views[] = {{"1", "[2]"}, {"2", "[0]"}, {"3", "[1]"}};
    start_with(rising);
    press("o");
    for (const auto& [key, axis] : views) {
        enter(std::string("shape.offset").append(axis), "0.5");
        EXPECT_GT(pixels_between(place_of("handle.shape.offset"), place_of("origin")), 10) << key;
        press(key);
        EXPECT_LT(pixels_between(place_of("handle.shape.offset"), place_of("origin")), 1.5) << key;
        press("ctrl+z");
    }
}

TEST_F(Viewport, SpacePausesAndResetGoesBackToTheStart) {
    start_with(rising);
    const double paused_at = report()["seconds"];
    settle();
    EXPECT_EQ(report()["seconds"], paused_at);
    press("space");
    EXPECT_TRUE(eventually([&] { return report()["seconds"] > paused_at; }));
    click("play.pause");
    click("play.reset");
    EXPECT_EQ(report()["seconds"], 0);
}

TEST_F(Viewport, HistoryLooksTheSameAfterSteppingBackAsItDidInPlay) {
    start_with(
        R"({"picture": {"history": 0.8, "bloom": 0.5}, "emitters": [{"launch": {"outward": 3}, "life": {"lifetime_ms": 500}}]})");
    press("r");
    const Image at_the_start = viewport_picture();
    xdotool({"key", "--repeat", "12", "Right"});
    settle();
    const Image played = viewport_picture();
    EXPECT_NE(played, at_the_start);
    press("Right");
    press("Left");
    EXPECT_TRUE(viewport_picture() == played);
}

TEST_F(Viewport, TheReferenceCubeHidesWhatIsInsideIt) {
    start_with(
        R"({"pre_tick": 5, "emitters": [{"shape": {"offset": [0.6, 0.5, 0.6]}, "texture": {"color_start": [1, 0, 0]}}]})");
    click("tab.system");
    enter("camera.distance", "3");
    const glm::ivec2 inside = place_of("handle.shape.offset");
    press("h");
    EXPECT_EQ(color_at(inside).r, 255);
    click("view.cube");
    EXPECT_LT(color_at(inside).r, 128);
}

}  // namespace
}  // namespace mote::test

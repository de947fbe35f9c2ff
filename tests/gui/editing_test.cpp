#include <numbers>

#include "gui/user.h"

namespace mote::test {
namespace {

using testing::HasSubstr;
using Editing = User;

constexpr std::string_view plain = R"({"pre_tick": 60, "emitters": [{"name": "puff"}]})";

TEST_F(Editing, TheFirstStartShowsABurningFireWithItsCountAndFrameRate) {
    start();
    EXPECT_EQ(desktop.window_title(), "Fire - Mote");
    EXPECT_GT(report()["live"][0], 10);
    EXPECT_TRUE(sees("status.particles") && sees("status.fps"));
    const std::vector<Rgba> pixels = viewport_picture().pixels;
    EXPECT_GT(std::ranges::count_if(pixels, [](Rgba pixel) { return pixel.r > 200 && pixel.b < 120; }), 1000);
}

TEST_F(Editing, ATypedNumberIsOneStepToUndoAndRedo) {
    start_with(plain);
    click("tab.life");
    enter("life.emit_hz", "125");
    EXPECT_EQ(effect().emitters[0].life.emit_hz, Controller(125));
    EXPECT_EQ(desktop.window_title(), "*effect.pr4 - Mote");
    press("ctrl+z");
    EXPECT_EQ(effect().emitters[0].life.emit_hz, Controller(60));
    EXPECT_EQ(desktop.window_title(), "effect.pr4 - Mote");
    press("ctrl+shift+z");
    EXPECT_EQ(effect().emitters[0].life.emit_hz, Controller(125));
}

TEST_F(Editing, EachDragIsOneStepToUndo) {
    start_with(plain);
    click("tab.geometry");
    drag(place_of("geometry.size_start"), {45, 0});
    const Effect after_first = effect();
    EXPECT_NEAR(after_first.emitters[0].geometry.size_start.base.number, 0.5, 0.03);
    drag(place_of("geometry.size_start"), {30, 0});
    EXPECT_NE(effect(), after_first);
    press("ctrl+z");
    EXPECT_EQ(effect(), after_first);
    press("ctrl+z");
    EXPECT_EQ(effect().emitters[0].geometry.size_start, Controller(0.2));
}

TEST_F(Editing, TabGoesFromNumberToNumberAndEscapeGivesUp) {
    start_with(plain);
    click("tab.physics");
    click("physics.gravity[0]");
    type("1\t");
    type("-9.8\t");
    type("77");
    press("Escape");
    EXPECT_EQ(effect().emitters[0].physics.gravity, (Controller3{1, -9.8, 0}));
}

TEST_F(Editing, ATypedRangeGivesEachParticleItsOwnValue) {
    start_with(plain);
    click("tab.launch");
    enter("launch.velocity[1]", "2..-1");
    const Controller upward = effect().emitters[0].launch.velocity[1];
    EXPECT_EQ(upward.noise, Noise::random_sharp);
    EXPECT_TRUE(upward.period_ms.is(0));
    EXPECT_EQ(reach(upward).min, -1);
    EXPECT_EQ(reach(upward).max, 2);
    enter("launch.spread", "0..90");
    EXPECT_NEAR(reach(effect().emitters[0].launch.spread).max, std::numbers::pi / 2, 1e-6);

    click("tab.life");
    enter("life.capacity", "5..9");
    EXPECT_THAT(messages(), HasSubstr("is not a number"));
    EXPECT_EQ(effect().emitters[0].life.capacity, 1000);
}

TEST_F(Editing, WhatIsNoNumberOrOutOfRangeGetsAMessage) {
    start_with(plain);
    click("tab.life");
    enter("life.capacity", "1,5");
    EXPECT_THAT(messages(), HasSubstr("is not a number"));
    EXPECT_EQ(effect().emitters[0].life.capacity, 1000);
    enter("life.capacity", "-4");
    EXPECT_THAT(messages(), HasSubstr("out of range"));
    EXPECT_EQ(effect().emitters[0].life.capacity, 1);
}

TEST_F(Editing, AControllerOpensToItsNoiseAndTakesARange) {
    start_with(plain);
    click("tab.life");
    click("life.lifetime_ms#noise");
    enter("life.lifetime_ms.min", "500");
    enter("life.lifetime_ms.max", "1500");
    EXPECT_EQ(effect().emitters[0].life.lifetime_ms, Controller(1000, Noise::random_sharp, 500));
    EXPECT_TRUE(sees("life.lifetime_ms#plot"));
    choose("life.lifetime_ms.noise", "sine");
    click("life.lifetime_ms.amplitude#noise");
    choose("life.lifetime_ms.amplitude.noise", "triangle");
    EXPECT_EQ(effect().emitters[0].life.lifetime_ms,
              Controller(1000, Noise::sine, Controller(500, Noise::triangle, 125, 1000), 1000));
}

TEST_F(Editing, AnglesAreInDegreesOrByPreferenceInRadiansWithSpinPerTick) {
    start_with(plain);
    click("menu.Edit");
    click("menu.edit.radians");
    // Before any edit, or the second start would offer to recover it.
    start_with(plain);
    click("tab.geometry");
    enter("geometry.spin", "0.1");
    EXPECT_NEAR(effect().emitters[0].geometry.spin.base.number, 6, 1e-6);
    click("menu.Edit");
    click("menu.edit.radians");
    enter("geometry.spin", "180");
    EXPECT_NEAR(effect().emitters[0].geometry.spin.base.number, std::numbers::pi, 1e-6);
}

TEST_F(Editing, RecolouringShowsOnTheLivingEvenWhilePaused) {
    start_with(
        R"({"pre_tick": 60, "emitters": [{"life": {"lifetime_ms": 100000, "duration_ms": 500}, "geometry": {"size_start": 1},
                   "texture": {"blend": "alpha", "color_start": [1, 0, 0], "alpha_end": 1}}]})");
    const glm::ivec2 inside = place_of("origin") + glm::ivec2(20, 20);
    EXPECT_EQ(color_at(inside), (Rgba{255, 0, 0, 255}));
    click("tab.texture");
    click("texture.color_start#noise");
    enter("texture.color_start[2]", "1");
    EXPECT_EQ(color_at(inside), (Rgba{255, 0, 255, 255}));
}

TEST_F(Editing, ATwoEmitterEffectWithACurveAndAChildIsBuiltFromNothing) {
    start();
    press("ctrl+n");
    press("space");
    enter("name", "rocket");
    click("tab.life");
    enter("life.lifetime_ms", "300");
    click("life.bursts#add");
    click("answer=Stop the stream");
    enter("life.bursts[0].count", "7");

    click("tab.geometry");
    click("geometry.size_curve");
    place_of("geometry.size_curve.interpolation");
    double_click(place_of("geometry.size_curve#canvas", {0.5, 0.5}));
    drag(place_of("geometry.size_curve#key[2]"),
         place_of("geometry.size_curve#canvas", {1, 1}) - place_of("geometry.size_curve#key[2]"));

    click("tab.children");
    choose("children#add", "#new");
    enter("children[0].count", "12");

    const Effect built = effect();
    ASSERT_EQ(built.emitters.size(), 2);
    const Emitter& rocket = built.emitters[0];
    EXPECT_EQ(rocket.name, "rocket");
    EXPECT_EQ(rocket.life.emit_hz, Controller(0));
    EXPECT_THAT(rocket.geometry.size_curve.keys,
                testing::ElementsAre(Key<double>{0, 1}, Key<double>{0.5, 0.5}, Key<double>{1, 0}));
    EXPECT_EQ(rocket.children, (std::vector<Child>{{.emitter = built.emitters[1].name, .count = 12}}));

    press("r");
    EXPECT_EQ(report()["live"], nlohmann::json::parse("[7, 0]"));
    xdotool({"key", "--repeat", "24", "Right"});
    settle();
    EXPECT_EQ(report()["live"], nlohmann::json::parse("[0, 84]"));
}

TEST_F(Editing, AChildShowsNoEmissionOfItsOwnAndTakesATrailInOneClick) {
    start_with(R"({"emitters": [{"children": [{"emitter": "stars"}]}, {"name": "stars"}]})");
    click("tab.life");
    EXPECT_TRUE(sees("life.emit_hz"));
    click("emitters[1]");
    EXPECT_FALSE(sees("life.emit_hz"));
    enter("life.capacity", "50");
    click("tab.trail");
    click("trail#add");
    EXPECT_EQ(effect().emitters[1].life.capacity, 50);
    EXPECT_GT(effect().emitters[1].trail.length_ms, 0);
    EXPECT_FALSE(sees("trail#add"));
}

TEST_F(Editing, AGradientTakesAPresetAndLosesAKeyToARightClick) {
    start_with(plain);
    click("tab.texture");
    click("texture.color_gradient");
    choose("texture.color_gradient#presets", "Ice");
    ASSERT_EQ(effect().emitters[0].texture.color_gradient.keys.size(), 3);
    click("texture.color_gradient#key[1]");
    enter("texture.color_gradient.key.at", "0.7");
    EXPECT_EQ(effect().emitters[0].texture.color_gradient.keys[1].at, 0.7);
    click("texture.color_gradient#key[1]", 3);
    EXPECT_EQ(effect().emitters[0].texture.color_gradient.keys.size(), 2);
}

TEST_F(Editing, EmittersAreDuplicatedRenamedAndRemoved) {
    start_with(plain);
    click("emitter.duplicate");
    double_click(place_of("emitters[1]"));
    type("100%s ##x\n");
    EXPECT_EQ(effect().emitters[1].name, "100%s ##x");
    enter("name", "puff");
    EXPECT_THAT(messages(), HasSubstr("two emitters are named"));
    click("emitter.remove");
    click("emitter.remove");
    EXPECT_TRUE(effect().emitters.empty());
    press("ctrl+z");
    press("ctrl+z");
    EXPECT_EQ(effect().emitters[1].name, "100%s ##x");
}

}  // namespace
}  // namespace mote::test

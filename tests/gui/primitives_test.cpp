#include <gmock/gmock.h>

#include "gui/user.h"

namespace mote::test {
namespace {

using Shaping = User;

TEST_F(Shaping, AnEmitterDraggedOntoAnotherBecomesItsChildAndIsFreedBelowTheList) {
    start_with(
        R"({"emitters": [{"name": "hub"}, {"name": "orbs", "life": {"emit_hz": 0, "bursts": [{"count": 5}]}}]})");
    const auto drag_onto = [&](const std::string& widget, const std::string& target) {
        const glm::ivec2 from = place_of(widget, {0.3, 0.5});
        drag(from, place_of(target, {0.3, 0.5}) - from);
    };
    drag_onto("emitters[1]", "emitters[0]");
    const std::vector<Child> children{{.on = Event::birth, .emitter = "orbs", .count = 5, .follow = true}};
    EXPECT_TRUE(effect().emitters[0].children == children);
    drag_onto("emitters[0]", "emitters[1]");
    EXPECT_TRUE(effect().emitters[1].children.empty());
    drag_onto("emitters[1]", "emitters#free");
    EXPECT_TRUE(effect().emitters[0].children.empty());
    press("ctrl+z");
    EXPECT_TRUE(effect().emitters[0].children == children);
}

TEST_F(Shaping, APrimitiveShowsItsOwnSettingsAndHandlesAlone) {
    start_with(R"({"lock_xy": true, "emitters": [{"geometry": {"size_start": 2}, "beam": {"end": [1, 1, 0]}}]})");
    click("tab.geometry");
    EXPECT_FALSE(sees("ring.inner_radius") || sees("handle.beam.end"));
    choose("geometry.primitive", "ring");
    EXPECT_TRUE(sees("ring.inner_radius"));
    drag(place_of("handle.ring.outer_radius"), {30, 0});
    EXPECT_GT(effect().emitters[0].ring.outer_radius.base.number, 0.55);

    choose("geometry.primitive", "beam");
    EXPECT_FALSE(sees("ring.inner_radius") || sees("geometry.facing"));
    const glm::ivec2 end = place_of("handle.beam.end");
    drag(end, {-40, 20});
    EXPECT_NEAR(place_of("handle.beam.end").x, end.x - 40, 3);
    EXPECT_LT(effect().emitters[0].beam.end[1].base.number, 1);
}

TEST_F(Shaping, DraggingTheTipOfAnAxisTurnsTheParticle) {
    start_with(R"({"lock_xy": true, "emitters": [{"geometry": {"facing": "free"}}]})");
    const glm::ivec2 origin = place_of("origin");
    const glm::ivec2 tip = place_of("handle.geometry.orientation[1]");
    drag(tip, {tip.y - origin.y, 0});
    EXPECT_NEAR(effect().emitters[0].geometry.orientation[2].base.number, quantities::pi / 4, 0.05);
}

TEST_F(Shaping, AMaterialsStageShowsAtOnceWhenSwitchedOnAndUndoes) {
    start_with(
        R"({"pre_tick": 60, "emitters": [{"life": {"emit_hz": 0, "lifetime_ms": null, "bursts": [{"count": 1}]}, "geometry": {"size_start": 2}}]})");
    click("tab.material");
    const Image before = viewport_picture();
    for (const char* stage : {"material.mask#present", "material.gradient_map#present"}) {
        click(stage);
        EXPECT_FALSE(viewport_picture() == before) << stage;
        press("ctrl+z");
        EXPECT_TRUE(effect().emitters[0].material == MaterialSettings()) << stage;
    }
}

}  // namespace
}  // namespace mote::test

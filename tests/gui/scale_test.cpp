#include <glm/geometric.hpp>

#include "gui/user.h"

namespace mote::test {
namespace {

class DoubleScale : public User {
protected:
    DoubleScale() : User("2048x1280") { desktop.set_scale(200); }
};

TEST_F(DoubleScale, WidgetsAreTwiceAsLargeAndPickingLinesUpWithThePicture) {
    start_with(
        R"({"pre_tick": 5, "emitters": [{"geometry": {"size_start": 0.05}, "texture": {"color_start": [0, 0, 9]}}]})");
    EXPECT_EQ(place_of("name", {0, 1}).y - place_of("name", {0, 0}).y, 48);

    click("tab.system");
    enter("camera.distance", "3");
    EXPECT_EQ(report()["orbit"][2], 3);

    const glm::ivec2 from = place_of("handle.shape.offset");
    const glm::ivec2 to = place_of("viewport", {0.25, 0.3});
    EXPECT_LT(color_at(to).b, 128);
    // Off the handle's centre by more than it reaches at 100%.
    drag(from + glm::ivec2(12, 0), to - from - glm::ivec2(12, 0));
    EXPECT_LT(glm::distance(glm::dvec2(place_of("handle.shape.offset")), glm::dvec2(to)), 1.5);
    press("h");
    EXPECT_EQ(color_at(to).b, 255);
    EXPECT_LT(color_at(from).b, 128);
}

}  // namespace
}  // namespace mote::test

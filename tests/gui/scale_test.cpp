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

class HalfAgainScale : public User {
protected:
    HalfAgainScale() : User("1536x960") { desktop.set_scale(150); }
};

TEST_F(HalfAgainScale, TextIsSharpPickingLinesUpAndAnExportKeepsItsSize) {
    start_with(R"({"pre_tick": 5, "export": {"format": "sheet", "width": 40, "height": 24, "frames": 1, "padding": 0},
        "emitters": [{"name": "HHHH", "geometry": {"size_start": 0.05}, "texture": {"color_start": [0, 0, 9]}}]})");
    const glm::ivec2 corner = place_of("name", {0, 0});
    EXPECT_EQ(place_of("name", {0, 1}).y - corner.y, 36);
    // Text that was enlarged would take more than one pixel to go from dark to light.
    const Image letters = desktop.screenshot(corner.x, corner.y, 70, 36);
    int steepest = 0;
    for (int y = 1; y < letters.height; ++y) {
        for (int x = 0; x < letters.width; ++x)
            steepest = std::max(steepest, letters.at(x, y).g - letters.at(x, y - 1).g);
    }
    EXPECT_GT(steepest, 150);

    const glm::ivec2 from = place_of("handle.shape.offset");
    const glm::ivec2 to = place_of("viewport", {0.25, 0.3});
    drag(from, to - from);
    press("h");
    EXPECT_EQ(color_at(to).b, 255);

    press("ctrl+shift+e");
    click("export.write");
    type(folder / "out\n");
    ASSERT_TRUE(eventually([&] { return std::filesystem::exists(folder / "out.png"); }));
    const Image exported = decode_image(contents_of(folder / "out.png"));
    EXPECT_EQ(glm::ivec2(exported.width, exported.height), glm::ivec2(40, 24));
}

}  // namespace
}  // namespace mote::test

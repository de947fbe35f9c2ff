

#include "gui/user.h"

namespace mote::test {
namespace {

class ExportPanel : public User {
protected:
    void open_with(std::string_view settings) {
        nlohmann::json file =
            nlohmann::json::parse(R"({"pre_tick": 30, "emitters": [{"launch": {"random_speed": 1}}]})");
        file["export"] = nlohmann::json::parse(settings);
        start_with(file.dump());
        press("ctrl+shift+e");
    }

    void await(const std::function<bool()>& has_happened) {
        ASSERT_TRUE(eventually(has_happened));
        settle();
    }

    void export_as(const std::string& name) {
        click("export.write");
        type(folder / name);
        press("Return");
    }
};

TEST_F(ExportPanel, ItPreviewsOverEachBackgroundAndWritesWhatTheCommandLineDoes) {
    open_with(R"({"width": 48, "height": 48, "frames": 6})");
    choose("export.format", "sheet");
    await([&] { return sees("export.preview") && !sees("export.previewing"); });
    const glm::ivec2 corner = place_of("export.preview", {0.02, 0.02});
    EXPECT_LT(color_at(corner).g, 30);
    click("export.over=Light");
    EXPECT_GT(color_at(corner).g, 220);

    export_as("panel");
    await([&] { return messages().find("Wrote") != std::string::npos; });
    press("Escape");
    press("ctrl+s");
    ASSERT_EQ(run_mote({"render", folder / "effect.pr4", "-o", folder / "command.png"}).status, 0);
    EXPECT_EQ(contents_of(folder / "panel.png"), contents_of(folder / "command.png"));
    EXPECT_TRUE(std::filesystem::exists(folder / "panel.json"));
}

TEST_F(ExportPanel, ItAsksBeforeReplacingAFileBesideTheSheet) {
    open_with(R"({"format": "sheet", "godot": true, "width": 16, "height": 16, "frames": 2})");
    write_file(folder / "mine.tscn", "my scene");
    export_as("mine");
    click("answer=Cancel");
    EXPECT_EQ(contents_of(folder / "mine.tscn"), "my scene");
    export_as("mine");
    click("answer=Replace");
    await([&] { return messages().find("Wrote") != std::string::npos; });
    EXPECT_THAT(contents_of(folder / "mine.tscn"), testing::StartsWith("[gd_scene"));
}

TEST_F(ExportPanel, ItRefusesToReplaceATextureAndDoesNotAsk) {
    const std::string texture = encode_png(Image(2, 2, {255, 0, 0, 255}));
    write_file(folder / "fire.png", texture);
    start_with(R"({"emitters": [{"texture": {"path": "fire.png"}}],
                   "export": {"format": "sheet", "width": 16, "height": 16, "frames": 2}})");
    press("ctrl+shift+e");
    export_as("fire");
    await([&] { return sees("export.problem"); });
    EXPECT_FALSE(sees("answer=Replace"));
    EXPECT_EQ(contents_of(folder / "fire.png"), texture);
}

TEST_F(ExportPanel, ItRefusesToReplaceTheBackgroundImage) {
    const std::string scene = encode_png(Image(2, 2, {0, 255, 0, 255}));
    write_file(folder / "scene.png", scene);
    start_with(R"({"emitters": [{}], "export": {"format": "sheet", "width": 16, "height": 16, "frames": 2}})");
    click("menu.View");
    click("menu.view.backdrop");
    type("scene.png\n");
    press("ctrl+shift+e");
    export_as("scene");
    await([&] { return sees("export.problem"); });
    EXPECT_EQ(contents_of(folder / "scene.png"), scene);
}

TEST_F(ExportPanel, EscapeClosesADropdownAndNotThePanelAndAnyEarlierFrameIsAskedAbout) {
    open_with(R"({"width": 16, "height": 16, "frames": 4})");
    click("export.format");
    press("Escape");
    write_file(folder / "mine_0002.png", "touched up");
    export_as("mine");
    click("answer=Cancel");
    EXPECT_EQ(contents_of(folder / "mine_0002.png"), "touched up");
}

TEST_F(ExportPanel, TheViewportChoosesTheFraming) {
    open_with(R"({"width": 64, "height": 32, "frames": 1, "view": "perspective"})");
    await([&] { return sees("export.preview"); });
    click("export.frame_it");
    const glm::ivec2 size = place_of("export.frame", {1, 1}) - place_of("export.frame", {0, 0});
    EXPECT_NEAR(size.x, 2 * size.y, 4);
    drag(place_of("export.frame", {0.8, 0.2}), {-100, 0});
    click("export.use_view");
    EXPECT_NEAR(effect().bake.yaw.value_or(0), 0.6, 0.01);
    EXPECT_NEAR(effect().bake.field_of_view, 0.7, 0.001);
    EXPECT_TRUE(sees("export.write"));
}

TEST_F(ExportPanel, ACancelledExportLeavesNothing) {
    open_with(R"({"width": 32, "height": 32, "frames": 1000000})");
    std::filesystem::create_directory(folder / "out");
    export_as("out/a");
    await([&] { return sees("export.writing") && !std::filesystem::is_empty(folder / "out"); });
    click("export.cancel");
    await([&] { return sees("export.write"); });
    EXPECT_TRUE(std::filesystem::is_empty(folder / "out"));
}

}  // namespace
}  // namespace mote::test

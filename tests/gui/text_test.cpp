// What users write stays as they wrote it, whatever it holds and wherever they live.
#include "gui/user.h"

namespace mote::test {
namespace {

using UsersText = User;

TEST_F(UsersText, IsNeverTakenForAFormatOrAHiddenLabel) {
    start(write_file(folder / "%s%n ##é.pr4", R"({"%n%n%s": 1, "emitters": [
        {"name": "a##%s%n", "texture": {"path": "%n%s%s.png"}, "children": [{"emitter": "a"}]},
        {"name": "a###x"}, {"name": "a"}]})"));
    press("space");
    EXPECT_EQ(desktop.window_title(), "%s%n ##é.pr4 - Mote");
    EXPECT_THAT(messages(), testing::HasSubstr("%n%s%s.png"));

    const auto lit_pixels = [&](const std::string& widget) {
        const glm::ivec2 corner = place_of(widget, {0, 0});
        const glm::ivec2 size = place_of(widget, {1, 1}) - corner;
        return std::ranges::count_if(desktop.screenshot(corner.x, corner.y, size.x, size.y).pixels,
                                     [](Rgba pixel) { return pixel.g > 110; });
    };
    const auto lit_before = lit_pixels("emitters[1]");
    click("emitters[1]");
    enter("name", "b");
    EXPECT_EQ(effect().emitters[1].name, "b");
    click("emitters[0]");
    EXPECT_LT(lit_pixels("emitters[1]"), lit_before - 20);

    press("ctrl+s");
    click("answer=Save without them");
    EXPECT_THAT(contents_of(folder / "%s%n ##é.pr4"), testing::HasSubstr(R"("a##%s%n")"));
}

TEST_F(UsersText, NumbersAreTypedAndSavedWithAPointUnderAGermanLocale) {
    const Outcome made = run_program({"localedef", "-i", "de_DE", "-f", "ISO-8859-1", folder / "de_DE"});
    if (made.status != 0) GTEST_SKIP() << "it needs the package locales: " << made.err;
    more_environment = {"LOCPATH=" + folder.path().string(), "LC_ALL=de_DE"};
    start_with(R"({"emitters": [{"life": {"emit_count": 0.25}}]})");
    click("tab.life");
    enter("life.emit_hz", "1234.5");
    press("ctrl+s");
    EXPECT_THAT(contents_of(folder / "effect.pr4"), testing::HasSubstr(R"("emit_hz": 1234.5, "emit_count": 0.25)"));
}

}  // namespace
}  // namespace mote::test

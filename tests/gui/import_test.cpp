#include "gui/user.h"
#include "support/effects.h"

namespace mote::test {
namespace {

using Importing = User;

constexpr Rgba paint{0, 255, 0, 255};
constexpr std::string_view green_square = R"(<particleEmitterConfig>
    <texture name="C:\art\paint.png"/> <maxParticles value="20"/> <particleLifeSpan value="1"/> <sparkle value="1"/>
    <startParticleSize value="100"/> <finishParticleSize value="100"/>
    <startColor green="1" alpha="1"/> <finishColor green="1" alpha="1"/>
    <blendFuncSource value="770"/> <blendFuncDestination value="771"/>
</particleEmitterConfig>)";

TEST_F(Importing, AnOpenedEffectSaysWhatDiffersAndIsSavedWithItsTexture) {
    const std::string png = encode_png(Image(8, 8, paint));
    write_file(folder / "old/paint.png", png);
    write_file(folder / "old/square.xml", green_square);
    std::filesystem::create_directory(folder / "new");
    start_with(R"({"emitters": []})");
    press("ctrl+o");
    click("browser.entry=old");
    double_click(place_of("browser.entry=square.xml"));
    click("answer=OK");
    EXPECT_EQ(effect().emitters.at(0).geometry.size_start, Controller(1));

    press("ctrl+s");
    type("../new/square\n");
    EXPECT_EQ(effect_from(contents_of(folder / "new/square.pr4")).emitters.at(0).texture.path, "textures/paint.png");
    EXPECT_EQ(contents_of(folder / "new/textures/paint.png"), png);
    EXPECT_EQ(contents_of(folder / "old/square.xml"), green_square);
}

TEST_F(Importing, ADroppedEffectOpensAndADamagedOneLeavesTheDocumentAlone) {
    start_with(R"({"emitters": [{"name": "mine"}]})");
    desktop.drop_file(write_file(folder / "cut.pex", green_square.substr(0, 100)));
    settle();
    EXPECT_THAT(messages(), testing::HasSubstr("cut short"));
    EXPECT_EQ(effect().emitters.at(0).name, "mine");

    desktop.drop_file(write_file(folder / "whole.pex", green_square));
    settle();
    EXPECT_TRUE(sees("answer=OK"));
    EXPECT_EQ(effect().emitters.at(0).name, "whole");
}

TEST_F(Importing, ALongReportIsShownAPageAtATime) {
    start(write_file(folder / "odd.pex", R"(<particleEmitterConfig><maxParticles value="1"/><sourcePosition x="1"/>
        <positionType value="1"/><yCoordFlipped value="1"/><sparkle value="1"/></particleEmitterConfig>)"));
    click("answer=2 more");  // with the two blend factors and the texture, there are seven
    click("answer=OK");
    EXPECT_FALSE(sees("answer=OK"));
}

}  // namespace
}  // namespace mote::test

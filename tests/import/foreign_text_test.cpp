#include <random>

#include "format/pr4.h"
#include "import/foreign.h"

namespace mote::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

std::vector<std::string> one_of_each_format() {
    return {plist_with({{"speed", "1.5"}}), pex_with({{"speed", "1.5"}}), libgdx_with({{"Velocity", steady(1.5)}})};
}

std::string widened(std::string_view text, bool big_endian) {
    std::string bytes = big_endian ? "\xFE\xFF" : "\xFF\xFE";
    for (const char letter : text) bytes += big_endian ? std::string{'\0', letter} : std::string{letter, '\0'};
    return bytes;
}

TEST(ForeignText, ReadsAlikeInAnyEncodingWithAnyLineEndsAndInAnyLetterCase) {
    for (const std::string& clean : one_of_each_format()) {
        std::string shouted = clean;
        std::ranges::transform(clean, shouted.begin(),
                               [](char letter) { return static_cast<char>(std::toupper(letter)); });
        const std::string variants[] = {
            std::string("\xEF\xBB\xBF").append(clean),
            widened(clean, false),
            widened(clean, true),
            replaced(clean, "\n", "\r\n"),
            replaced(clean, "\n", "\r"),
            replaced(clean, "\n", " \t\n"),
            replaced(clean, "1.5", "\u00A0 +15e-1 "),
            std::string("\n\n").append(clean),
            replaced(replaced(replaced(shouted, "DOT.PNG", "dot.png"), "SPARKS", "sparks"), "<?XML", "<?xml")};
        for (const std::string& variant : variants) {
            EXPECT_EQ(imported(variant).effect, imported(clean).effect) << variant;
            EXPECT_EQ(notes_on(variant), "");
        }
    }
}

TEST(ForeignText, ANameThatIsNotUtf8IsReadAsLatin1) {
    EXPECT_EQ(imported(libgdx_with({},
                                   "fum\xE9"
                                   "e"))
                  .effect.emitters[0]
                  .name,
              "fumée");
}

TEST(ForeignText, ANumberThatIsAmbiguousOrNoneIsRefusedWithItsLine) {
    for (const std::string& clean : one_of_each_format()) {
        const std::string line = std::to_string(std::ranges::count(clean.substr(0, clean.find("1.5")), '\n') + 1);
        EXPECT_THAT(refusal_of(replaced(clean, "1.5", "1,5")),
                    AllOf(testing::StartsWith("line " + line + ":"), HasSubstr("\"1,5\""), HasSubstr("decimal point")));
        for (const char* bad : {"", "fast", "nan", "1.5px", "1 500", "+-1"})
            EXPECT_THAT(refusal_of(replaced(clean, "1.5", bad)), HasSubstr("not a number"));
        for (const char* huge : {"inf", "1e999"})
            EXPECT_THAT(refusal_of(replaced(clean, "1.5", huge)), HasSubstr("out of range"));
    }
}

TEST(ForeignText, AKeyThatIsGivenTwiceIsRefusedWithBothLines) {
    EXPECT_EQ(
        refusal_of("<plist><dict>\n<key>speed</key><real>1</real>\n<key>Speed</key><real>2</real></dict></plist>"),
        "line 3: Speed is given twice, here and on line 2. Remove one.");
    EXPECT_THAT(refusal_of(pex_with({{"particleLifespan", "1"}})), HasSubstr("twice"));
    EXPECT_THAT(refusal_of(libgdx_with({{"Count", "min: 0\nmax: 5\nmin: 1"}})),
                HasSubstr("line 10: min is given twice, here and on line 8"));
    EXPECT_THAT(refusal_of(replaced(libgdx_with(), "- Wind", "- Gravity")), HasSubstr("Gravity is given twice"));
}

TEST(ForeignText, OtherKindsOfFileAreNamedForWhatTheyAre) {
    EXPECT_THAT(refusal_of("<plist><dict><key>frames</key><dict/></dict></plist>"), HasSubstr("sprite atlas"));
    EXPECT_THAT(refusal_of("<plist><dict><key>CFBundleName</key><string/></dict></plist>"),
                HasSubstr("no maxParticles"));
    EXPECT_THAT(refusal_of("bplist00\xD1\x01"), HasSubstr("binary plist"));
    EXPECT_THAT(
        refusal_of("{unique:{},data:[],resource:{class:com.badlogic.gdx.graphics.g3d.particles.ParticleEffect}}"),
        HasSubstr("libGDX 3D"));
    EXPECT_THAT(refusal_of("program hello;"), HasSubstr("not a Particle Designer"));
    EXPECT_THAT(refusal_of(""), HasSubstr("empty"));
}

TEST(ForeignText, AFileThatIsCutAnywhereBeforeItsEndIsSaidToBeCutShort) {
    for (const std::string& whole : one_of_each_format()) {
        const std::size_t end = whole.starts_with('<') ? whole.rfind('>') : whole.rfind(" - ");
        for (std::size_t length = 1; length < end; length += 3) {
            ASSERT_THAT(refusal_of(whole.substr(0, length)), HasSubstr("cut short")) << whole.substr(0, length);
        }
    }
    EXPECT_THAT(refusal_of(libgdx_with() + "the next emit"), HasSubstr("cut short"));
}

TEST(ForeignText, DamageWithinAFileIsNamed) {
    EXPECT_THAT(refusal_of(replaced(plist_with(), "<real>100</real>", "<real>100</rea>")), HasSubstr("XML is broken"));
    EXPECT_THAT(refusal_of(replaced(plist_with(), "<real>100</real>", "")), HasSubstr("maxParticles has no value"));
    EXPECT_THAT(refusal_of(pex_with({{"emitterType", "2"}})), HasSubstr("emitterType"));
    EXPECT_THAT(refusal_of(replaced(libgdx_with(), "- Delay -", "Delay")), HasSubstr("line 2: \"Delay\" is neither"));
    EXPECT_THAT(refusal_of(libgdx_with({{"Tint", ""}})), HasSubstr("no Tint section"));
    EXPECT_THAT(refusal_of(libgdx_with({{"Spawn Shape", "shape: star"}})), HasSubstr("point, line, square, ellipse"));
    EXPECT_THAT(refusal_of(replaced(libgdx_with(), "scalingCount: 1", "scalingCount: 999999999")),
                HasSubstr("no scaling1"));
}

TEST(ForeignText, WhatIsPastTheLimitsIsRefused) {
    std::string emitters;
    std::string tags = "<particleEmitterConfig>";
    for (int i = 0; i < 257; ++i) emitters += libgdx_with();
    for (int i = 0; i < 60'000; ++i) tags += "<a>";
    EXPECT_THAT(refusal_of(emitters), HasSubstr("limit of 256"));
    EXPECT_THAT(refusal_of(tags), HasSubstr("limit of 50000"));
    EXPECT_THAT(refusal_of(std::string(limits::file_bytes + 1, ' ')), HasSubstr("limit of 16 MB"));
}

TEST(ForeignText, AnyNumbersGiveAnEffectThatSavesAndLoads) {
    const char* const numbers[] = {"0", "-1", "1", "0.001", "-1e12", "1e12", "1e-300", "360", "0.5", "17"};
    const std::string busy = timeline({7, 7}, {7, 7}, {{7, 7}, {7, 7}});
    Changes designer;
    for (const char* key :
         {"maxParticles", "duration", "particleLifespanVariance", "angle", "angleVariance", "speed", "speedVariance",
          "startParticleSize", "maxRadius", "minRadius", "rotatePerSecond", "radialAcceleration", "rotationEnd"})
        designer[key] = "7";
    Changes gdx{
        {"Spawn Shape", "shape: ellipse"}, {"Count", "min: 7\nmax: 7"}, {"Options", options("continuous aligned")}};
    for (const char* key :
         {"Delay", "Duration", "Emission", "Life", "Life Offset", "X Offset", "Spawn Width", "Spawn Height", "X Scale",
          "Y Scale", "Velocity", "Angle", "Rotation", "Wind", "Transparency"})
        gdx[key] = busy;
    const std::string patterns[] = {plist_with(designer), pex_with(designer), libgdx_with(gdx)};
    for (unsigned seed = 0; seed < 150; ++seed) {
        std::mt19937 random(seed);
        std::string text;
        for (const char letter : replaced(patterns[seed % 3], "770", "1")) {
            text += letter == '7' ? numbers[random() % std::size(numbers)] : std::string{letter};
        }
        Effect effect;
        ASSERT_EQ(error_from([&] { effect = imported(text).effect; }), "") << text;
        ASSERT_EQ(effect_from(write_pr4(effect)), effect) << text;
    }
}

}  // namespace
}  // namespace mote::test

#include "format/pr4.h"
#include "support/effects.h"

namespace mote::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

struct Complaint {
    std::string text;
    std::string place;
    std::string cause;
};

std::string in_effect(const std::string& emitter) { return R"({"emitters": [)" + emitter + "]}"; }

std::string repeated(const std::string& piece, int times) {
    std::string text;
    for (int i = 0; i < times; ++i) text += piece;
    return text;
}

void expect_refusal(const Complaint& complaint) {
    EXPECT_THAT(error_from([&] { read_pr4(complaint.text); }),
                AllOf(StartsWith(complaint.place), HasSubstr(complaint.cause)))
        << complaint.text.substr(0, 200);
}

TEST(Reading, WhatIsLeftOutTakesTheDefaultsOfTheFormat) {
    EXPECT_EQ(effect_from(R"({"emitters": [{}]})"), effect_from(R"({
        "version": 1, "name": "", "seed": 1, "pre_tick": 0, "background": [0, 0, 0], "emitters": [{"name": "emitter",
        "shape": {"type": "box", "size": [0, 0, 0], "offset": [0, 0, 0], "rotation": [0, 0, 0]},
        "life": {"lifetime_ms": 2000, "capacity": 1000, "allocation": "first_fit", "emit_hz": 60, "emit_count": 1,
                 "delay_ms": 0, "duration_ms": null},
        "launch": {"velocity": [0, 0, 0]}, "geometry": {"size_start": 0.2, "size_end": null, "rotation": 0, "spin": 0},
        "physics": {"gravity": [0, 0, 0], "damping": [0, 0, 0]},
        "texture": {"path": "", "blend": "additive", "depth_write": false, "color_start": [1, 1, 1], "color_end": null,
                    "alpha_start": 1, "alpha_end": 0}}]})"));
}

TEST(Reading, AnOmittedBaseIsTheDefaultOfTheParameter) {
    const Emitter emitter = one_emitter(R"({"life": {"lifetime_ms": {"noise": "random_sharp", "amplitude": 5}},
        "geometry": {"size_start": 3, "size_end": {"noise": "random_sharp"}}})")
                                .emitters[0];
    EXPECT_EQ(emitter.life.lifetime_ms, Controller(2000, Noise::random_sharp, 5));
    EXPECT_EQ(emitter.geometry.size_end, Controller(0.2, Noise::random_sharp, 0));
}

TEST(Reading, UnnamedEmittersAreNumberedAroundTheNamedOnes) {
    std::vector<std::string> names;
    for (const Emitter& emitter : one_emitter(R"({}, {}, {"name": "emitter 2"})").emitters)
        names.push_back(emitter.name);
    EXPECT_THAT(names, ElementsAre("emitter", "emitter 3", "emitter 2"));
}

TEST(Reading, BrokenTextIsRefusedWithItsLine) {
    const Complaint complaints[] = {
        {" \n", "line 1:", "empty"},
        {"{\n\"emitters\": [\n{", "line 3:", "ends too early"},
        {"{\n\"seed\": 1\n\"emitters\": []}", "line 3:", "not valid JSON"},
        {"/* a\nb */ {\n\"seed\": NaN}", "line 3:", "not valid JSON"},
        {"{\"seed\": 1,\n\"seed\": 2}", "line 2:", "twice"},
        {"{\n\"seed\": 1,5}", "line 2:", "comma"},
        {"{\n\n\"seed\": 1e999}", "line 3:", "1e999"},
        {"{\n\"name\": \"caf\xE9\"}", "line 2:", "UTF-8"},
        {"{\n/* open", "line 2:", "never closed"},
        {"{\"emitters\": [,]}", "line 1:", "not valid JSON"},
        {"{\r\n\r\n'seed': 1}", "line 3:", "' is not a JSON quote"},
        {"{\r\r“seed”: 1}", "line 3:", "“ is not a JSON quote"},
        {"{\nseed: 1}", "line 2:", "a key in double quotes at `seed: 1}`"},
        {"{\"name\": \"open,\n\"seed\": 1}", "line 1:", "not closed on its line"},
        {"{\"emitters\": []}\n{\"emitters\": []}", "line 2:", "more after the last"},
        {"{\"emitters\": [],\n\"name\": \"a\\q\"}", "line 2:", "backslash"},
        {"{\"emitters\": [],\n\"name\": \"\\ud83d!\"}", "line 2:", "half of a character"},
        {std::string("\xFF\xFE\"\0\x3D\xD8!\0\"\0", 10), "line 1:", "UTF-8"},
        {std::string("\xFF\xFE\0\0{\0\0\0}\0\0\0", 12), "line 1:", "UTF-8"},
        {repeated("[", 100000), "line 1:", "limit"},
        {std::string(limits::file_bytes + 1, ' '), "the file", "limit"},
    };
    for (const Complaint& complaint : complaints) expect_refusal(complaint);
}

TEST(Reading, WhatIsAmbiguousIsRefusedWithItsCauseAndLine) {
    const std::pair<std::string, std::string> complaints[] = {
        {R"("life": {"emit_hz": "1,5"})", "emitters[0].life.emit_hz: a number has a comma"},
        {R"("life": {"capacity": 1,000})", "a number has a comma"},
        {R"("life": {"capacity": 2.000})", "may mean 2 or 2000"},
        {R"("life": {"capacity": 010})", "starts with a zero"},
        {R"("physics": {"gravity": [0, -9,8, 0]})", "a number has a comma"},
        {R"("physics": {"gravity": [1,000, 0]})", "a number has a comma"},
        {R"("texture": {"alpha_curve": [[0,5, 1]]})", "a number has a comma"},
        {R"("NAME": "b")", "emitters[0].NAME: the key is given twice, here and on line 1"},
        {R"("n\u0061me": "b")", "given twice"},
        {R"("life": {"emit_hz": 1, "emitHz": 2})", "given twice"},
    };
    for (const auto& [member, cause] : complaints) {
        expect_refusal({in_effect(std::string("{\"name\": \"a\",\n").append(member).append("}")), "line 2:", cause});
    }
}

TEST(Reading, WhatCanMeanOnlyOneThingReadsAsTheCleanTextDoes) {
    const std::pair<std::string, std::string> spellings[] = {
        {R"({"life": {"emitHz": +5., "Emit Count": .5, "capacity": 1500.0, "allocation": "PreferOld"}})",
         R"({"life": {"emit_hz": 5, "emit_count": 0.5, "capacity": 1500, "allocation": "prefer_old"}})"},
        {R"({"geometry": {"spin": " −2E1 "}, "life": {"lifetime_ms": NULL}, "texture": {"depth_write": TRUE}})",
         R"({"geometry": {"spin": -20}, "life": {"lifetime_ms": null}, "texture": {"depth_write": true}})"},
        {"{// old line ends\r\"key\":\u00A07\u00A0}", R"({"key": 7})"},
        {R"({"name": "\u00e9\ud83d\udd25\/"})", R"({"name": "é🔥/"})"},
        {R"({"texture": {"path": "..\textures\new\users\\caf\u00e9\/fire.png"}})",
         R"({"texture": {"path": "../textures/new/users/café/fire.png"}})"},
    };
    for (const auto& [untidy, clean] : spellings) {
        EXPECT_EQ(write_pr4(read_pr4(in_effect(untidy)).effect), write_pr4(one_emitter(clean)));
        EXPECT_THAT(read_pr4(in_effect(untidy)).warnings, testing::IsEmpty());
    }
    EXPECT_EQ(one_emitter(R"({"name": "a\tb\\"})").emitters[0].name, "a\tb\\");
}

TEST(Reading, AKeyThatIsSwitchedOffWithAnUnderscoreStaysOff) {
    const ParsedEffect parsed = read_pr4(R"({"_seed": 5, "emitters": []})");
    EXPECT_EQ(parsed.effect.seed, 1);
    EXPECT_THAT(parsed.unkept, ElementsAre("_seed"));
}

TEST(Reading, ASchemaKeyIsKeptWithoutAWarning) {
    const ParsedEffect parsed = read_pr4(R"({"emitters": [], "$schema": "../pr4.schema.json"})");
    EXPECT_TRUE(parsed.warnings.empty() && parsed.unkept.empty());
    EXPECT_THAT(write_pr4(parsed.effect), StartsWith("{\n  \"$schema\": \"../pr4.schema.json\",\n"));
}

TEST(Reading, OfManyUnknownKeysTheFirstAreNamedAndTheRestCounted) {
    const ParsedEffect parsed = read_pr4(in_effect(repeated(R"({"zzz": 1},)", 200)));
    EXPECT_EQ(parsed.warnings.size(), 51);
    EXPECT_EQ(parsed.unkept.back(), "150 more unknown keys");
}

TEST(Reading, OtherJsonAndNewerVersionsAreRefusedWithTheReason) {
    const Complaint complaints[] = {
        {"[1]", "there is no", "emitters"},
        {R"({"name": "x"})", "there is no", "emitters"},
        {R"({"version": 3})", "version:", "Update"},
        {R"({"version": 0, "emitters": []})", "version:", "1 or more"},
        {R"({"emitters": {}})", "emitters:", "a list"},
        {R"({"seed": -1, "emitters": []})", "seed:", "0 to 4294967295"},
        {in_effect(repeated("{},", 257)), "emitters:", "256"},
        {in_effect(repeated(R"({"life": {"capacity": 2e7}},)", 3)), "emitters[2].life.capacity:", "add up"},
    };
    for (const Complaint& complaint : complaints) expect_refusal(complaint);
}

TEST(Reading, BadValuesAreRefusedWithTheirKeyPath) {
    const Complaint complaints[] = {
        {"3", ":", "an object"},
        {R"({"name": 3})", ".name:", "text"},
        {R"({"name": ""})", ".name:", "empty"},
        {R"({"name": "a\u0000"})", ".name:", "NUL"},
        {R"({"name": "first"})", ".name:", "two emitters"},
        {R"({"life": {"capacity": 0}})", ".life.capacity:", "1 to 20000000"},
        {R"({"life": {"capacity": 1.5}})", ".life.capacity:", "whole number"},
        {R"({"life": {"capacity": 1e30}})", ".life.capacity:", "out of range"},
        {R"({"life": {"emit_hz": -1}})", ".life.emit_hz:", "out of range"},
        {R"({"life": {"emit_hz": null}})", ".life.emit_hz:", "a number"},
        {R"({"life": {"emit_hz": "nan"}})", ".life.emit_hz:", "a number"},
        {R"({"life": {"emit_hz": {"period_ms": -1}}})", ".life.emit_hz.period_ms:", "out of range"},
        {R"({"life": {"emit_hz": {"noise": "saw"}}})", ".life.emit_hz.noise:", "random_sharp"},
        {R"({"life": {"emit_hz": )" + repeated(R"({"noise": "sine", "base": )", 7) + "1" + repeated("}", 9),
         ".life.emit_hz.base", "nest"},
        {R"({"life": {"bursts": [{}, {"times": 0}]}})", ".life.bursts[1].times:", "out of range"},
        {R"({"launch": {"velocity": [1, 2]}})", ".launch.velocity:", "three"},
        {R"({"texture": {"depth_write": 1}})", ".texture.depth_write:", "true or false"},
        {R"({"texture": {"palette": [[1, 1, -1]]}})", ".texture.palette[0][2]:", "out of range"},
        {R"({"texture": {"alpha_curve": [[0.5, 1], [0.2, 0]]}})", ".texture.alpha_curve", "order"},
        {R"({"texture": {"alpha_curve": [[2, 1]]}})", ".texture.alpha_curve", "0 to 1"},
        {R"({"texture": {"color_gradient": [[0, 1]]}})", ".texture.color_gradient[0][1]:", "a colour"},
        {R"({"colliders": [{"normal": [0, 0, 0]}]})", ".colliders[0].normal:", "zero"},
        {R"({"life": {"capacity": 2e6}, "trail": {"length_ms": 1}})", ".trail.segments:", "limit"},
        {R"({"children": [{"emitter": "frist"}]})", ".children[0].emitter:", R"("frist". Did you mean "first"?)"},
        {R"({"name": "a", "children": [{"emitter": "a"}]})", ".children:", R"("a" -> "a")"},
    };
    for (const auto& [emitter, path, cause] : complaints) {
        expect_refusal({in_effect(R"({"name": "first"}, )" + emitter), "emitters[1]" + path, cause});
    }
    expect_refusal({in_effect(R"({"name": "a", "children": [{"emitter": "b"}]},
                                 {"name": "b", "children": [{"emitter": "a"}]})"),
                    "emitters[", R"("a" -> "b")"});
}

TEST(Reading, LikelyMistakesAreWarnedOfWithTheirKeyPath) {
    const Complaint complaints[] = {
        {R"({"life": {"lifetime": 5}})", ".life.lifetime:", R"(Did you mean "lifetime_ms"?)"},
        {R"({"geometry": {"spin": {"amplitdue": 1}}})", ".geometry.spin.amplitdue:", R"("amplitude")"},
        {R"({"geometry": {"spin": {"noise": "sine", "amplitude": 1}}})", ".geometry.spin:", "no period"},
        {R"({"geometry": {"spin": {"amplitude": 1}}})", ".geometry.spin:", "no noise"},
        {R"({"shape": {"type": "image"}})", ".shape.path:", "no image"},
        {R"({"children": [{"on": "collision", "emitter": "b"}]}, {"name": "b"})", ".children[0]:", "no colliders"},
    };
    for (const auto& [emitter, path, cause] : complaints) {
        EXPECT_THAT(read_pr4(in_effect(emitter)).warnings,
                    ElementsAre(AllOf(StartsWith("emitters[0]" + path), HasSubstr(cause))));
    }
}

TEST(Reading, WhatSavingWouldLoseIsListed) {
    EXPECT_THAT(read_pr4("// mine\n" + in_effect(R"({"zzz": 1})")).unkept, ElementsAre("comments", "emitters[0].zzz"));
}

TEST(Reading, CommentsTrailingCommasQuotedNumbersAndLetterCaseAreTolerated) {
    EXPECT_EQ(
        read_pr4("\xEF\xBB\xBF"
                 R"({"Name": "a // b, \" ]", /* c */ "EMITTERS": [{ // d
        "life": {"emit_hz": "1.5", "Allocation": "Prefer_Old", /* e */ },
        "texture": {"depth_write": "True", "path": "a\\b.png", "color_start": [1,0,0,],},},],} // f)")
            .effect,
        effect_from(R"({"name": "a // b, \" ]", "emitters": [{"life": {"emit_hz": 1.5, "allocation": "prefer_old"},
        "texture": {"depth_write": true, "path": "a/b.png", "color_start": [1, 0, 0]}}]})"));
}

TEST(Reading, Utf16IsReadInEitherByteOrderWithOrWithoutAMark) {
    for (const std::u16string mark : {u"", u"\uFEFF"}) {
        for (const bool big_endian : {false, true}) {
            std::string bytes;
            for (const char16_t unit : mark + u"{\"name\": \"é火🔥\", \"emitters\": []}") {
                bytes += static_cast<char>(big_endian ? unit >> 8U : unit);
                bytes += static_cast<char>(big_endian ? unit : unit >> 8U);
            }
            EXPECT_EQ(effect_from(bytes).name, "é火🔥");
        }
    }
}

TEST(Reading, AFileCutShortAnywhereIsRefusedAndOneWithAnyByteChangedIsReadOrRefused) {
    const std::string text = in_effect(R"({"name": "a\"é", /* c */ "life": {"emit_hz": {"base": 1.5e1}, "bursts": [{}]},
        "texture": {"color_gradient": [[0, [1, 0, 0]]]}})");
    for (std::size_t at = 0; at < text.size(); ++at) {
        EXPECT_THAT(error_from([&] { read_pr4(text.substr(0, at)); }), StartsWith("line ")) << at;
        for (const char byte : {'\0', '"', '\\', ']', '{', ',', ':', '9', '\xFF'}) {
            std::string changed = text;
            changed[at] = byte;
            EXPECT_NO_THROW(error_from([&] { read_pr4(changed); })) << changed;
        }
    }
}

}  // namespace
}  // namespace mote::test

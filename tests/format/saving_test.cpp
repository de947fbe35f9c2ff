#include <clocale>
#include <cmath>
#include <locale>

#include "format/pr4.h"
#include "support/effects.h"

namespace mote::test {
namespace {

void expect_round_trip(const Effect& effect) {
    const std::string text = write_pr4(effect);
    const Effect loaded = effect_from(text);
    EXPECT_TRUE(loaded == effect) << text;
    EXPECT_EQ(write_pr4(loaded), text);
}

// Gives the member a value that is valid, not its default, and awkward to print. Returns false for a section.
bool change(const Member& member) {
    const Range limits = member.field->quantity.limits;
    const double number = std::lerp(limits.min, limits.max, 2.0 / 3);
    const Controller wave{number, Noise::cotriangle, Controller{0.1, Noise::random_smooth, 1e-7, 3}, 0.1 + 0.2};
    if (member.is_optional()) member.set_present();
    const ValueRef value = member.value();
    std::visit(Overloaded{
                   [](bool* flag) { *flag = !*flag; },
                   [&](std::int64_t* whole) { *whole = std::llround(number); },
                   [&](double* real) { *real = number; },
                   [&](std::string* text) { *text = member.field->role == Role::emitter_name ? "c" : "é \"火\"\n/"; },
                   [&](Color* color) { (*color)[1] = number; },
                   [&](Controller* controller) { (*controller = wave).phase = -0.25; },
                   [&]<std::size_t Axes>(std::array<Controller, Axes>* vector) { vector->back() = wave; },
                   [&](Curve* curve) { *curve = {{{0, number}, {1.0 / 3, limits.max}}, CurveInterpolation::smooth}; },
                   [&](Gradient* gradient) { gradient->keys = {{0.1, {number, 0, 1}}}; },
                   [&](Palette* palette) { palette->push_back({0, number, 1}); },
                   [](ChoiceRef choice) {
                       *choice.index = static_cast<std::uint8_t>((*choice.index + 1U) % choice.choices.size());
                   },
                   [](auto) {},
               },
               value);
    return !std::holds_alternative<ObjectRef>(value) && !std::holds_alternative<ListRef>(value);
}

TEST(Saving, EveryFieldSurvivesARoundTripOnItsOwn) {
    const Effect plain = one_emitter(R"({"life": {"bursts": [{}]}, "children": [{"emitter": "b"}], "colliders": [{}],
        "forces": [{"type": "attractor"}, {"type": "vortex"}, {"type": "flow"}, {"type": "turn"},
                   {"type": "flock", "enabled": false}, {"type": "mutual_gravity", "enabled": false}]},
        {"name": "b"}, {"name": "c"})");
    std::vector<std::string> paths;
    Effect walked = plain;
    walk(object_ref(walked), "", [&](const Member&, const std::string& path) {
        if (!path.starts_with("emitters[") || path.starts_with("emitters[0]")) paths.push_back(path);
    });
    ASSERT_GT(paths.size(), 100U);
    for (const std::string& wanted : paths) {
        SCOPED_TRACE(wanted);
        Effect effect = plain;
        walk(object_ref(effect), "", [&](const Member& member, const std::string& path) {
            if (path != wanted || !change(member)) return;
            EXPECT_FALSE(effect == plain);
            expect_round_trip(effect);
            if (!member.is_optional()) return;
            member.set_null();
            expect_round_trip(effect);
        });
    }
}

TEST(Saving, WritesTheVersionTheShortestNumbersAndNoDefaultsInAStableOrder) {
    EXPECT_EQ(
        write_pr4(effect_from(R"({"emitters": [{"physics": {"gravity": [-0.0, -9.80, 0]}, "shape": {"type": "box"},
        "life": {"capacity": 2e7, "emit_hz": 60}, "name": "a"}], "seed": 4294967295})")),
        R"({
  "version": 1,
  "seed": 4294967295,
  "emitters": [
    {
      "name": "a",
      "life": {"capacity": 20000000},
      "physics": {"gravity": [0, -9.8, 0]}
    }
  ]
}
)");
}

TEST(Saving, DefaultNamesStayWithTheirEmittersInAnyOrder) {
    expect_round_trip(one_emitter(R"({"name": "emitter 2"}, {"name": "emitter"}, {"name": "emitter 4"})"));
    expect_round_trip(Effect{});
}

TEST(Saving, ADecimalCommaLocaleChangesNoByteAndNoValue) {
    struct German : std::numpunct<char> {
        char do_decimal_point() const override { return ','; }
        char do_thousands_sep() const override { return '.'; }
        std::string do_grouping() const override { return "\3"; }
    };
    const char* text = R"({"life": {"capacity": 12345, "emit_hz": 1234.5, "emit_count": "0.25"}})";
    const Effect expected = one_emitter(text);
    const std::string expected_bytes = write_pr4(expected);
    std::locale::global(std::locale(std::locale::classic(), new German));
    std::setlocale(LC_ALL, "de_DE.UTF-8");  // where it is installed
    const Effect effect = one_emitter(text);
    const std::string bytes = write_pr4(effect);
    std::locale::global(std::locale::classic());
    EXPECT_TRUE(effect == expected);
    EXPECT_EQ(bytes, expected_bytes);
}

}  // namespace
}  // namespace mote::test

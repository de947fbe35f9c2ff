// Setting parameters and seeds on an instance.
#include <gmock/gmock.h>

#include "api/games.h"
#include "api/handles.h"
#include "format/pr4.h"
#include "support/changes.h"
#include "support/effects.h"

namespace mote::test {
namespace {

// The state, the records and the settings of each draw.
std::vector<double> all_that_shows(runtime::Instance& instance) {
    instance.update(0.11);
    mote_build_batches(instance, {0, 0, -1});
    std::vector<double> shown;
    for (const DrawItem& item : static_cast<mote_instance*>(instance)->items()) {
        for_each_stream([&](auto stream) {
            for (const auto& record : item.streams.records(stream))
                shown.insert(shown.end(), record.begin(), record.end());
        });
    }
    for (int index = 0; const mote_batch* b = mote_get_batch(instance, index); ++index) {
        shown.insert(shown.end(), {double(b->blend), double(b->facing), double(b->is_nearest), double(b->writes_depth),
                                   double(b->blends_frames), double(b->texture->frames), b->softness, b->alpha_cutoff,
                                   b->stretch_seconds, b->normal.x});
    }
    return shown;
}

TEST(Parameters, EveryKeyDoesWhatItDoesInTheFileOrIsRefused) {
    const Effect original =
        effect_from(R"({"emitters": [{"name": "a", "life": {"emit_hz": 100, "bursts": [{"count": 3}]},
        "shape": {"type": "image", "path": "textures/star.png"}, "launch": {"speed": 1}, "trail": {"length_ms": 50},
        "texture": {"path": "textures/flame_strip.png"}, "colliders": [{}], "children": [{"emitter": "b", "on": "birth"}],
        "forces": [{"type": "turn", "enabled": false}, {"type": "vortex"}, {"type": "radial"}]}, {"name": "b"}]})");
    const auto load_beside_textures = [](const Effect& effect) {
        const std::string text = write_pr4(effect);
        mote_effect_def def = from_text(text);
        def.path = MOTE_SOURCE_FOLDER "/tests/release/frozen/effect.pr4";
        return runtime::Effect(def);
    };
    const runtime::Effect effect = load_beside_textures(original);
    std::set<std::string> refused;
    std::size_t tried = 0;
    for (const Change& change : single_changes(original)) {
        // A rope or a cloth is another kind of emitter, which the effect has no images for.
        if (change.values.empty() || change.key_path == "links.type") continue;
        runtime::Instance set(effect);
        if (mote_set_parameter(set, "a", change.key_path.c_str(), change.values.data(),
                               static_cast<int>(change.values.size()), nullptr) != MOTE_OK) {
            refused.insert(change.key_path);
            continue;
        }
        runtime::Instance written(load_beside_textures(change.effect));
        EXPECT_TRUE(all_that_shows(set) == all_that_shows(written)) << change.key_path;
        ++tried;
    }
    EXPECT_GT(tried, 150U);
    EXPECT_THAT(refused, testing::ElementsAre("shape.fill", "shape.threshold", "texture.flipbook.columns",
                                              "texture.flipbook.frames", "texture.flipbook.rows"));
}

TEST(Parameters, TheFirstSettingLeavesTheTrailsOfTheDeadAlone) {
    const runtime::Effect effect =
        load(R"({"emitters": [{"life": {"emit_hz": 0, "lifetime_ms": 100, "bursts": [{"count": 2}]},
        "launch": {"speed": 1}, "trail": {"length_ms": 1000}, "texture": {"alpha_end": 1}}]})");
    runtime::Instance set(effect);
    runtime::Instance left(effect);
    set.update(0.3);
    left.update(0.3);
    set.set(nullptr, "geometry.size_start", {3});
    EXPECT_FALSE(set.is_finished());
    const std::vector<double> shown = all_that_shows(left);
    EXPECT_THAT(shown, testing::Not(testing::IsEmpty()));
    EXPECT_EQ(all_that_shows(set), shown);
}

TEST(Parameters, ARateOfZeroLetsItFinishAndAnotherStartsItAgain) {
    runtime::Instance instance(load(R"({"emitters": [{"life": {"lifetime_ms": 100}}]})"));
    instance.update(0.2);
    instance.set(nullptr, "life.emit_hz", {0});
    EXPECT_FALSE(instance.is_finished());
    instance.update(0.2);
    EXPECT_TRUE(instance.is_finished());
    instance.set(nullptr, "life.emit_hz", {5});
    EXPECT_FALSE(instance.is_finished());
}

TEST(Parameters, SeedsAndValuesBelongToTheSimulationAndNotToTheProgram) {
    const runtime::Effect effect = load(R"({"emitters": [{"launch": {"random_speed": 1}}]})");
    runtime::Instance first(effect);
    runtime::Instance second(effect);
    const auto program_of = [](mote_instance* instance) { return &instance->simulation().program(); };
    first.set_seed(5);
    EXPECT_EQ(program_of(first), program_of(second));

    first.set(nullptr, "launch.speed", {1});
    const Program* opened = program_of(first);
    first.set(nullptr, "launch.speed", {2});
    first.set_seed(6);
    EXPECT_EQ(program_of(first), opened);
    for (const Signal& signal : opened->emitters[0].signals) EXPECT_EQ(signal.base.number, 0);
}

}  // namespace
}  // namespace mote::test

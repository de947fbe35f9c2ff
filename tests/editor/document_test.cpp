#include "editor/document.h"

#include <random>

#include "editor/emitter_edits.h"
#include "effect/hierarchy.h"
#include "support/effects.h"
#include "support/system.h"

namespace mote::test {
namespace {

using testing::HasSubstr;

void edit_at_random(Effect& effect, std::mt19937& random) {
    const std::size_t index = random() % effect.emitters.size();
    switch (random() % 6) {
        case 0: add_emitter(effect); break;
        case 1: duplicate_emitter(effect, index); break;
        case 2: add_new_child(effect, index); break;
        case 3: rename_emitter(effect, index, unused_name(effect, "renamed")); break;
        case 4:
            if (effect.emitters.size() > 1) remove_emitter(effect, index);
            break;
        default: effect.emitters[index].life.emit_hz = static_cast<double>(random() % 100);
    }
}

TEST(Document, UndoingAnyRunOfEditsRestoresTheStartAndRedoingTheEnd) {
    for (unsigned seed = 0; seed < 20; ++seed) {
        std::mt19937 random(seed);
        Document document(starting_effect(), "/");
        for (std::uint64_t step = 0; step < 30; ++step) {
            Effect effect = document.effect();
            edit_at_random(effect, random);
            document.change(effect, step / (1 + random() % 3));
            if (random() % 5 == 0) document.undo();
        }
        while (document.can_redo()) document.redo();
        const Effect end = document.effect();
        while (document.can_undo()) document.undo();
        EXPECT_EQ(document.effect(), starting_effect()) << seed;
        EXPECT_FALSE(document.has_unsaved_changes());
        while (document.can_redo()) document.redo();
        EXPECT_EQ(document.effect(), end) << seed;
    }
}

TEST(Document, AnInvalidChangeLeavesNoTrace) {
    Document document(starting_effect(), "/");
    Effect effect = document.effect();
    effect.emitters[0].children.push_back({.emitter = "emitter"});
    EXPECT_THAT(error_from([&] { document.change(effect); }), HasSubstr("cycle"));
    EXPECT_EQ(document.effect(), starting_effect());
    EXPECT_FALSE(document.can_undo());
}

TEST(Document, ImagePathsFollowItIntoAnotherFolderInItsHistoryToo) {
    const TemporaryFolder folder;
    std::filesystem::create_directories(folder / "b/c");
    Document document =
        Document::open(write_file(folder / "a/x.pr4", R"({"emitters": [{"texture": {"path": "art/one.png"}}]})"));
    Effect effect = document.effect();
    effect.emitters[0].texture.path = "two.png";
    document.change(effect);
    document.save_to(folder / "b/c/x.pr4");
    EXPECT_EQ(effect_from(contents_of(folder / "b/c/x.pr4")).emitters[0].texture.path, "../../a/two.png");
    document.undo();
    EXPECT_EQ(document.effect().emitters[0].texture.path, "../../a/art/one.png");
}

TEST(Document, AFailedSaveKeepsItsFileAndItsUnsavedMark) {
    const TemporaryFolder folder;
    Document document = Document::open(write_file(folder / "x.pr4", R"({"emitters": []})"));
    document.change(starting_effect());
    EXPECT_THAT(error_from([&] { document.save_to(folder / "missing/y.pr4"); }), HasSubstr("folder does not exist"));
    EXPECT_EQ(document.file(), folder / "x.pr4");
    EXPECT_TRUE(document.has_unsaved_changes());
}

TEST(EmitterEdits, RenamingKeepsTheParticlesAndTheLinks) {
    Effect effect = starting_effect();
    add_new_child(effect, 0);
    const std::uint64_t before = state_hash(play(effect, 150));
    rename_emitter(effect, 0, "rocket");
    rename_emitter(effect, 1, "sparks");
    EXPECT_EQ(effect.emitters[0].children[0].emitter, "sparks");
    EXPECT_EQ(state_hash(play(effect, 150)), before);
}

TEST(EmitterEdits, ANewEmitterNeverSharesTheRandomNumbersOfARenamedOne) {
    Effect effect = starting_effect();
    rename_emitter(effect, 0, "first");
    add_emitter(effect);
    EXPECT_EQ(effect.emitters[1].name, "emitter");
    EXPECT_NE(key_of(effect.emitters[0]), key_of(effect.emitters[1]));
}

}  // namespace
}  // namespace mote::test

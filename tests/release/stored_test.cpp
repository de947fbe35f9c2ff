// What users stored with the release means what it did.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <regex>
#include <set>

#include "editor/preferences.h"
#include "editor/recovery.h"
#include "format/pr4.h"
#include "release/recording.h"
#include "support/changes.h"

namespace mote::test {
namespace {

// A choice keeps its place in its list, since mote_set_parameter takes that.
TEST(ReleasedKeys, KeepTheirDefaultsAndChoicesAndLoseNoRange) {
    const nlohmann::json released = nlohmann::json::parse(contents_of(frozen("pr4.schema.json"))).flatten();
    const nlohmann::json today = nlohmann::json::parse(run_mote({"schema"}).out).flatten();
    for (const auto& [place, value] : released.items()) {
        const std::string word = place.substr(place.rfind('/') + 1);
        if (word == "description" || word == "title") continue;
        ASSERT_TRUE(today.contains(place)) << place;
        if (word.starts_with("max")) {
            EXPECT_GE(today[place], value) << place;
        } else if (word.starts_with("min")) {
            EXPECT_LE(today[place], value) << place;
        } else {
            EXPECT_EQ(today[place], value) << place;
        }
    }
}

// A released runtime must refuse what it would play wrongly, and open all else.
TEST(ReleasedVersion, IsWhatAFileIsSavedAsUnlessItUsesSomethingNew) {
    const nlohmann::json released =
        nlohmann::json::parse(contents_of(frozen("pr4.schema.json")))["properties"]["emitters"]["items"];
    const Effect original = read_pr4(R"({"emitters": [{"name": "a", "colliders": [{}], "life": {"bursts": [{}]},
        "children": [{"emitter": "b"}]}, {"name": "b"}]})")
                                .effect;
    std::set<int> versions;
    for (const Change& change : single_changes(original)) {
        Effect changed = change.effect;
        const Member member = find_member(object_ref(changed.emitters.front()), change.key_path)->member;
        const ValueRef value = member.value();
        const std::string place =
            std::regex_replace(std::regex_replace("." + change.key_path, std::regex("\\."), "/properties/"),
                               std::regex(R"(\[0\])"), "/items");
        const nlohmann::json rule = released.value(nlohmann::json::json_pointer(place), nlohmann::json());
        const auto* choice = std::get_if<ChoiceRef>(&value);
        const bool is_old =
            member.is_default() || (!rule.is_null() && (choice == nullptr || *choice->index < rule.at("enum").size()));
        const int version = nlohmann::json::parse(write_pr4(changed)).at("version");
        EXPECT_EQ(version, is_old ? 1 : 2) << change.key_path;
        versions.insert(version);
    }
    EXPECT_THAT(versions, testing::ElementsAre(1, 2));
}

TEST(ReleasedPreferences, AreReadWhole) {
    const Preferences read = Preferences::load(frozen("state/preferences.json"));
    EXPECT_TRUE(read.radians);
    EXPECT_FALSE(read.grid || read.outlines || read.desktop_dialogs || read.timeline);
    EXPECT_EQ(std::pair(read.list_width, read.inspector_width), std::pair(250.0, 500.0));
    EXPECT_THAT(read.recent_files, testing::ElementsAre("/effects/b.pr4", "/effects/a.pr4"));
}

TEST(ReleasedRecoveryFiles, AreOfferedWhole) {
    const TemporaryFolder folder;
    std::filesystem::copy(frozen("state/recovery"), folder.path(), std::filesystem::copy_options::recursive);
    const auto orphan = Recovery(folder.path()).find_orphan();
    ASSERT_TRUE(orphan);
    EXPECT_EQ(orphan->document.file(), "/effects/fire.pr4");
    EXPECT_TRUE(orphan->document.effect() == read_pr4(contents_of(frozen("presets/fire.pr4"))).effect);
}

}  // namespace
}  // namespace mote::test

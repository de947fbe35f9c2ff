// The table in docs/architecture.md is the rule for what may include what.
#include <gmock/gmock.h>

#include <map>
#include <set>
#include <sstream>

#include "support/system.h"

namespace mote::test {
namespace {

namespace fs = std::filesystem;

using Layers = std::map<std::string, std::set<std::string>>;

// For each folder, those that it names and all that they may include in turn.
Layers documented_layers() {
    Layers layers;
    std::istringstream page(contents_of(MOTE_SOURCE_FOLDER "/docs/architecture.md"));
    for (std::string row; std::getline(page, row);) {
        if (!row.starts_with("| `engine/") && !row.starts_with("| `app/")) continue;
        const std::size_t name = row.find('/') + 1;
        std::set<std::string>& allowed = layers[row.substr(name, row.find('`', name) - name)];
        std::ranges::replace(row, ',', ' ');
        row.erase(row.rfind('|'));
        std::istringstream last_cell(row.substr(row.rfind('|') + 1));
        for (std::string word; last_cell >> word;) allowed.insert(word);
    }
    for (const auto& [middle, beyond] : layers) {
        for (auto& [name, allowed] : layers) {
            if (name != middle && allowed.contains(middle)) allowed.insert(beyond.begin(), beyond.end());
        }
    }
    return layers;
}

// What comes before the first slash of each included name: "sim" for "sim/pool.h", and "imgui.h" for <imgui.h>.
std::set<std::string> included_by(const fs::path& source) {
    constexpr std::string_view directive = "#include ";
    std::set<std::string> included;
    std::istringstream text(contents_of(source));
    for (std::string line; std::getline(text, line);) {
        const std::size_t name = directive.size() + 1;
        if (line.starts_with(directive)) included.insert(line.substr(name, line.find_first_of("/\">", name) - name));
    }
    return included;
}

TEST(Layers, IncludesRunOnlyTheWayThatTheArchitectureSays) {
    const Layers layers = documented_layers();
    const std::map<std::string, std::string> gateways{{"hwy", "sim"}, {"imgui.h", "ui"}, {"imgui_internal.h", "ui"}};
    for (const char* half : {MOTE_SOURCE_FOLDER "/engine", MOTE_SOURCE_FOLDER "/app"}) {
        for (const fs::directory_entry& folder : fs::directory_iterator(half)) {
            if (!folder.is_directory()) continue;
            const std::string layer = folder.path().filename();
            ASSERT_TRUE(layers.contains(layer)) << "docs/architecture.md has no row for " << folder;
            const std::set<std::string>& allowed = layers.at(layer);
            EXPECT_FALSE(allowed.contains(layer)) << layer << " is in a cycle";
            const bool may_draw = layer == "render" || layer == "window" || allowed.contains("render");
            for (const fs::directory_entry& source : fs::recursive_directory_iterator(folder)) {
                if (source.is_directory()) continue;
                for (const std::string& name : included_by(source)) {
                    const bool is_allowed = layers.contains(name)     ? name == layer || allowed.contains(name)
                                            : gateways.contains(name) ? gateways.at(name) == layer
                                                                      : name != ".." && (name != "glad" || may_draw);
                    EXPECT_TRUE(is_allowed) << source << " includes " << name;
                }
            }
        }
    }
}

}  // namespace
}  // namespace mote::test

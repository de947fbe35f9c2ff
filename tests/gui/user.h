#pragma once

#include <gmock/gmock.h>

#include <glm/vec2.hpp>
#include <memory>
#include <nlohmann/json.hpp>

#include "effect/effect.h"
#include "gui/desktop.h"
#include "support/system.h"

namespace mote::test {

// Works in the real editor with real X events, finding widgets by name. Each action returns once the
// editor has taken it in.
class User : public testing::Test {
protected:
    explicit User(const std::string& screen_size = "1100x700") : desktop(folder.path(), screen_size) {}

    // With no file, as a first start.
    void start(const std::filesystem::path& file = {});
    // Opens an effect that is written for the test, and pauses it.
    void start_with(std::string_view json);

    void press(const std::string& keys);
    void type(const std::string& text);
    void point_at(glm::ivec2 place);
    void click(const std::string& widget, int button = 1);
    void double_click(glm::ivec2 place);
    // Clicks a field, types in it and presses Enter.
    void enter(const std::string& widget, const std::string& text);
    void choose(const std::string& dropdown, const std::string& choice);
    void drag(glm::ivec2 from, glm::ivec2 by, int button = 1);
    void xdotool(std::vector<std::string> arguments);
    void settle();

    [[nodiscard]] nlohmann::json report() const;
    [[nodiscard]] Effect effect() const;
    [[nodiscard]] bool sees(const std::string& widget) const;
    [[nodiscard]] std::string messages() const;
    // Scrolls it into view first.
    glm::ivec2 place_of(const std::string& widget, glm::dvec2 share = {0.5, 0.5});
    Rgba color_at(glm::ivec2 place) const;
    Image viewport_picture();

    std::vector<std::string> more_environment;  // for the editor, as "NAME=value"
    TemporaryFolder folder;
    Desktop desktop;
    std::unique_ptr<Process> editor;

private:
    int fences_ = 0;
};

}  // namespace mote::test

// Random actions in the real window. MOTE_MONKEY_ACTIONS says how many, and MOTE_MONKEY_SEED which.
#include <cstdlib>
#include <glm/common.hpp>
#include <random>
#include <set>

#include "gui/user.h"

namespace mote::test {
namespace {

unsigned from_environment(const char* name, unsigned otherwise) {
    const char* text = std::getenv(name);
    return text != nullptr ? static_cast<unsigned>(std::stoul(text)) : otherwise;
}

class Monkey : public User {
protected:
    void open_editor() {
        write_file(folder / "dot.png", encode_png(Image(2, 4, {255, 255, 255, 255})));
        write_file(folder / "broken.pr4", "{");
        start(write_file(folder / "effect.pr4", R"({"export": {"width": 32, "height": 32, "frames": 3}, "emitters": [
            {"name": "a", "life": {"emit_hz": 9, "lifetime_ms": 700, "capacity": 50, "bursts": [{"count": 3}]},
             "launch": {"random_speed": 2}, "geometry": {"size_curve": [[0, 1], [1, 0]]}, "trail": {"length_ms": 90},
             "texture": {"path": "dot.png", "color_gradient": [[0, [1, 0, 0]], [1, [0, 0, 1]]]},
             "colliders": [{}], "forces": [{"type": "vortex"}], "children": [{"emitter": "b"}]},
            {"name": "b", "life": {"capacity": 50}}]})"));
    }

    void act() {
        if (sees("browser.path") || sees("desktop.cancel")) return answer_file_dialog();
        const unsigned kind = below(100);
        if (kind < 55) return click_somewhere(below(8) == 0 ? "3" : "1");
        if (kind < 65) return drag_somewhere();
        if (kind < 70) return send_at(any_place(), {"click", "--repeat", "3", "--delay", "1", any_of({"4", "5"})});
        if (kind < 98) return send({"key", any_keys()});
        const std::string file = any_file();
        history.push_back("drop " + file);
        desktop.drop_file(folder / file);
        settle();
    }

    // Returns its exit status, in which a sanitizer reports leaks.
    std::optional<int> close_editor() {
        for (int attempt = 0; attempt < 30 && !editor->exit_status(); ++attempt) {
            unless_it_ends([&] {
                for (const char* widget : {"answer=Discard", "export.cancel"}) {
                    if (sees(widget)) return click(widget);
                }
                press("Escape");
                desktop.ask_to_close();
                settle();
            });
        }
        return editor->exit_status();
    }

    // Quitting is among the things that it may do.
    void unless_it_ends(const std::function<void()>& action) {
        try {
            action();
        } catch (const std::runtime_error&) {
            if (!editor->exit_status()) throw;
        }
    }

    std::vector<std::string> history;

private:
    unsigned below(std::size_t count) { return static_cast<unsigned>(random_() % count); }
    std::string any_of(std::initializer_list<const char*> words) { return words.begin()[below(words.size())]; }
    std::string any_file() { return any_of({"effect.pr4", "other.pr4", "broken.pr4", "dot.png"}); }

    std::string any_keys() {
        if (below(2) == 0) {
            return std::string("ctrl+").append(any_of({"z", "z", "z", "shift+z", "d", "c", "v", "s", "shift+s", "o",
                                                       "n", "g", "e", "m", "p", "r", "Up", "Down"}));
        }
        return any_of({"Escape", "Escape", "Escape", "Escape", "space", "Delete", "Tab", "Left", "Right",
                       "F1",     "F5",     "r",      "l",      "p",     "k",      "f",   "m",    "s",
                       "o",      "c",      "x",      "v",      "t",     "d",      "0",   "1",    "3"});
    }

    glm::ivec2 any_place() {
        const nlohmann::json widgets = report()["widgets"];
        std::vector<std::array<double, 5>> boxes;
        for (const std::array<double, 5> box : widgets) {
            if (box[4] == 0 && box[0] >= 0 && box[1] >= 0) boxes.push_back(box);
        }
        const std::array<double, 5> box = boxes.at(below(boxes.size()));
        const double across = (1 + below(9)) / 10.0;
        return {std::lround(box[0] + box[2] * across), std::lround(box[1] + box[3] / 2)};
    }

    void send(const std::vector<std::string>& words) {
        history.push_back(testing::PrintToString(words));
        xdotool(words);
        settle();
    }

    void send_at(glm::ivec2 place, std::vector<std::string> words) {
        words.insert(words.begin(), {"mousemove", std::to_string(place.x), std::to_string(place.y)});
        send(words);
    }

    void click_somewhere(const std::string& button) {
        send_at(any_place(), {"click", "--delay", "1", button});
        if (report()["typing"] == false || sees("browser.path")) return;
        // None is so large that a frame would take long.
        const std::string text =
            any_of({"0", "1", "-1", "0.5", "3", "12", "1e-30", "1e30", "0..2", "1,5", "%s%n##", "a"});
        history.push_back("type " + text);
        type(text + "\n");
    }

    void drag_somewhere() {
        const std::string button = any_of({"1", "1", "1", "2", "3"});
        const glm::ivec2 from = any_place();
        const glm::ivec2 by{static_cast<int>(below(121)) - 60, static_cast<int>(below(121)) - 60};
        const glm::ivec2 to = glm::max(from + by, 0);
        send_at(from, {"mousedown", button});
        send_at(to, {"mouseup", button});
    }

    // Only ever with a path in the test's own folder: a random click could overwrite any file.
    void answer_file_dialog() {
        if (!sees("browser.path") || below(3) == 0) return send({"key", "Escape"});
        const std::string path = folder / any_file();
        history.push_back("choose " + path);
        click("browser.path");
        press("ctrl+a");
        type(path + "\n");
    }

    std::mt19937 random_{from_environment("MOTE_MONKEY_SEED", 1)};
};

TEST_F(Monkey, RandomActionsNeitherCrashTheEditorNorMakeItsEffectInvalid) {
    const unsigned actions = from_environment("MOTE_MONKEY_ACTIONS", 200);
    std::set<std::string> effects_seen;
    open_editor();
    for (unsigned done = 0; done < actions && !HasFailure(); ++done) {
        EXPECT_NO_THROW(unless_it_ends([&] { act(); })) << "at action " << done;
        EXPECT_NO_THROW(std::ignore = effect()) << "at action " << done;
        effects_seen.insert(report()["effect"].dump());
        if (!editor->exit_status()) continue;
        EXPECT_EQ(editor->exit_status(), 0) << "at action " << done;
        if (!HasFailure()) open_editor();
    }
    const std::span last = std::span(history).last(std::min<std::size_t>(history.size(), 12));
    ASSERT_FALSE(HasFailure()) << "after " << testing::PrintToString(last);
    EXPECT_EQ(close_editor(), 0);
    EXPECT_GT(effects_seen.size(), actions / 40) << "it hardly edited anything";
}

}  // namespace
}  // namespace mote::test

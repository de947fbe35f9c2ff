#include "editor/editor.h"

#include <fmt/format.h>

#include <algorithm>

#include "editor/framing.h"

namespace mote {
namespace {

constexpr double seconds_between_refreshes = 0.2;
constexpr double seconds_a_note_stays = 3;
constexpr std::size_t most_messages = 4;

}  // namespace

Editor::Editor(Document document, const Machine& machine) : preview(machine), document_(document), machine_(machine) {
    replace_document(std::move(document));
}

void Editor::update(double seconds, const Preview::Watcher& watcher) {
    seconds_since_refresh_ += seconds;
    if (seconds_since_refresh_ >= seconds_between_refreshes) {
        seconds_since_refresh_ = 0;
        attempt([&] {
            if (library_.refresh()) recompile();
        });
    }
    attempt([&] { preview.update(seconds, watcher); });
    for (Message& message : messages) message.seconds_shown += seconds;
    std::erase_if(messages, [](const Message& message) {
        return message.level == Message::Level::note && message.seconds_shown > seconds_a_note_stays;
    });
}

std::string Editor::title() const {
    return fmt::format("{}{} - Mote", document_.has_unsaved_changes() ? "*" : "", document_.display_name());
}

std::optional<std::size_t> Editor::selected() const {
    if (effect().emitters.empty()) return std::nullopt;
    return std::min(selected_, effect().emitters.size() - 1);
}

void Editor::change(Effect changed, Document::Gesture gesture) {
    if (changed == effect()) return;
    attempt([&] {
        const bool was_flat = effect().lock_xy;
        document_.change(std::move(changed), gesture);
        std::erase_if(messages, [](const Message& message) { return message.level == Message::Level::error; });
        recompile();
        if (effect().lock_xy != was_flat) reset_camera();
    });
}

void Editor::edit(const std::function<void(Effect&)>& apply) {
    Effect changed = effect();
    apply(changed);
    change(std::move(changed));
}

void Editor::undo() {
    document_.undo();
    recompile();
}

void Editor::redo() {
    document_.redo();
    recompile();
}

void Editor::replace_document(Document document) {
    document_ = std::move(document);
    selected_ = 0;
    messages.clear();
    recompile();
    preview.set_painting(false);
    reset_camera();
}

void Editor::reset_camera() {
    camera = default_camera(effect().lock_xy);
    if (!effect().lock_xy) camera.yaw = 0.4;  // so that no grid line runs up through the effect
    frame_effect();
}

void Editor::save_to(const std::filesystem::path& file) {
    const std::filesystem::path folder = document_.folder();
    document_.save_to(file);
    if (document_.folder() != folder) recompile();
    messages.clear();
    tell(Message::Level::note, "Saved " + document_.file()->string());
}

void Editor::reload_images() {
    library_.forget_all();
    recompile();
}

void Editor::frame_effect() {
    constexpr double most_seconds = 0.25;
    constexpr double strays = 0.004;
    const Time longest = time_from_seconds(12);
    attempt([&] {
        const std::vector<glm::vec4> balls =
            survey(program_, machine_, std::min(settling_time(*program_).value_or(longest), longest), most_seconds);
        camera.target -= preview.position;
        fit_camera(camera, balls, viewport_aspect, strays);
        camera.target += preview.position;
        if (!balls.empty()) camera.zoom(-1.5);
    });
}

void Editor::recompile() {
    images_ = library_.images_for(effect(), document_.folder());
    program_ = compile(effect(), images_.facts);
    preview.show({program_, images_.frames});
}

bool Editor::attempt(const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const std::bad_alloc&) {
        tell(Message::Level::error, "There is not enough memory to play this. Lower the capacities.");
    } catch (const std::exception& error) {
        tell(Message::Level::error, error.what());
    }
    return false;
}

void Editor::tell(Message::Level level, std::string text) {
    std::erase_if(messages, [&](const Message& message) { return message.text == text; });
    if (messages.size() == most_messages) messages.erase(messages.begin());
    messages.push_back({level, std::move(text)});
}

}  // namespace mote

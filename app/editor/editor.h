#pragma once

#include "assets/image_library.h"
#include "editor/camera.h"
#include "editor/dialogs.h"
#include "editor/document.h"
#include "editor/preferences.h"
#include "editor/preview.h"

namespace mote {

// All that the editor knows and can do, with no window. Panels only show it and call it.
class Editor {
public:
    Editor(Document document, const Machine& machine);

    // Plays on, and looks for changed images.
    void update(double seconds, const Preview::Watcher& watcher = {});

    [[nodiscard]] const Document& document() const { return document_; }
    [[nodiscard]] const Effect& effect() const { return document_.effect(); }
    [[nodiscard]] const EffectImages& images() const { return images_; }
    [[nodiscard]] std::string title() const;

    // None when there are no emitters.
    [[nodiscard]] std::optional<std::size_t> selected() const;
    void select(std::size_t emitter) { selected_ = emitter; }

    // An edit that would make the effect invalid is refused with a message.
    void change(Effect effect, Document::Gesture gesture = {});
    void edit(const std::function<void(Effect&)>& apply);
    void undo();
    void redo();

    // These throw, and change nothing, when they fail.
    void replace_document(Document document);
    void save_to(const std::filesystem::path& file);

    void reload_images();
    void frame_effect();

    // Shows what `work` throws as a message. Returns whether it succeeded.
    bool attempt(const std::function<void()>& work);
    void tell(Message::Level level, std::string text);

    Preview preview;
    Camera camera;
    double viewport_aspect = 1.2;
    Preferences preferences;
    bool solid_ground = false;
    bool reference_cube = false;
    glm::dvec3 cube_position{0.6, 0.5, 0.6};

    std::vector<Message> messages;
    std::optional<Question> question;
    std::optional<FileRequest> file_request;
    bool has_quit = false;

private:
    void recompile();
    void reset_camera();

    Document document_;
    Machine machine_;
    ImageLibrary library_;
    EffectImages images_;
    std::shared_ptr<const Program> program_;
    std::size_t selected_ = 0;
    double seconds_since_refresh_ = 0;
};

}  // namespace mote

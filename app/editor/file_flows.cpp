#include "editor/file_flows.h"

#include <fmt/format.h>

#include "editor/effect_file.h"
#include "editor/emitter_edits.h"
#include "os/folders.h"

namespace mote {
namespace fs = std::filesystem;

namespace {

void unless_work_is_lost(Editor& editor, const std::function<void()>& then) {
    if (!editor.document().has_unsaved_changes()) return then();
    editor.question = Question{"Save your changes?",
                               fmt::format("\"{}\" has changes that are not saved.", editor.document().display_name()),
                               {{"Save", [&editor, then] { save(editor, then); }}, {"Discard", then}, {"Cancel"}}};
}

// The file is read before anything is asked, so that nobody discards their work for a broken one.
void open_with(Editor& editor, const std::function<Document()>& read) {
    if (!editor.attempt([&] { read(); })) return;
    unless_work_is_lost(editor, [&editor, read] { editor.attempt([&] { editor.replace_document(read()); }); });
}

fs::path working_folder() {
    std::error_code error;
    const fs::path current = fs::current_path(error);
    return error ? os::home_folder() : current;
}

fs::path folder_for_effects(const Editor& editor) {
    return editor.document().file() ? editor.document().folder() : working_folder();
}

void write(Editor& editor, const fs::path& file, const std::function<void()>& then) {
    const auto go_ahead = [&editor, file, then] {
        if (editor.attempt([&] { editor.save_to(file); }) && then) then();
    };
    const Document& document = editor.document();
    if (document.unkept().empty()) return go_ahead();
    constexpr std::size_t most_named = 8;
    const std::span named = std::span(document.unkept()).first(std::min(document.unkept().size(), most_named));
    editor.question = Question{
        "Leave out what Mote does not know?",
        fmt::format("\"{}\" holds things that Mote does not use, and that will not be in the saved file:\n\n{}{}",
                    document.display_name(), fmt::join(named, "\n"),
                    named.size() < document.unkept().size() ? "\nand more" : ""),
        {{"Save without them", go_ahead}, {"Cancel"}}};
}

}  // namespace

void new_effect(Editor& editor) {
    open_with(editor, [] { return Document(starting_effect(), working_folder()); });
}

void choose_effect(Editor& editor) {
    editor.file_request = FileRequest{FileRequest::Purpose::open_effect, folder_for_effects(editor), "",
                                      [&editor](const fs::path& file) { open_effect(editor, file); }};
}

void open_effect(Editor& editor, const fs::path& file) {
    open_with(editor, [file] { return Document::open(file); });
}

void open_preset(Editor& editor, const fs::path& file) {
    open_with(editor, [file] { return Document::open_copy(file); });
}

void save(Editor& editor, const std::function<void()>& then) {
    if (!editor.document().file()) return save_as(editor, then);
    write(editor, *editor.document().file(), then);
}

void save_as(Editor& editor, const std::function<void()>& then) {
    const auto chosen = [&editor, then](fs::path file) {
        if (!is_effect_name(file)) file += ".pr4";
        std::error_code ignored;
        if (!fs::exists(file, ignored) || file == editor.document().file()) return write(editor, file, then);
        editor.question = Question{"Replace the file?",
                                   fmt::format("\"{}\" already exists.", file.string()),
                                   {{"Replace", [&editor, file, then] { write(editor, file, then); }}, {"Cancel"}}};
    };
    std::string name = editor.document().display_name();
    std::ranges::replace(name, '/', '-');
    editor.file_request = FileRequest{FileRequest::Purpose::save_effect, folder_for_effects(editor),
                                      is_effect_name(name) ? name : name + ".pr4", chosen};
}

void quit(Editor& editor) {
    editor.file_request.reset();
    unless_work_is_lost(editor, [&editor] { editor.has_quit = true; });
}

void choose_image(Editor& editor, const std::string& key_path) {
    editor.file_request = FileRequest{FileRequest::Purpose::open_image, folder_for_effects(editor), "",
                                      [&editor, key_path](const fs::path& file) { use_image(editor, key_path, file); }};
}

void use_image(Editor& editor, const std::string& key_path, const fs::path& image) {
    if (!editor.selected())
        return editor.tell(Message::Level::error, "There is no emitter to use the image. Add one first.");
    editor.edit([&](Effect& effect) {
        walk(object_ref(effect.emitters[*editor.selected()]), "", [&](const Member& member, const std::string& path) {
            if (path != key_path) return;
            *std::get<std::string*>(member.value()) = image_path_from(editor.document().folder(), fs::absolute(image));
        });
    });
}

void take_dropped_file(Editor& editor, const fs::path& file) {
    if (is_effect_name(file)) return open_effect(editor, file);
    if (is_image_name(file)) return use_image(editor, "texture.path", file);
    editor.tell(Message::Level::error,
                fmt::format("{}: Mote takes .pr4 effects, and PNG, JPEG, TGA and BMP images.", file.string()));
}

}  // namespace mote

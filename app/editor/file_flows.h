// New, open, save and quit, with the questions that keep work from being lost on the way.
#pragma once

#include "editor/editor.h"

namespace mote {

void new_effect(Editor& editor);
void choose_effect(Editor& editor);
void open_effect(Editor& editor, const std::filesystem::path& file);
void open_preset(Editor& editor, const std::filesystem::path& file);

// `then` runs only once the effect is saved.
void save(Editor& editor, const std::function<void()>& then = {});
void save_as(Editor& editor, const std::function<void()>& then = {});

void quit(Editor& editor);

// `key_path` is that of an image within the selected emitter, such as "texture.path".
void choose_image(Editor& editor, const std::string& key_path);
void use_image(Editor& editor, const std::string& key_path, const std::filesystem::path& image);

// An effect is opened, and an image becomes the selected emitter's texture.
void take_dropped_file(Editor& editor, const std::filesystem::path& file);

}  // namespace mote

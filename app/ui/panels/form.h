#pragma once

#include "ui/context.h"

namespace mote::ui {

// Rows for any settings, generated from their field table.
class Form {
public:
    // `seed` is that of the settings' controllers.
    Form(Context& ui, std::uint64_t seed) : ui_(ui), seed_(seed) {}

    void object(ObjectRef settings, const std::string& path);
    void member(const Member& member, const std::string& path);

private:
    void stage(const Member& member, const std::string& path);
    void recipe(const Member& member, const std::string& path);
    void list(const Member& member, ListRef items, const std::string& path);
    void add_button(const Member& member, ListRef items, const std::string& path);
    void emitter_choice(const std::string& name, std::string& emitter, float width);

    Context& ui_;
    std::uint64_t seed_;
};

}  // namespace mote::ui

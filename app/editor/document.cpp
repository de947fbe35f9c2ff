#include "editor/document.h"

#include <algorithm>
#include <utility>

#include "editor/effect_file.h"
#include "effect/validate.h"
#include "os/atomic_write.h"

namespace mote {
namespace fs = std::filesystem;

namespace {

constexpr std::size_t most_undo_steps = 1000;

}  // namespace

Document::Document(Effect effect, fs::path folder)
    : effect_(std::move(effect)), saved_(effect_), folder_(std::move(folder)), warnings_(validate(effect_)) {}

Document Document::open(const fs::path& file) {
    ParsedEffect parsed = load_effect(file);
    Document document(std::move(parsed.effect), fs::absolute(file).parent_path());
    document.file_ = fs::absolute(file);
    document.unkept_ = std::move(parsed.unkept);
    std::erase_if(parsed.warnings, [&](const std::string& warning) {
        return std::ranges::any_of(document.warnings_, [&](const std::string& own) { return warning.ends_with(own); });
    });
    document.file_warnings_ = std::move(parsed.warnings);
    return document;
}

Document Document::open_copy(const fs::path& file) {
    return {load_effect(file).effect, fs::absolute(file).parent_path()};
}

void Document::change(Effect effect, Gesture gesture) {
    if (effect == effect_) return;
    warnings_ = validate(effect);
    if (!gesture || gesture != gesture_) past_.push_back(std::move(effect_));
    if (past_.size() > most_undo_steps) past_.pop_front();
    effect_ = std::move(effect);
    future_.clear();
    gesture_ = gesture;
    // A drag that comes back to where it began leaves nothing to undo.
    if (effect_ == past_.back()) {
        past_.pop_back();
        gesture_.reset();
    }
}

void Document::step(std::deque<Effect>& from, std::deque<Effect>& to) {
    if (from.empty()) return;
    to.push_back(std::exchange(effect_, std::move(from.back())));
    from.pop_back();
    gesture_.reset();
    warnings_ = validate(effect_);
}

void Document::save_to(const fs::path& file) {
    const fs::path target = fs::absolute(file);
    Effect moved = effect_;
    rebase_images(moved, folder_, target.parent_path());
    os::write_atomically(target, write_pr4(moved));

    for (std::deque<Effect>* steps : {&past_, &future_}) {
        for (Effect& effect : *steps) rebase_images(effect, folder_, target.parent_path());
    }
    saved_ = effect_ = std::move(moved);
    file_ = target;
    folder_ = target.parent_path();
    unkept_.clear();
    file_warnings_.clear();
}

std::string Document::display_name() const {
    if (file_) return file_->filename().string();
    return effect_.name.empty() ? "Untitled" : effect_.name;
}

}  // namespace mote

#include "effect/hierarchy.h"

#include <algorithm>

namespace mote {
namespace {

// Depth first. Returns false at a cycle, which is then what `trail` ends with.
bool append_descendants(const Effect& effect, std::size_t index, std::vector<std::size_t>& trail,
                        std::vector<std::size_t>& children_first) {
    if (std::ranges::count(children_first, index) > 0) return true;
    const bool revisited = std::ranges::count(trail, index) > 0;
    trail.push_back(index);
    if (revisited) return false;
    for (const Child& child : effect.emitters[index].children) {
        const auto target = find_emitter(effect, child.emitter);
        if (target && !append_descendants(effect, *target, trail, children_first)) return false;
    }
    trail.pop_back();
    children_first.push_back(index);
    return true;
}

}  // namespace

// FNV-1a. Saved effects depend on its values.
std::uint32_t hash_text(std::string_view text, std::uint32_t start) {
    std::uint32_t hash = start;
    for (const char byte : text) hash = (hash ^ static_cast<std::uint8_t>(byte)) * 16777619U;
    return hash;
}

std::uint32_t key_of(const Emitter& emitter) {
    return emitter.key ? static_cast<std::uint32_t>(*emitter.key) : hash_text(emitter.name);
}

std::optional<std::size_t> find_emitter(const Effect& effect, std::string_view name) {
    const auto found = std::ranges::find(effect.emitters, name, &Emitter::name);
    if (found == effect.emitters.end()) return std::nullopt;
    return static_cast<std::size_t>(found - effect.emitters.begin());
}

std::string unused_name(const Effect& effect, std::string_view wanted) {
    std::string name(wanted);
    for (int number = 2; find_emitter(effect, name); ++number) {
        name = std::string(wanted).append(" ").append(std::to_string(number));
    }
    return name;
}

bool is_child(const Effect& effect, std::string_view name) {
    return std::ranges::any_of(effect.emitters, [&](const Emitter& parent) {
        return std::ranges::count(parent.children, name, &Child::emitter) > 0;
    });
}

Births births_of(const Effect& effect, const Emitter& emitter) {
    if (emitter.links.is_on()) return Births::fixed;
    return is_child(effect, emitter.name) ? Births::from_parents : Births::scheduled;
}

Attachment attachment_of(const Effect& effect, const Emitter& emitter) {
    for (const Emitter& parent : effect.emitters) {
        const auto entry = std::ranges::find(parent.children, emitter.name, &Child::emitter);
        if (entry != parent.children.end() && !emitter.links.is_on()) return entry->attachment();
    }
    return {};
}

Space outer_space(const Effect& effect, const Emitter& emitter) {
    if (!attachment_of(effect, emitter).follows()) return emitter.shape.space;
    return outer_space(effect, *std::ranges::find_if(effect.emitters, [&](const Emitter& parent) {
                           return std::ranges::count(parent.children, emitter.name, &Child::emitter) > 0;
                       }));
}

HierarchyOrder hierarchy_order(const Effect& effect) {
    HierarchyOrder order;
    std::vector<std::size_t> trail;
    for (std::size_t index = effect.emitters.size(); index-- > 0;) {
        if (!append_descendants(effect, index, trail, order.parents_first)) {
            order.cycle.assign(std::ranges::find(trail, trail.back()), trail.end());
            break;
        }
    }
    std::ranges::reverse(order.parents_first);
    return order;
}

}  // namespace mote

#include "api/variant.h"

#include <fmt/format.h>

#include "api/boundary.h"

namespace mote::api {
namespace {

// A controller that a setting reaches.
struct Reached {
    std::optional<std::size_t> emitter;  // none in the picture
    std::string path;
    std::size_t value;
    Range limits;
};

void check_range(float value, Range limits) {
    if (!limits.holds(value))
        throw Refusal(MOTE_BAD_ARGUMENT,
                      fmt::format("{} is out of range. Use a number from {} to {}.", value, limits.min, limits.max));
}

class Applier {
public:
    Applier(const Variant::Setting& setting, bool keeps_bases) : setting_(setting), keeps_bases_(keeps_bases) {}

    std::vector<Reached> apply_to(Effect& effect) {
        if (!setting_.emitter) {
            within(object_ref(effect.picture), "picture");
        }
        for (std::size_t index = 0; index < effect.emitters.size(); ++index) {
            if (setting_.emitter && effect.emitters[index].name != *setting_.emitter) continue;
            emitter_ = index;
            within(object_ref(effect.emitters[index]), "");
        }
        if (is_found_) return reached_;
        const bool lacks_emitter = setting_.emitter && !emitter_;
        throw Refusal(MOTE_NOT_FOUND,
                      lacks_emitter
                          ? fmt::format("there is no emitter \"{}\".", *setting_.emitter)
                          : fmt::format("there is no parameter \"{}\". It is a key path such as forces[0].strength.",
                                        setting_.key_path));
    }

private:
    void within(ObjectRef settings, std::string_view prefix) {
        walk(settings, "", [&](const Member& member, const std::string& path) {
            const std::string whole = child_path(prefix, path);
            if (whole == setting_.key_path) set(member, path, std::nullopt);
            for (std::size_t axis = 0; axis < 3 && setting_.key_path.starts_with(whole); ++axis) {
                if (item_path(whole, axis) == setting_.key_path) set(member, path, axis);
            }
        });
    }

    [[nodiscard]] float value(std::size_t index, std::size_t wanted) const {
        if (setting_.values.size() == wanted) return setting_.values[index];
        throw Refusal(MOTE_BAD_ARGUMENT,
                      fmt::format("{} takes {} numbers, not {}.", setting_.key_path, wanted, setting_.values.size()));
    }

    void drive(Controller& controller, const std::string& path, std::size_t index, std::size_t wanted, Range limits) {
        check_range(value(index, wanted), limits);
        const Range old = reach(controller.base);
        controller.base = keeps_bases_ ? (old.min + old.max) / 2 : value(index, wanted);
        controller.is_driven = true;
        reached_.push_back({emitter_, path, index, limits});
    }

    void set(const Member& member, const std::string& path, std::optional<std::size_t> axis) {
        is_found_ = true;
        if (std::holds_alternative<std::monostate>(member.value())) member.set_present();
        const ValueRef target = member.value();
        const Range limits = member.field->quantity.limits;
        if (const auto* vector = std::get_if<Controller3*>(&target)) {
            for (std::size_t k = axis.value_or(0); k <= axis.value_or(2); ++k)
                drive((**vector)[k], item_path(path, k), axis ? 0 : k, axis ? 1 : 3, limits);
            return;
        }
        const auto refuse = [&] {
            throw Refusal(MOTE_BAD_ARGUMENT,
                          fmt::format("{} is not a number, so it cannot be set.", setting_.key_path));
        };
        if (axis) refuse();
        std::visit(Overloaded{
                       [&](Controller* controller) { drive(*controller, path, 0, 1, limits); },
                       [&](bool* flag) { *flag = value(0, 1) != 0; },
                       [&](double* number) { *number = value(0, 1); },
                       [&](std::int64_t* whole) {
                           check_range(value(0, 1), limits);
                           *whole = std::llround(value(0, 1));
                       },
                       [&](ChoiceRef choice) {
                           check_range(value(0, 1), {0, static_cast<double>(choice.choices.size() - 1)});
                           *choice.index = static_cast<std::uint8_t>(value(0, 1));
                       },
                       [&](auto) { refuse(); },
                   },
                   target);
    }

    const Variant::Setting& setting_;
    bool keeps_bases_;
    std::optional<std::size_t> emitter_;
    bool is_found_ = false;
    std::vector<Reached> reached_;
};

// Null for one that the program has no use for, such as the rate of a cloth.
Signal* signal_of(Program& program, const Effect& effect, const Reached& reached) {
    Signals& signals = reached.emitter ? program.emitters[*reached.emitter].signals : program.picture_signals;
    const std::uint64_t seed =
        reached.emitter ? program.emitters[*reached.emitter].seed : static_cast<std::uint64_t>(effect.seed);
    const auto found = std::ranges::find(signals, stream_of(seed, reached.path), &Signal::stream);
    return found != signals.end() ? &*found : nullptr;
}

bool names(const Variant::Setting& setting, const char* emitter, std::string_view key_path) {
    return setting.key_path == key_path && (emitter != nullptr ? setting.emitter == emitter : !setting.emitter);
}

}  // namespace

void Variant::compile_anew(bool is_strict) {
    Effect effect = asset_->effect;
    effect.seed = seed_.value_or(effect.seed);
    std::vector<std::vector<Reached>> reached(entries_.size());
    for (std::size_t index = 0; index < entries_.size(); ++index) {
        try {
            reached[index] = Applier(entries_[index].setting, entries_[index].is_pending).apply_to(effect);
        } catch (const Refusal&) {
            if (is_strict && index + 1 == entries_.size()) throw;
        }
    }
    const std::shared_ptr<Program> program = compile(effect, asset_->facts, {.for_a_game = true});
    for (std::size_t index = 0; index < entries_.size(); ++index) {
        entries_[index].targets.clear();
        for (const Reached& each : reached[index])
            entries_[index].targets.push_back({signal_of(*program, effect, each), each.value, each.limits});
    }
    program_ = program;
}

Variant Variant::with_seed(std::uint32_t seed) const {
    Variant result = *this;
    result.seed_ = seed;
    result.compile_anew(false);
    return result;
}

Variant Variant::with(const Setting& setting) const {
    Variant result = *this;
    std::erase_if(result.entries_, [&](const Entry& entry) {
        return entry.setting.emitter == setting.emitter && entry.setting.key_path == setting.key_path;
    });
    result.entries_.push_back({setting, true});
    result.compile_anew(true);
    return result;
}

Variant Variant::on(std::shared_ptr<const Asset> asset) const {
    Variant result = *this;
    result.program_ = asset->program;
    result.asset_ = std::move(asset);
    if (seed_ || !entries_.empty()) result.compile_anew(false);
    return result;
}

bool Variant::drive(const char* emitter, std::string_view key_path, std::span<const float> values) {
    const auto entry =
        std::ranges::find_if(entries_, [&](const Entry& each) { return names(each.setting, emitter, key_path); });
    if (entry == entries_.end() || entry->targets.empty() || entry->setting.values.size() != values.size())
        return false;
    for (const Target& target : entry->targets) check_range(values[target.value], target.limits);
    for (const Target& target : entry->targets) {
        if (target.signal != nullptr) target.signal->base.number = values[target.value];
    }
    std::ranges::copy(values, entry->setting.values.begin());
    entry->is_pending = false;
    std::rotate(entry, entry + 1, entries_.end());  // where settings overlap, the latest wins
    return true;
}

}  // namespace mote::api

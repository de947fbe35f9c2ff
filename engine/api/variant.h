#pragma once

#include "api/asset.h"

namespace mote::api {

// An effect as one instance has it: with its own seed, and the parameters that were set on it.
class Variant {
public:
    explicit Variant(std::shared_ptr<const Asset> asset) : asset_(std::move(asset)), program_(asset_->program) {}

    struct Setting {
        std::optional<std::string> emitter;
        std::string key_path;
        std::vector<float> values;
    };

    // These give a variant with a program of its own. They throw Refusal.
    [[nodiscard]] Variant with_seed(std::uint32_t seed) const;
    // A controller is only made ready to be driven, and keeps its value, which the living then keep too.
    [[nodiscard]] Variant with(const Setting& setting) const;
    // Settings that the new asset has no place for do nothing, until a later one has.
    [[nodiscard]] Variant on(std::shared_ptr<const Asset> asset) const;

    // Sets a controller in the program as it plays. Returns false unless `with` has made it ready.
    bool drive(const char* emitter, std::string_view key_path, std::span<const float> values);

    [[nodiscard]] const Asset& asset() const { return *asset_; }
    [[nodiscard]] const std::shared_ptr<const Program>& program() const { return program_; }

private:
    struct Target {
        Signal* signal;
        std::size_t value;
        Range limits;
    };
    struct Entry {
        Setting setting;
        bool is_pending = false;  // its controllers have their old values yet
        std::vector<Target> targets = {};
    };
    void compile_anew(bool is_strict);

    std::shared_ptr<const Asset> asset_;
    std::shared_ptr<const Program> program_;
    std::optional<std::uint32_t> seed_;
    std::vector<Entry> entries_;
};

}  // namespace mote::api

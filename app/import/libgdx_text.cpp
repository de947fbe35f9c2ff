#include "import/libgdx_text.h"

#include <fmt/format.h>

#include <cmath>

#include "effect/error.h"
#include "effect/hierarchy.h"
#include "import/values.h"

namespace mote::import {
namespace {

constexpr std::size_t most_text_bytes = 2U << 20U;
constexpr std::size_t most_sections = 40;

std::string_view take_line(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    return trimmed(line);
}

// "Delay" for "- Delay -", and nothing for any other line.
std::string_view heading_in(std::string_view line) {
    const bool is_heading = line.size() > 2 && line.front() == '-' && line.back() == '-';
    return is_heading ? trimmed(line.substr(1, line.size() - 2)) : "";
}

bool starts_with_delay(std::string_view text) { return lower_case(heading_in(take_line(text))) == "delay"; }

struct Section {
    std::string heading;
    int line = 0;
    bool was_read = false;
    Values values = {};

    void require(std::string_view key) const {
        if (values.has(key)) return;
        refuse_line(line, fmt::format("{} has no {}. Add it.", heading, key));
    }
    double number(std::string_view key) {
        require(key);
        return values.number(key);
    }
    bool flag(std::string_view key) {
        require(key);
        return values.flag(key);
    }
    // `scalingCount` values, named `scaling0` and so on.
    std::vector<double> list(std::string_view name) {
        const std::string count_key = fmt::format("{}Count", name);
        const double count = number(count_key);
        if (count < 1) values.refuse(count_key, "and must be at least 1.");
        std::vector<double> items;
        while (static_cast<double>(items.size()) < count)
            items.push_back(number(fmt::format("{}{}", name, items.size())));
        return items;
    }
    // The sections that cannot be switched off do not say.
    bool is_active() {
        if (!values.has("active") || values.flag("active")) return true;
        values.pass_over_all();
        return false;
    }
    Drawn range(std::string_view name) {
        const double min = number(fmt::format("{}Min", name));
        return Drawn::between(min, number(fmt::format("{}Max", name)));
    }
};

// One emitter's lines, sorted into sections.
class EmitterText {
public:
    EmitterText(std::string_view name, int line) : name_(name), last_line_(line) {}

    void add_line(std::string_view line, int number) {
        if (line.empty()) {
            has_ended_ = lists_images_;
            return;
        }
        last_line_ = number;
        if (has_ended_) {
            refuse_line(
                number,
                fmt::format(
                    "\"{}\" starts no emitter, so the file may be cut short. Remove the line, or get a whole copy.",
                    excerpt(line)));
        }
        if (lists_images_) {
            images_.emplace_back(line);
            return;
        }
        if (const std::string_view heading = heading_in(line); !heading.empty()) return open(heading, number);
        const std::size_t colon = line.find(':');
        if (colon == std::string_view::npos || sections_.empty()) {
            refuse_line(
                number,
                fmt::format("\"{}\" is neither a heading nor a key with a colon. The file is damaged or cut short.",
                            excerpt(line)));
        }
        sections_.back().values.add(line.substr(0, colon), line.substr(colon + 1), number);
    }

    void end_the_file() const {
        if (lists_images_) return;
        refuse_line(last_line_,
                    fmt::format("the file is cut short here, before the images of \"{}\". Get a whole copy.", name_));
    }

    GdxEmitter read(Notes& notes) {
        GdxEmitter emitter;
        emitter.name = name_;
        emitter.images = images_;
        emitter.delay = low_range("Delay");
        emitter.duration = low_range("Duration");
        emitter.min_count = std::trunc(section("Count").number("min"));
        emitter.max_count = std::trunc(section("Count").number("max"));
        emitter.x_offset = low_range("X Offset");
        emitter.y_offset = low_range("Y Offset");
        const std::pair<std::string_view, Timeline*> timelines[] = {
            {"Emission", &emitter.emission},         {"Life", &emitter.life},
            {"Life Offset", &emitter.life_offset},   {"Spawn Width", &emitter.spawn_width},
            {"Spawn Height", &emitter.spawn_height}, {find("Scale") != nullptr ? "Scale" : "X Scale", &emitter.x_scale},
            {"Velocity", &emitter.velocity},         {"Angle", &emitter.angle},
            {"Rotation", &emitter.rotation},         {"Wind", &emitter.wind},
            {"Gravity", &emitter.gravity},           {"Transparency", &emitter.transparency}};
        for (const auto& [heading, value] : timelines) *value = timeline(section(heading));
        if (find("Y Scale") != nullptr) emitter.y_scale = timeline(section("Y Scale"));
        emitter.tint = gradient(section("Tint"));
        read_shape(section("Spawn Shape"), emitter);
        read_options(section("Options"), emitter);

        for (const Section& each : sections_) {
            const std::string keys = each.values.unread();
            if (!each.was_read) {
                notes.add(fmt::format("the unknown section {} is left out.", each.heading), name_);
            } else if (!keys.empty()) {
                notes.add(fmt::format("unknown keys in {} are left out: {}.", each.heading, keys), name_);
            }
        }
        return emitter;
    }

private:
    void open(std::string_view heading, int line) {
        lists_images_ = lower_case(heading).starts_with("image path");
        if (lists_images_) return;
        if (const Section* twin = find(heading)) {
            refuse_line(line,
                        fmt::format("{} is given twice, here and on line {}. Remove one.", twin->heading, twin->line));
        }
        if (sections_.size() == most_sections) {
            refuse_line(line, fmt::format("there are more sections than the limit of {}.", most_sections));
        }
        sections_.push_back({.heading = excerpt(heading), .line = line});
    }

    Section* find(std::string_view heading) {
        const auto found = std::ranges::find(sections_, lower_case(heading),
                                             [](const Section& each) { return lower_case(each.heading); });
        return found != sections_.end() ? &*found : nullptr;
    }

    Section& section(std::string_view heading) {
        Section* found = find(heading);
        if (found == nullptr)
            refuse_line(last_line_, fmt::format("\"{}\" ends here with no {} section. Add it.", name_, heading));
        found->was_read = true;
        return *found;
    }

    // The offsets are stored as timelines, of which libGDX uses no more than this.
    Drawn low_range(std::string_view heading) {
        Section& from = section(heading);
        if (!from.is_active()) return {};
        if (heading.ends_with("Offset")) from.values.pass_over_all();
        return from.range("low");
    }

    static Timeline timeline(Section& from) {
        if (!from.is_active()) return {};
        Timeline result{.is_active = true,
                        .low = from.range("low"),
                        .high = from.range("high"),
                        .is_relative = from.flag("relative"),
                        .is_independent = from.values.flag("independent"),
                        .scaling = {}};
        const std::vector<double> scalings = from.list("scaling");
        const std::vector<double> times = from.list("timeline");
        if (scalings.size() != times.size()) from.values.refuse("scalingCount", "and must equal timelineCount.");
        for (std::size_t i = 0; i < times.size(); ++i) result.scaling.keys.push_back({times[i], scalings[i]});
        return result;
    }

    static Gradient gradient(Section& from) {
        const std::vector<double> levels = from.list("colors");
        const std::vector<double> times = from.list("timeline");
        if (levels.size() != 3 * times.size())
            from.values.refuse("colorsCount", "and must be three times timelineCount.");
        Gradient result;
        for (std::size_t i = 0; i < times.size(); ++i) {
            result.keys.push_back({times[i], {levels[3 * i], levels[3 * i + 1], levels[3 * i + 2]}});
        }
        return result;
    }

    static void read_shape(Section& from, GdxEmitter& emitter) {
        from.require("shape");
        emitter.shape = static_cast<GdxShape>(from.values.choice("shape", {"point", "line", "square", "ellipse"}));
        emitter.on_edges = from.values.flag("edges");
        emitter.side = static_cast<GdxSide>(from.values.choice("side", {"both", "top", "bottom"}));
    }

    static void read_options(Section& from, GdxEmitter& emitter) {
        emitter.is_attached = from.flag("attached");
        emitter.is_continuous = from.flag("continuous");
        emitter.is_aligned = from.flag("aligned");
        emitter.is_additive = from.flag("additive");
        emitter.is_behind = from.flag("behind");
        emitter.is_premultiplied = from.values.flag("premultipliedAlpha");
        emitter.sprite_mode =
            static_cast<GdxSpriteMode>(from.values.choice("spriteMode", {"single", "random", "animated"}));
    }

    std::string name_;
    int last_line_;
    std::vector<Section> sections_;
    std::vector<std::string> images_;
    bool lists_images_ = false;
    bool has_ended_ = false;
};

}  // namespace

bool starts_like_libgdx(std::string_view text) {
    // Either heading will do, so that damage to one is reported with its line.
    constexpr int lines_searched = 8;
    for (int line = 0; line < lines_searched; ++line) {
        const std::string heading = lower_case(heading_in(take_line(text)));
        if (heading == "delay" || heading == "duration") return true;
    }
    return false;
}

std::vector<GdxEmitter> read_libgdx(std::string_view text, Notes& notes) {
    if (text.size() > most_text_bytes)
        throw Error(fmt::format("it is larger than the limit of {} MB.", most_text_bytes >> 20U));
    std::vector<GdxEmitter> emitters;
    Effect named;
    std::optional<EmitterText> current;
    bool is_named = false;  // and its first section is yet to come
    for (int number = 1; !text.empty(); ++number) {
        const std::string_view line = take_line(text);
        if (line.empty()) {
            if (current) current->add_line(line, number);
            continue;
        }
        // A name can be any text, so it is known by what follows it.
        const bool is_delay = starts_with_delay(line);
        const bool is_name = !is_delay && (!current || starts_with_delay(text));
        if (is_name || (is_delay && !is_named)) {
            if (current) emitters.push_back(current->read(notes));
            if (emitters.size() == limits::emitters) {
                refuse_line(number, fmt::format("there are more emitters than the limit of {}.", limits::emitters));
            }
            // Named for good at once, since notes go by name.
            const std::string name = unused_name(named, is_name ? excerpt(line) : Emitter().name);
            named.emitters.emplace_back().name = name;
            current.emplace(name, number);
        }
        is_named = is_name;
        if (!is_name) current->add_line(line, number);
    }
    if (current) {
        current->end_the_file();
        emitters.push_back(current->read(notes));
    }
    return emitters;
}

}  // namespace mote::import

#include "import/foreign.h"

#include <fmt/format.h>

#include <numbers>

namespace mote::test {

std::string plist_with(Changes changes) {
    changes.insert({{"maxParticles", "100"},
                    {"particleLifespan", "2"},
                    {"duration", "-1"},
                    {"startParticleSize", "50"},
                    {"finishParticleSize", "50"},
                    {"blendFuncSource", "770"},
                    {"blendFuncDestination", "1"},
                    {"textureFileName", "dot.png"}});
    for (const char* channel : {"Red", "Green", "Blue", "Alpha"}) {
        for (const char* when : {"start", "finish"}) changes.emplace(fmt::format("{}Color{}", when, channel), "1");
    }
    std::string text = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<plist version=\"1.0\">\n<dict>\n";
    for (const auto& [key, value] : changes) {
        const char* type = key.starts_with("texture") || key == "configName" ? "string" : "real";
        if (!value.empty()) text += fmt::format("<key>{0}</key><{1}>{2}</{1}>\n", key, type, value);
    }
    return text.append("</dict>\n</plist>\n");
}

std::string pex_with(Changes changes) {
    const std::string white = R"(red="1" green="1" blue="1" alpha="1")";
    changes.insert({{"maxParticles", "100"},
                    {"particleLifeSpan", "2"},
                    {"startParticleSize", "50"},
                    {"finishParticleSize", "50"},
                    {"blendFuncSource", "770"},
                    {"blendFuncDestination", "1"},
                    {"texture", R"(name="dot.png")"},
                    {"startColor", white},
                    {"finishColor", white}});
    std::string text = "<particleEmitterConfig>\n";
    for (const auto& [key, value] : changes) {
        if (value.empty()) continue;
        text += fmt::format("<{} {}/>\n", key, value.ends_with('"') ? value : fmt::format("value=\"{}\"", value));
    }
    return text.append("</particleEmitterConfig>\n");
}

std::string timeline(Range low, Range high, const std::vector<Key<double>>& keys, bool is_relative) {
    std::string text =
        fmt::format("active: true\nlowMin: {}\nlowMax: {}\nhighMin: {}\nhighMax: {}\nrelative: {}\nscalingCount: {}",
                    low.min, low.max, high.min, high.max, is_relative, keys.size());
    for (std::size_t i = 0; i < keys.size(); ++i) text += fmt::format("\nscaling{}: {}", i, keys[i].value);
    text += fmt::format("\ntimelineCount: {}", keys.size());
    for (std::size_t i = 0; i < keys.size(); ++i) text += fmt::format("\ntimeline{}: {}", i, keys[i].at);
    return text;
}

std::string steady(double value) { return timeline({}, {value, value}); }

std::string options(std::string_view on, std::string_view sprite_mode) {
    std::string text;
    for (const char* option : {"attached", "continuous", "aligned", "additive", "behind", "premultipliedAlpha"}) {
        text += fmt::format("{}: {}\n", option, on.find(option) != std::string_view::npos);
    }
    return text.append("spriteMode: ").append(sprite_mode);
}

std::string libgdx_with(const Changes& changes, std::string_view name) {
    const std::string off = "active: false";
    const std::pair<std::string, std::string> sections[] = {
        {"Delay", off},
        {"Duration", "lowMin: 1000.0\nlowMax: 1000.0"},
        {"Count", "min: 0\nmax: 5000"},
        {"Emission", steady(50)},
        {"Life", steady(2000)},
        {"Life Offset", "active: false\nindependent: false"},
        {"X Offset", off},
        {"Y Offset", off},
        {"Spawn Shape", "shape: point"},
        {"Spawn Width", steady(0)},
        {"Spawn Height", steady(0)},
        {"X Scale", steady(50)},
        {"Y Scale", off},
        {"Velocity", off},
        {"Angle", off},
        {"Rotation", off},
        {"Wind", off},
        {"Gravity", off},
        {"Tint", "colorsCount: 3\ncolors0: 1.0\ncolors1: 1.0\ncolors2: 1.0\ntimelineCount: 1\ntimeline0: 0.0"},
        {"Transparency", steady(1)},
        {"Options", options("continuous")},
        {"Image Paths", "dot.png"}};
    std::string text = fmt::format("{}\n", name);
    for (const auto& [heading, usual] : sections) {
        const std::string& lines = changes.contains(heading) ? changes.at(heading) : usual;
        if (!lines.empty()) text += fmt::format("- {} - \n{}\n", heading, lines);
    }
    return text.append("\n");
}

import::Imported imported(std::string_view bytes, const std::map<std::string, Image>& images) {
    const auto find = [&](const std::string& name, import::Search /*search*/) -> std::optional<import::ImageFile> {
        if (!images.contains(name)) return std::nullopt;
        return import::ImageFile{name, encode_png(images.at(name))};
    };
    return import::convert(bytes, {.name = "sample", .find_image = find});
}

std::string refusal_of(std::string_view bytes) {
    return error_from([&] { import::convert(bytes); });
}

std::string notes_on(std::string_view bytes) { return fmt::format("{}", fmt::join(imported(bytes).notes, "\n")); }

std::vector<Particle> playing(std::string_view bytes, int ticks) {
    return particles_of(play(imported(bytes).effect, ticks));
}

double degrees_of(glm::vec3 vector) { return std::atan2(vector.y, vector.x) * 180 / std::numbers::pi; }

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
    return text;
}

}  // namespace mote::test

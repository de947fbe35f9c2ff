#include "render/shader_source.h"

#include <shaders.h>
#include <algorithm>
#include <set>
#include <stdexcept>

namespace mote {
namespace {

std::string_view preamble(Dialect dialect) {
    if (dialect == Dialect::gl_330) return "#version 330 core\n";
    return "#version 300 es\nprecision highp float;\nprecision highp int;\n"
           "precision highp sampler2D;\nprecision highp sampler2DArray;\n";
}

// Each file is taken once. What only C++ needs is left out.
void append(std::string_view name, std::set<std::string_view>& taken, std::string& source) {
    constexpr std::string_view include = "#include \"";
    constexpr std::string_view keyword = "inline ";
    if (!taken.insert(name).second) return;
    const auto* file = std::ranges::find(shaders::files, name, &shaders::File::name);
    if (file == std::end(shaders::files)) throw std::logic_error("there is no shader " + std::string(name));
    for (std::string_view rest = file->text; !rest.empty();) {
        const std::string_view line = rest.substr(0, rest.find('\n'));
        rest.remove_prefix(std::min(line.size() + 1, rest.size()));
        if (line.starts_with(include)) {
            append(line.substr(include.size(), line.rfind('"') - include.size()), taken, source);
        } else if (!line.starts_with("#pragma once")) {
            source.append(line.substr(line.starts_with(keyword) ? keyword.size() : 0)).append("\n");
        }
    }
}

}  // namespace

std::string material_definitions(MaterialStages stages) {
    return stages.bits == 0 ? "" : "#define MATERIAL_STAGES " + std::to_string(stages.bits) + "\n";
}

std::string shader_source(std::string_view name, Dialect dialect, std::string_view definitions) {
    std::string source = std::string(preamble(dialect)).append(definitions);
    std::set<std::string_view> taken;
    append(name, taken, source);
    return source;
}

}  // namespace mote

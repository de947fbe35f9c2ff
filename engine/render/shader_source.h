#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "geometry/material_values.h"

namespace mote {

enum class Dialect : std::uint8_t { gl_330, es_300 };

// What makes particle.frag run these stages. With none, it is compiled without the material.
std::string material_definitions(MaterialStages stages);

// A file of shaders/, after the dialect's preamble and the definitions, and with its includes in place.
std::string shader_source(std::string_view name, Dialect dialect, std::string_view definitions = {});

}  // namespace mote

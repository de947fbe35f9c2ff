#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace mote {

enum class Dialect : std::uint8_t { gl_330, es_300 };

// A file of shaders/, after the dialect's preamble and the definitions, and with its includes in place.
std::string shader_source(std::string_view name, Dialect dialect, std::string_view definitions = {});

}  // namespace mote

#pragma once

#include <filesystem>
#include <glm/vec2.hpp>
#include <glm/vec4.hpp>
#include <string_view>

namespace mote::textures {

/// Gives the straight-alpha colour at a point of the square [-1, 1], y up. `age` is frame / frames.
using Shader = glm::vec4 (*)(glm::vec2 point, float age);

/// Which edges of each frame are made fully transparent.
enum class Border { all, sides, none };

struct Sprite {
    std::string_view name;
    Shader shader = nullptr;
    int size = 0;
    int frames = 1;
    int samples_per_axis = 4;
    Border border = Border::all;
};

/// Writes the frames, top first, to `folder`/NAME.png. Throws std::runtime_error if that fails.
void write_sprite(const Sprite& sprite, const std::filesystem::path& folder);

}  // namespace mote::textures

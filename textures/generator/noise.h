#pragma once

#include <glm/vec3.hpp>

namespace mote::textures {

/// Smooth gradient noise with features one unit wide, roughly within [-1, 1].
float noise(glm::vec3 point);

/// Octaves of noise, each twice as fine and half as strong as the last.
float fractal_noise(glm::vec3 point, int octaves);

/// Three unrelated noise values, for warping space.
glm::vec3 vector_noise(glm::vec3 point);

/// Squared distance to the nearest of a scatter of points: round lumps that meet in sharp creases.
float cell_noise(glm::vec3 point);

}  // namespace mote::textures

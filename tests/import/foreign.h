// Small files in other tools' formats, and ways to import and play them.
#pragma once

#include <map>
#include <string>

#include "image/image.h"
#include "import/import.h"
#include "support/effects.h"

namespace mote::test {

using Changes = std::map<std::string, std::string>;

// Unless changed: 100 white particles of 50 pixels that live for two seconds at rest, emitted for ever, with the
// texture dot.png. A change to nothing removes its key. Those of a .pex are elements and their attributes.
std::string plist_with(Changes changes = {});
std::string pex_with(Changes changes = {});

// The same, at 50 a second in cycles of a second, in the latest revision. A change is a section's lines.
std::string libgdx_with(const Changes& changes = {}, std::string_view name = "sparks");
// The lines of an active timeline.
std::string timeline(Range low, Range high, const std::vector<Key<double>>& keys = {{0, 1}}, bool is_relative = false);
std::string steady(double value);
// The lines of Options, with these switched on.
std::string options(std::string_view on, std::string_view sprite_mode = "single");

// These images lie beside the effect.
import::Imported imported(std::string_view bytes,
                          const std::map<std::string, Image>& images = {{"dot.png", Image(2, 2)}});
std::string refusal_of(std::string_view bytes);
std::string notes_on(std::string_view bytes);
std::vector<Particle> playing(std::string_view bytes, int ticks);

double degrees_of(glm::vec3 vector);
std::string replaced(std::string text, std::string_view from, std::string_view to);

}  // namespace mote::test

// The text of a libGDX 2D effect, in all four revisions. Times are milliseconds, lengths pixels and angles degrees.
#pragma once

#include "import/notes.h"
#include "import/timeline.h"

namespace mote::import {

enum class GdxShape : std::uint8_t { point, line, square, ellipse };
enum class GdxSide : std::uint8_t { both, top, bottom };
enum class GdxSpriteMode : std::uint8_t { single, random, animated };

struct GdxEmitter {
    std::string name;
    Drawn delay, duration;
    double min_count = 0;
    double max_count = 0;
    Timeline emission, life, life_offset;
    Drawn x_offset, y_offset;
    GdxShape shape = GdxShape::point;
    bool on_edges = false;
    GdxSide side = GdxSide::both;
    Timeline spawn_width, spawn_height;
    Timeline x_scale, y_scale, velocity, angle, rotation, wind, gravity, transparency;
    Gradient tint;
    bool is_attached = false;
    bool is_continuous = false;
    bool is_aligned = false;
    bool is_additive = false;
    bool is_behind = false;
    bool is_premultiplied = false;
    GdxSpriteMode sprite_mode = GdxSpriteMode::single;
    std::vector<std::string> images;
};

bool starts_like_libgdx(std::string_view text);

// Throws Error with the line.
std::vector<GdxEmitter> read_libgdx(std::string_view text, Notes& notes);

}  // namespace mote::import

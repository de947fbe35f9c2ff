#include "assets/patterns.h"

#include <algorithm>
#include <cmath>
#include <glm/glm.hpp>
#include <numbers>

#include "compile/random.h"

namespace mote {
namespace {

float within_one(float value) { return std::clamp(value, 0.0F, 1.0F); }

// By their series, since libraries differ in the last digit of a sine.
glm::vec2 direction_at(double turns) {
    const double angle = 2 * std::numbers::pi * (turns - std::round(turns));
    glm::dvec2 sum(0);
    glm::dvec2 term(1, 0);
    for (int power = 1; power <= 30; ++power) {
        sum += term;
        term = glm::dvec2(-term.y, term.x) * (angle / power);
    }
    return sum;
}

// A random point in each cell of a grid that repeats.
class Lattice {
public:
    Lattice(glm::ivec2 cells, std::uint64_t seed)
        : cells_(cells), points_(static_cast<std::size_t>(cells.x) * static_cast<std::size_t>(cells.y)) {
        for (std::size_t index = 0; index < points_.size(); ++index) {
            const std::uint64_t bits = derive_seed(seed, index);
            points_[index] = {unit_from(bits), unit_from(derive_seed(bits, 0))};
        }
    }

    // About 0, and within 1 of it.
    [[nodiscard]] float perlin(glm::vec2 place) const {
        const Place at = locate(place);
        const auto corner = [&](int right, int down) {
            const glm::vec2& point = point_in(at.column + right, at.row + down);
            return (2 * point.x - 1) * (at.x - static_cast<float>(right)) +
                   (2 * point.y - 1) * (at.y - static_cast<float>(down));
        };
        const auto between = [](float from, float to, float t) {
            return from + (to - from) * t * t * t * (t * (t * 6 - 15) + 10);
        };
        return between(between(corner(0, 0), corner(1, 0), at.x), between(corner(0, 1), corner(1, 1), at.x), at.y);
    }

    // Round lumps that meet in dark creases.
    [[nodiscard]] float cellular(glm::vec2 place) const {
        const Place at = locate(place);
        float nearest = 1;
        for (int down = -1; down <= 1; ++down) {
            for (int right = -1; right <= 1; ++right) {
                const glm::vec2& point = point_in(at.column + right, at.row + down);
                const float x = point.x + static_cast<float>(right) - at.x;
                const float y = point.y + static_cast<float>(down) - at.y;
                nearest = std::min(nearest, x * x + y * y);
            }
        }
        return -std::sqrt(nearest);
    }

private:
    struct Place {
        int column, row;
        float x, y;  // within the cell
    };
    [[nodiscard]] Place locate(glm::vec2 place) const {
        const float x = (place.x - std::floor(place.x)) * static_cast<float>(cells_.x);
        const float y = (place.y - std::floor(place.y)) * static_cast<float>(cells_.y);
        return {static_cast<int>(x), static_cast<int>(y), x - std::floor(x), y - std::floor(y)};
    }
    [[nodiscard]] const glm::vec2& point_in(int column, int row) const {
        const int index = (row + cells_.y) % cells_.y * cells_.x + (column + cells_.x) % cells_.x;
        return points_[static_cast<std::size_t>(index)];
    }

    glm::ivec2 cells_;
    std::vector<glm::vec2> points_;
};

// A place runs from 0 to 1 across the image, and up it.
class PatternField {
public:
    explicit PatternField(const TextureRecipe& recipe)
        : recipe_(recipe),
          count_(static_cast<int>(recipe.count)),
          thickness_(std::max(static_cast<float>(recipe.thickness), 1e-3F)) {
        const auto seed = static_cast<std::uint64_t>(recipe.seed);
        for (const std::uint64_t axis : {0U, 1U}) warps_.emplace_back(glm::ivec2(4), derive_seed(~seed, axis));
        const glm::ivec2 cells =
            recipe.pattern == Pattern::streaks ? glm::ivec2(4 * count_, (count_ + 3) / 4) : glm::ivec2(count_);
        for (int octave = 0; is_noise() && octave < recipe.octaves; ++octave)
            octaves_.emplace_back(cells * (1 << octave), derive_seed(seed, static_cast<std::uint64_t>(octave)));
        for (int arm = 0; arm < count_; ++arm) arms_.push_back(direction_at(0.25 + static_cast<double>(arm) / count_));
        half_gap_ = direction_at(0.5 / std::max(count_, 2));
    }

    [[nodiscard]] bool is_noise() const { return recipe_.pattern <= Pattern::streaks; }

    // Noise has no particular range. A shape is 1 at its core, 0 at its outline, and negative outside.
    [[nodiscard]] float at(glm::vec2 place) const {
        for (int turn = 0; turn < recipe_.quarter_turns; ++turn) place = {place.y, 1 - place.x};
        const auto warp = static_cast<float>(recipe_.warp) * 0.3F;
        if (warp > 0) place += glm::vec2(warps_[0].perlin(place), warps_[1].perlin(place)) * warp;
        if (is_noise()) return noise(place);
        if (recipe_.pattern == Pattern::hexagons) return hexagons(place);
        if (recipe_.pattern == Pattern::ramp) return place.y;
        // A shape shrinks so that neither the warp nor a filter takes it past the image's edge.
        return shape((place * 2.0F - 1.0F) * (1 + 1.5F * warp + 3 / static_cast<float>(recipe_.size)));
    }

private:
    [[nodiscard]] float noise(glm::vec2 place) const {
        float sum = 0;
        float weight = 1;
        for (const Lattice& octave : octaves_) {
            sum += weight * (recipe_.pattern == Pattern::cellular ? octave.cellular(place) : octave.perlin(place));
            weight /= 2;
            place += 0.37F;  // or every octave would be 0 at the corners of the first
        }
        return sum;
    }

    // The lines between them. They are a little squashed where no whole number of rows would fit.
    [[nodiscard]] float hexagons(glm::vec2 place) const {
        constexpr float row_pair = std::numbers::sqrt3_v<float>;
        const auto across = static_cast<float>(count_);
        const glm::vec2 cells = place * glm::vec2(across, std::max(std::round(across / row_pair), 1.0F));
        const auto from_center = [&](glm::vec2 point) {
            const glm::vec2 away = glm::abs(point - glm::floor(point) - 0.5F);
            return 2 * std::max(away.x, away.x / 2 + away.y * 1.5F);
        };
        return 1 - (1 - std::min(from_center(cells), from_center(cells + 0.5F))) / thickness_;
    }

    [[nodiscard]] float star(glm::vec2 point) const {
        const glm::vec2 arm =
            *std::ranges::max_element(arms_, {}, [&](glm::vec2 each) { return glm::dot(each, point); });
        const float along = glm::dot(point, arm);
        const float beside = std::abs(point.x * arm.y - point.y * arm.x);
        // Each side runs from the tip, at 1, to a notch at a radius of the thickness.
        const glm::vec2 notch = half_gap_ * thickness_;
        return 1 - std::abs(along) - beside * (1 - notch.x) / notch.y;
    }

    [[nodiscard]] float shape(glm::vec2 point) const {
        const float radius = glm::length(point);
        switch (recipe_.pattern) {
            case Pattern::ring: return 1 - std::abs(radius - (1 - thickness_ / 2)) / (thickness_ / 2);
            case Pattern::spike:
                return std::min((1 - point.y) / 1.6F, (1 + point.y) / 0.4F) - std::abs(point.x) / thickness_;
            case Pattern::star: return star(point);
            case Pattern::crescent:
                return std::min(1 - radius, glm::length(point + glm::vec2(0, 2 * thickness_)) - 1) / thickness_;
            case Pattern::beam: return 1 - std::abs(point.x) / thickness_;
            default: return 1 - radius;
        }
    }

    const TextureRecipe& recipe_;
    int count_;
    float thickness_;
    std::vector<Lattice> warps_;
    std::vector<Lattice> octaves_;
    std::vector<glm::vec2> arms_;
    glm::vec2 half_gap_{0};  // the direction of a star's notch, from that of its point
};

void stretch_to_fill(std::vector<float>& values) {
    const auto [least, most] = std::ranges::minmax(values);
    for (float& value : values) value = (value - least) / std::max(most - least, 1e-9F);
}

// How much a level differs from its neighbours', which is as narrow as an edge can be without showing its pixels.
float change_at(const Levels& levels, int x, int y) {
    const auto at = [&](int column, int row) {
        const int index =
            std::clamp(row, 0, levels.height - 1) * levels.width + std::clamp(column, 0, levels.width - 1);
        return levels.values[static_cast<std::size_t>(index)];
    };
    return std::max((std::abs(at(x + 1, y) - at(x - 1, y)) + std::abs(at(x, y + 1) - at(x, y - 1))) / 2, 1e-6F);
}

}  // namespace

Levels pattern_levels(const TextureRecipe& recipe) {
    const PatternField field(recipe);
    const auto size = static_cast<int>(recipe.size);
    Levels raw{size, size, {}};
    for (int y = size - 1; y >= 0; --y) {
        for (int x = 0; x < size; ++x)
            raw.values.push_back(field.at((glm::vec2(x, y) + 0.5F) / static_cast<float>(size)));
    }
    if (field.is_noise()) stretch_to_fill(raw.values);

    const bool has_outline = !field.is_noise() && recipe.pattern != Pattern::ramp;
    const auto black = static_cast<float>(recipe.black);
    const auto range = static_cast<float>(recipe.white - recipe.black);
    Levels levels = raw;
    for (int index = 0; float& level : levels.values) {
        const float width =
            std::max(1 - static_cast<float>(recipe.sharpness), change_at(raw, index % size, index / size));
        level = within_one(has_outline ? level / width : (level - 0.5F) / width + 0.5F);
        if (has_outline) level *= level * (3 - 2 * level);
        level = within_one((level - black) / std::copysign(std::max(std::abs(range), 1e-6F), range));
        ++index;
    }
    return levels;
}

Image pattern_image(const TextureRecipe& recipe) {
    const Levels levels = pattern_levels(recipe);
    Image image(levels.width, levels.height);
    std::ranges::transform(levels.values, image.pixels.begin(), [&](float level) {
        const std::uint8_t byte = to_byte(level);
        return recipe.opaque ? Rgba{byte, byte, byte, 255} : Rgba{255, 255, 255, byte};
    });
    return image;
}

}  // namespace mote

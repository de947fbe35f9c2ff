#include <algorithm>
#include <array>

#include "shaders.h"
#include "shading.h"

namespace mote::textures {
namespace {

glm::vec4 solid(float grey, bool is_inside) { return {glm::vec3(saturate(grey)), is_inside ? 1.0F : 0.0F}; }

float distance_to_stroke(glm::vec2 point, glm::vec2 from, glm::vec2 to) {
    const glm::vec2 span = to - from;
    return glm::distance(point, from + span * saturate(glm::dot(point - from, span) / glm::dot(span, span)));
}

/// A made-up letter within [-1, 1]: a stem, and some strokes that the bits of its code pick.
float distance_to_rune(glm::vec2 point, unsigned code) {
    constexpr std::array<glm::vec4, 8> strokes{{{0, 1, 0.6F, 0.45F},
                                                {0.6F, 0.45F, 0, 0},
                                                {0, 0, 0.6F, -0.9F},
                                                {0, 1, -0.6F, 0.45F},
                                                {-0.6F, 0.35F, 0.6F, -0.35F},
                                                {0, -0.2F, -0.6F, -0.9F},
                                                {0, 0.1F, -0.6F, 0.8F},
                                                {0, -1, 0.6F, -0.45F}}};
    float distance = distance_to_stroke(point, {0, -1}, {0, 1});
    for (const glm::vec4 stroke : strokes) {
        if ((code & 1U) != 0)
            distance = std::min(distance, distance_to_stroke(point, {stroke.x, stroke.y}, {stroke.z, stroke.w}));
        code >>= 1U;
    }
    return distance;
}

}  // namespace

/// Overlapping balls, each lit from above.
glm::vec4 toon_puff(glm::vec2 point, float /*age*/) {
    constexpr std::array<glm::vec4, 9> balls{{{0.0F, 0.0F, 0.05F, 0.6F},
                                              {-0.5F, 0.12F, 0.05F, 0.42F},
                                              {0.52F, 0.05F, 0.1F, 0.41F},
                                              {0.2F, 0.52F, 0.0F, 0.42F},
                                              {-0.27F, 0.55F, 0.0F, 0.3F},
                                              {-0.36F, -0.42F, 0.2F, 0.37F},
                                              {0.24F, -0.5F, 0.15F, 0.39F},
                                              {0.6F, -0.38F, 0.0F, 0.22F},
                                              {0.6F, 0.46F, -0.05F, 0.19F}}};
    float top = -1.0F;
    glm::vec3 normal(0.0F);
    for (const glm::vec4 ball : balls) {
        const glm::vec2 away = (point - glm::vec2(ball)) / ball.w;
        if (glm::length(away) >= 1.0F) continue;
        const float rise = std::sqrt(1.0F - glm::dot(away, away));
        if (ball.z + rise * ball.w > top) normal = {away, rise};
        top = std::max(top, ball.z + rise * ball.w);
    }
    return solid(0.3F + 0.5F * glm::dot(normal, glm::vec3(-0.25F, 0.5F, 0.83F)) + 0.3F * top, top > -1.0F);
}

/// Uneven points with hollow sides, brightest in the middle.
glm::vec4 toon_burst(glm::vec2 point, float /*age*/) {
    constexpr std::array lengths{0.97F, 0.62F, 0.86F, 0.55F, 0.95F, 0.7F, 0.8F, 0.52F, 0.92F, 0.66F, 0.76F};
    constexpr float hub = 0.36F;
    const float place = (std::atan2(point.x, point.y) / (2.0F * pi) + 1.0F) * lengths.size() + 0.5F;
    const float sharpness = 1.0F - std::abs(2.0F * glm::fract(place) - 1.0F);
    const float reach =
        hub + (lengths[static_cast<std::size_t>(place) % lengths.size()] - hub) * std::pow(sharpness, 1.7F);
    const float depth = 1.0F - glm::length(point) / reach;
    return solid(0.25F + 1.2F * depth, depth > 0.0F);
}

/// A drop with a curling tip, brightest near its foot.
glm::vec4 toon_flame(glm::vec2 point, float /*age*/) {
    const auto is_within = [&](float scale) {
        const glm::vec2 local = (point - glm::vec2(0.0F, -0.62F)) / scale + glm::vec2(0.0F, -0.62F);
        const float height = saturate((local.y + 0.92F) / 1.86F);
        const float half_width = 1.5F * std::sqrt(height) * std::pow(1.0F - height, 1.25F);
        return std::abs(local.x - 0.2F * height * std::sin(7.5F * height)) < half_width;
    };
    return solid(is_within(0.42F) ? 1.0F : is_within(0.72F) ? 0.68F : 0.38F, is_within(1.0F));
}

glm::vec4 rune_circle(glm::vec2 point, float /*age*/) {
    constexpr std::array<unsigned, 24> runes{3,  9,   7,  16, 36, 67, 129, 40, 19, 74, 5,   136,
                                             33, 135, 66, 24, 38, 11, 160, 17, 68, 41, 131, 80};
    const float radius = glm::length(point);
    const float turns = std::atan2(point.x, point.y) / (2.0F * pi) + 1.0F;
    float nearest = 1.0F;  // to the edge of a line
    const auto draw = [&](float distance, float half_width) {
        nearest = std::min(nearest, std::abs(distance) - half_width);
    };
    for (const glm::vec2 circle : {glm::vec2(0.965F, 0.008F),
                                   {0.93F, 0.003F},
                                   {0.745F, 0.003F},
                                   {0.715F, 0.006F},
                                   {0.44F, 0.005F},
                                   {0.405F, 0.002F},
                                   {0.1F, 0.004F}})
        draw(radius - circle.x, circle.y);

    constexpr float rune_size = 0.058F;
    const float place = turns * runes.size();
    const glm::vec2 in_rune((glm::fract(place) - 0.5F) * 2.0F * pi * radius / runes.size(), radius - 0.838F);
    draw(distance_to_rune(in_rune / rune_size, runes[static_cast<std::size_t>(place) % runes.size()]) * rune_size,
         0.005F);

    // A star of seven points, with a small circle in each notch, and rays about the middle.
    constexpr float gap = 2.0F * pi / 7.0F;
    const glm::vec2 folded = kaleidoscope(point, 7.0F);
    draw(distance_to_stroke(folded, {0.715F, 0.0F}, 0.715F * direction(2.0F * gap)), 0.004F);
    draw(distance_to_stroke(folded, 0.715F * direction(gap), 0.715F * direction(-gap)), 0.004F);
    draw(glm::distance(folded, 0.61F * direction(gap / 2.0F)) - 0.062F, 0.003F);
    draw(glm::distance(folded, 0.61F * direction(gap / 2.0F)), 0.016F);
    draw(distance_to_stroke(kaleidoscope(point, 14.0F), {0.1F, 0.0F}, 0.36F * direction(pi / 14.0F)), 0.002F);
    return white(ramp(0.003F, -0.003F, nearest) + 0.18F * bell(std::max(nearest, 0.0F), 0.012F));
}

}  // namespace mote::textures

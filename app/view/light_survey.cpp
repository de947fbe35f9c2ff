#include "view/light_survey.h"

#include <algorithm>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <numeric>

namespace mote {
namespace {

constexpr std::size_t most_points = 16384;

// The golden ratio and its relative for two dimensions, whose multiples cover a line or a square evenly.
constexpr double even_step = 0.6180339887498949;
constexpr glm::dvec2 even_steps{0.7548776662466927, 0.5698402909980532};

float brightest_of(glm::vec4 color) { return std::max({color.r, color.g, color.b}); }

// Light shows by its brightness, and smoke by what it hides. The colour is premultiplied.
float visibility_of(glm::vec4 color, const Material& material) {
    const float level = std::max(brightest_of(color), material.blend.covers() ? color.a : 0);
    return std::isfinite(level) ? std::clamp(level, 0.0F, 1.0F) : 0;
}

// The frames lie one below the other, and a lone picture may repeat.
glm::vec4 texel_of(const Frames& frames, glm::vec2 uv, bool is_premultiplied) {
    const Image& strip = frames.strip;
    const glm::ivec2 size(strip.width, strip.height);
    const glm::ivec2 place = glm::clamp(glm::ivec2(glm::fract(uv) * glm::vec2(size)), glm::ivec2(0), size - 1);
    const Rgba bytes = strip.at(place.x, place.y);
    const glm::vec4 texel = glm::vec4(bytes.r, bytes.g, bytes.b, bytes.a) / 255.0F;
    return is_premultiplied ? texel : glm::vec4(glm::vec3(texel) * texel.a, texel.a);
}

template <class Items>
double total_light(const Items& items) {
    return std::accumulate(items.begin(), items.end(), 0.0,
                           [](double sum, const auto& item) { return sum + item.light; });
}

// Calls back about `count` times, for each item as often as its share of the light says.
template <class Items, class Take>
void draw_by_light(const Items& items, std::size_t count, const Take& take) {
    const double step = total_light(items) / static_cast<double>(count);
    if (step <= 0) return;
    double owed = step / 2;
    for (const auto& item : items) {
        for (owed += item.light; owed >= step; owed -= step) take(item, step);
    }
}

}  // namespace

LightSurvey::LightSurvey(const Camera& camera, std::size_t samples)
    : viewpoint_(camera.view(), glm::mat4(1)), samples_(samples) {}

void LightSurvey::add(std::span<const DrawItem> items, std::span<const EmitterFrames> frames) {
    triangles_.clear();
    for (const DrawItem& item : items) {
        const Frames* texture = frames_in(frames[item.emitter], item.material.texture).get();
        if (texture == nullptr) continue;
        const std::size_t parts = item.mesh_size().indices / 3 / std::max<std::size_t>(samples_ / 8, 1);
        const std::size_t count = item.streams.count;
        if (parts < 2 || std::holds_alternative<Grid>(item.geometry)) {
            add_triangles(item, item.streams, *texture, 1);
            continue;
        }
        // One record from each run of them, at a place that no pattern among the records keeps step with.
        const std::size_t records = std::holds_alternative<Ribbon>(item.geometry) ? 2 : 1;  // a segment has two ends
        for (std::size_t start = 0; start + records <= count; start += parts) {
            const std::size_t run = std::min(parts, count + 1 - records - start);
            const auto within =
                static_cast<std::size_t>(glm::fract(++sequence_ * even_step) * static_cast<double>(run));
            add_triangles(item, item.streams.part(start + within, records), *texture, static_cast<float>(run));
        }
    }
    std::vector<Spot> spots = sample_triangles();
    saturate(spots);
    // A quiet moment counts for more than its light, or an impact would crowd out the flight before it.
    const auto balance = static_cast<float>(1 / std::sqrt(total_light(spots)));
    for (const Spot& spot : spots) spots_.push_back({spot.place, spot.light * balance});
}

void LightSurvey::add_triangles(const DrawItem& item, const Streams& records, const Frames& texture, float copies) {
    const Material& material = item.material;
    DrawItem part = item;
    part.streams = records;
    const MeshSize size = part.mesh_size();
    std::vector<Vertex> vertices(size.vertices);
    std::vector<std::uint32_t> indices(size.indices);
    TriangleWriter out(material, {{texture.strip.width, texture.strip.height}, {1, texture.count}}, vertices.data(),
                       indices.data(), 0);
    out.carry(material, records, size.vertices);
    part.triangulate(viewpoint_, out);
    const glm::vec3 back = viewpoint_.to_world[2];
    for (std::size_t first = 0; first < indices.size(); first += 3) {
        const Vertex& a = vertices[indices[first]];
        const Vertex& b = vertices[indices[first + 1]];
        const Vertex& c = vertices[indices[first + 2]];
        const float area =
            std::abs(glm::dot(glm::cross(b.position - a.position, c.position - a.position), back)) / 2 * copies;
        const float light = area * visibility_of(glm::max(a.color, glm::max(b.color, c.color)), material);
        if (light > 0 && std::isfinite(light)) triangles_.push_back({{a, b, c}, &texture, &material, area, light});
    }
}

std::vector<LightSurvey::Spot> LightSurvey::sample_triangles() {
    std::vector<Spot> spots;
    draw_by_light(triangles_, samples_, [&](const Triangle& triangle, double share) {
        glm::vec2 toward = glm::fract(even_steps * static_cast<double>(++sequence_));
        if (toward.x + toward.y > 1) toward = 1.0F - toward;
        const auto mixed = [&](auto Vertex::* part) {
            const auto& [a, b, c] = triangle.corners;
            return a.*part + (b.*part - a.*part) * toward.x + (c.*part - a.*part) * toward.y;
        };
        const Material& material = *triangle.material;
        const float shown = visibility_of(
            mixed(&Vertex::color) * texel_of(*triangle.texture, mixed(&Vertex::uv), material.is_premultiplied),
            material);
        const float light = shown * triangle.area * static_cast<float>(share / triangle.light);
        if (light > 0 && std::isfinite(light)) spots.push_back({mixed(&Vertex::position), light});
    });
    return spots;
}

// A hundred sprites on one place are no brighter than white, so a cell of a coarse grid holds at most its own area.
void LightSurvey::saturate(std::vector<Spot>& spots) const {
    constexpr int side = 16;
    if (spots.empty()) return;
    glm::vec2 low(INFINITY);
    glm::vec2 high(-INFINITY);
    std::vector<glm::vec2> seen(spots.size());
    for (std::size_t i = 0; i < spots.size(); ++i) {
        seen[i] = viewpoint_.to_view * spots[i].place;
        low = glm::min(low, seen[i]);
        high = glm::max(high, seen[i]);
    }
    const glm::vec2 cell = (high - low) / float{side};
    const float area = cell.x * cell.y;
    if (area <= 0 || !std::isfinite(area)) return;
    std::array<std::array<float, side>, side> grid{};
    const auto light_about = [&](std::size_t spot) -> float& {
        const glm::uvec2 place = glm::min((seen[spot] - low) / cell, side - 1.0F);
        return grid[place.y][place.x];
    };
    for (std::size_t i = 0; i < spots.size(); ++i) light_about(i) += spots[i].light;
    for (std::size_t i = 0; i < spots.size(); ++i) spots[i].light *= std::min(area / light_about(i), 1.0F);
}

std::vector<glm::vec4> LightSurvey::points() const {
    std::vector<glm::vec4> points;
    draw_by_light(spots_, std::min(4 * samples_, most_points),
                  [&](const Spot& spot, double /*share*/) { points.emplace_back(spot.place, 0); });
    return points;
}

}  // namespace mote

// Where the visible light of an effect falls, found by sampling its triangles and their textures. It needs no OpenGL.
#pragma once

#include <span>
#include <vector>

#include "geometry/draw_item.h"
#include "view/camera.h"

namespace mote {

class LightSurvey {
public:
    // Only the camera's direction matters. Each look costs about `samples` readings of a texture.
    LightSurvey(const Camera& camera, std::size_t samples);

    // One moment of the effect. An emitter with no frames is left out.
    void add(std::span<const DrawItem> items, std::span<const EmitterFrames> frames);

    // Points for fit_camera, which stand for equal shares of all the light seen. There are none if nothing showed.
    [[nodiscard]] std::vector<glm::vec4> points() const;

private:
    struct Spot {
        glm::vec3 place;
        float light;  // an area, times how much of it shows
    };
    struct Triangle {
        std::array<Vertex, 3> corners;
        const Frames* texture;
        const Material* material;
        float area;  // as seen, with that of the triangles which it stands for
        float light;
    };
    // The item and the texture must last until the triangles are sampled.
    void add_triangles(const DrawItem& item, const Streams& records, const Frames& texture, float copies);
    [[nodiscard]] std::vector<Spot> sample_triangles();
    void saturate(std::vector<Spot>& spots) const;

    Viewpoint viewpoint_;
    std::size_t samples_;
    std::vector<Triangle> triangles_;  // of the present look
    std::vector<Spot> spots_;
    std::uint32_t sequence_ = 0;
};

// The share of the light that a tight fit may leave out on each side.
inline constexpr double stray_light = 0.004;

}  // namespace mote

#pragma once

#include <map>

#include "geometry/draw_item.h"
#include "image/frames.h"
#include "view/camera.h"

namespace mote {

// How far everything visible reaches, as seen from one direction. It takes every particle into account, and keeps only
// the few points that lie outermost.
class Extent {
public:
    // Only the camera's direction and lens matter.
    Extent(const Camera& camera, double aspect);

    // An emitter with no frames is left out.
    void add(std::span<const DrawItem> items, std::span<const EmitterFrames> frames);
    void clear();

    // As balls of no radius, for fit_camera. There are none if nothing was visible.
    [[nodiscard]] std::vector<glm::vec4> outermost() const;

private:
    void add_quad(const Footprint& quad, float visible_radius);
    // In the camera's axes.
    void add_box(glm::vec3 center, glm::vec3 half);

    struct Side {
        glm::vec3 direction;
        float reach = -INFINITY;
        glm::vec3 point = {};
    };
    glm::mat3 axes_;

    std::vector<Side> sides_;
    std::map<const Frames*, float> radii_;
};

}  // namespace mote

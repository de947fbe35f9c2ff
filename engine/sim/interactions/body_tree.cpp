#include "sim/interactions/body_tree.h"

#include <algorithm>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace mote {
namespace {

glm::dvec3 products_of(glm::dvec3 v) { return v * glm::dvec3(v.y, v.z, v.x); }

// Adds clusters up. Moments are taken about a point near them, so that they stay precise far from the origin.
class Scales {
public:
    explicit Scales(glm::vec3 origin) : origin_(origin) {}

    void add(const Cluster& part) {
        const glm::dvec3 offset = glm::dvec3(part.center) - origin_;
        const double mass = part.mass;
        mass_ += mass;
        moment_ += offset * mass;
        squares_ += (offset * offset + glm::dvec3(part.squares)) * mass;
        products_ += (products_of(offset) + glm::dvec3(part.products)) * mass;
    }

    [[nodiscard]] Cluster total() const {
        const double each = mass_ > 0 ? 1 / mass_ : 0;
        const glm::dvec3 mean = moment_ * each;
        return {origin_ + mean, static_cast<float>(mass_), squares_ * each - mean * mean,
                products_ * each - products_of(mean)};
    }

private:
    glm::dvec3 origin_;
    double mass_ = 0;
    glm::dvec3 moment_{0};
    glm::dvec3 squares_{0};
    glm::dvec3 products_{0};
};

}  // namespace

void BodyTree::build(std::size_t leaf_size) {
    nodes_.clear();
    spare_.resize(bodies.size());
    if (!bodies.empty()) add_node(0, static_cast<std::uint32_t>(bodies.size()), leaf_size);
}

void BodyTree::add_node(std::uint32_t begin, std::uint32_t end, std::size_t leaf_size) {
    glm::vec3 low = bodies[begin].position;
    glm::vec3 high = low;
    for (std::uint32_t i = begin; i < end; ++i) {
        low = glm::min(low, bodies[i].position);
        high = glm::max(high, bodies[i].position);
    }
    const std::size_t index = nodes_.size();
    nodes_.emplace_back();

    const glm::vec3 size = high - low;
    const int axis = size.x >= size.y && size.x >= size.z ? 0 : size.y >= size.z ? 1 : 2;
    const float middle = low[axis] + size[axis] / 2;
    Scales scales(low);
    if (end - begin > leaf_size && middle > low[axis]) {
        // A stable partition with no branch to mispredict: each body is written to both sides.
        std::uint32_t split = begin;
        std::uint32_t above = 0;
        for (std::uint32_t i = begin; i < end; ++i) {
            const Body body = bodies[i];
            const std::uint32_t is_below = bodies[i].position[axis] < middle ? 1 : 0;
            bodies[split] = spare_[above] = body;
            split += is_below;
            above += 1 - is_below;
        }
        std::copy_n(spare_.begin(), above, bodies.begin() + split);
        add_node(begin, split, leaf_size);
        const std::size_t second = nodes_.size();
        add_node(split, end, leaf_size);
        for (const std::size_t child : {index + 1, second}) scales.add(nodes_[child]);
    } else {
        for (std::uint32_t i = begin; i < end; ++i) scales.add({bodies[i].position, bodies[i].mass, {}, {}});
    }

    Cluster whole = scales.total();
    whole.center = glm::clamp(whole.center, low, high);
    const float radius = glm::length(glm::max(high - whole.center, whole.center - low));
    nodes_[index] = {whole, low, high, radius, begin, end, static_cast<std::uint32_t>(nodes_.size())};
}

}  // namespace mote

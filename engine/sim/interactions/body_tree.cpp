#include "sim/interactions/body_tree.h"

#include <algorithm>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace mote {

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
    nodes_.push_back(
        {.center = {}, .mass = 0, .low = low, .high = high, .radius = 0, .begin = begin, .end = end, .after = 0});

    const glm::vec3 size = high - low;
    const int axis = size.x >= size.y && size.x >= size.z ? 0 : size.y >= size.z ? 1 : 2;
    const float middle = low[axis] + size[axis] / 2;
    glm::dvec3 moment(0);
    double mass = 0;
    const auto weigh = [&](glm::vec3 position, float own_mass) {
        moment += glm::dvec3(position) * static_cast<double>(own_mass);
        mass += own_mass;
    };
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
        for (const std::size_t child : {index + 1, second}) weigh(nodes_[child].center, nodes_[child].mass);
    } else {
        for (std::uint32_t i = begin; i < end; ++i) weigh(bodies[i].position, bodies[i].mass);
    }

    Node& node = nodes_[index];
    node.mass = static_cast<float>(mass);
    node.center = mass > 0 ? glm::clamp(glm::vec3(moment / mass), low, high) : low;
    node.radius = glm::length(glm::max(high - node.center, node.center - low));
    node.after = static_cast<std::uint32_t>(nodes_.size());
}

}  // namespace mote

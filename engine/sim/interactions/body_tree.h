// A binary tree over point masses, split at the middle of the longest side of each node's own bounds.
// Tight bounds keep it shallow when a few bodies have been flung far away.
#pragma once

#include <cstdint>
#include <glm/vec3.hpp>
#include <span>

#include "simd/buffer.h"

namespace mote {

struct Body {
    glm::vec3 position;
    float mass;
    std::uint32_t index;  // in its pool
};

// Many bodies as they are felt from afar: their mass, and its covariance about its centre.
struct Cluster {
    glm::vec3 center;
    float mass;
    glm::vec3 squares;   // the means of xx, yy and zz
    glm::vec3 products;  // and of xy, yz and zx
};

class BodyTree {
public:
    // Nodes are in depth-first order, so a node's first child is the next one.
    struct Node : Cluster {
        glm::vec3 low;
        glm::vec3 high;
        float radius;  // from the centre to the farthest corner
        std::uint32_t begin;
        std::uint32_t end;
        std::uint32_t after;  // the first node that is not below this one
    };

    explicit BodyTree(std::size_t room) : bodies(room), spare_(room), nodes_(2 * room) {}

    // Reorders the bodies. A leaf is larger than `leaf_size` only if they cannot be told apart.
    void build(std::size_t leaf_size);

    [[nodiscard]] std::span<const Node> nodes() const { return nodes_; }
    [[nodiscard]] bool is_leaf(std::size_t node) const { return nodes_[node].after == node + 1; }

    Scratch<Body> bodies;

private:
    void add_node(std::uint32_t begin, std::uint32_t end, std::size_t leaf_size);

    Scratch<Body> spare_;
    Scratch<Node> nodes_;
};

}  // namespace mote

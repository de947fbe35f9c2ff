// What to draw for one moment, with no graphics API in sight.
#pragma once

#include <bitset>
#include <glm/vec2.hpp>
#include <glm/vec4.hpp>
#include <span>
#include <vector>

#include "sim/depth_sort.h"
#include "sim/simulation.h"

namespace mote {

struct Sprite {
    glm::vec3 position;
    float rotation;
    glm::vec2 size;
    float frame;  // its fraction is the way to the next frame
    float life;   // from 0 to 1
    glm::vec4 color;
};

// Ribbons lie end to end, each from head to tail.
struct RibbonPoint {
    glm::vec3 position;
    float width;
    glm::vec3 tangent;
    float along;  // the texture coordinate; it is 0 at a head or more, and grows toward the tail
    glm::vec4 color;
    float joined;  // 1 if a segment runs to the next point, 0 at a tail
};

// Sets the tangents of one ribbon of two or more points, and ends it.
void finish_ribbon(std::span<RibbonPoint> ribbon);

// One emitter's share: at most one draw call for its ribbons and one for its sprites.
struct Batch {
    const EmitterState* emitter = nullptr;  // its settings and this tick's readings
    std::span<const RibbonPoint> ribbons;
    std::span<const Sprite> sprites;
    std::span<const glm::vec3> velocities;  // one for each sprite, if they face by velocity
    std::span<const Sprite> surface;        // the corners of a linked grid, row by row
    std::span<const glm::vec3> normals;     // one for each of those
};

// What a host does to the records as a whole: a place becomes origin + turn * (scale * place).
struct Placement {
    glm::mat3 turn{1};
    float scale = 1;
    glm::vec3 origin{0};
    glm::vec4 tint{1};

    [[nodiscard]] glm::vec3 direction(glm::vec3 vector) const { return turn * (vector * scale); }
    [[nodiscard]] glm::vec3 place(glm::vec3 point) const { return origin + direction(point); }
    bool operator==(const Placement&) const = default;
};

class DrawList {
public:
    // After this, building allocates nothing for that program.
    void reserve(const Program& program);

    // Shows a subtick of the simulation's last tick, to a camera that looks along `forward`.
    // It is good until the next build, or until the simulation changes.
    void build(const Simulation& simulation, int subtick, glm::vec3 forward) {
        build(simulation, subtick, forward, {}, {});
    }
    // The same, with a placement for the emitters in world space and one for those in local space.
    void build(const Simulation& simulation, int subtick, glm::vec3 forward, const Placement& world,
               const Placement& local);

    // In the order of the emitters.
    [[nodiscard]] std::span<const Batch> batches() const { return batches_; }

    std::bitset<limits::emitters> hidden;  // their batches are left empty

private:
    struct Storage {
        Buffer<Sprite> sprites;
        Buffer<glm::vec3> velocities;
        Buffer<glm::vec3> normals;
        Buffer<RibbonPoint> ribbons;
    };
    struct Block {
        std::size_t start;
        std::size_t count;
    };
    std::size_t write_sprites(const EmitterState& emitter, const Tick& tick, int subtick, const Storage& storage);
    void add_sprites(Batch& batch, Storage& storage, const Tick& tick, int subtick, glm::vec3 forward);
    void make_room(const EmitterProgram& program, Storage& storage);
    static void place(const Batch& batch, Storage& storage, const Placement& placement);
    static void link_up(Batch& batch, Storage& storage);
    void sort_by_depth(Storage& storage, std::size_t count, bool has_velocities, glm::vec3 forward);

    std::vector<Batch> batches_;
    std::vector<Storage> storage_;
    Storage unsorted_;
    std::vector<Block> blocks_;
    DepthSort sort_;
};

}  // namespace mote

// Finds each bird's neighbours on a grid of cells as wide as its sight. The grid wraps around, so its
// size follows the number of birds and not how far they have flown.
#pragma once

#include <glm/vec3.hpp>

#include "sim/state/emitter_state.h"

namespace mote {

struct Bird {
    glm::vec3 position;
    glm::vec3 velocity;
    std::uint32_t index;  // in its pool
    std::uint32_t cell;
};

// Birds that may be neighbours. In a crowd only every stride-th is looked at, and stands for that many,
// so that the cost stays linear however tightly they pack.
struct BirdRun {
    std::span<const Bird> birds;
    std::size_t stride;
};

namespace kernels {
void steer_birds(InstructionSet instructions, const EmitterState& emitter, const Flock& flock,
                 std::span<const Bird> batch, std::span<const BirdRun> nearby, std::span<glm::vec3> steering);
}  // namespace kernels

class Flocking {
public:
    explicit Flocking(const Program& program);

    // Stores, for each particle in a flock, what its neighbours make it do.
    void find_steering(EmitterState& emitter, const Tick& tick);

private:
    explicit Flocking(std::size_t most_birds);
    void sort_into_cells(float sight);
    void steer(EmitterState& emitter, const Flock& flock, IndexRange batch, const Tick& tick) const;

    Scratch<Bird> unsorted_;
    Scratch<Bird> birds_;
    Scratch<std::uint32_t> cell_starts_;
    Scratch<IndexRange> batches_;
    glm::uvec3 cells_{0};  // along each axis: a power of two
};

}  // namespace mote

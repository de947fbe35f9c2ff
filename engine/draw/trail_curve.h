// The line that one particle's ribbon follows: a cubic Hermite spline through its earlier positions, with a corner
// at each bounce. A particle carries its own ring through every sweep, so a ribbon can never join up with another.
#pragma once

#include <array>

#include "compile/program.h"
#include "geometry/streams.h"
#include "sim/pool/pool.h"

namespace mote {

// The room that one ribbon may need.
std::size_t most_trail_points(const EmitterProgram& program);

// Times are subticks from the start of the last tick.
class TrailCurve {
public:
    struct Ends {
        float head_time;
        float tail_time;
        glm::vec3 head;
        glm::vec3 end_of_tick;  // where the particle is then, or where it died
    };

    // `origin` is added to what the pool has stored.
    TrailCurve(const EmitterProgram& program, const Pool& pool, std::int64_t tick, glm::vec3 origin);

    // Writes one particle's points from head to tail, and returns how many. Each has only its position, and its time in
    // `along`. A corner is written twice, so that each of its legs keeps its full width.
    std::size_t trace(std::size_t index, const Ends& ends, RibbonPoint* points);

private:
    struct Node {
        float time;
        glm::vec3 position;
        bool is_corner;  // as are both ends
        int pieces = 1;  // that the turn here asks of the segments beside it
    };
    class Segment;

    void gather_nodes(std::size_t index, glm::vec3 end_of_tick);
    void add_corner(float time, glm::vec3 position);
    [[nodiscard]] float time_of_corner_behind(std::size_t node) const;

    const EmitterProgram& program_;
    const Pool& pool_;
    std::int64_t tick_;
    glm::vec3 origin_;
    int most_pieces_;
    std::array<Node, (1 + corners_in_a_segment) * TrailRing::most_points + 2> nodes_{};  // newest first
    std::size_t count_ = 0;
};

}  // namespace mote

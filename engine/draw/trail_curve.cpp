#include "draw/trail_curve.h"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace mote {
namespace {

constexpr float widest_turn = 0.12F;  // radians from one piece to the next, which still looks round
// Over less time than these, the direction from one place to the next would be mostly rounding.
constexpr float shortest_segment = subticks_per_tick / 16.0F;
constexpr float shortest_piece = subticks_per_tick / 512.0F;

// A short trail cannot have a point for each of its `segments`, and gets more pieces instead. A huge crowd gets fewer.
int most_pieces_in_a_segment(const EmitterProgram& program) {
    constexpr std::int64_t most_smoothed_points = 4'000'000;
    const Emitter& settings = program.settings;
    const std::int64_t wanted =
        std::clamp<std::int64_t>(4 * settings.trail.segments / (program.trail.points - 1), 4, 8);
    return static_cast<int>(
        std::clamp<std::int64_t>(most_smoothed_points / (settings.life.capacity * program.trail.points), 1, wanted));
}

int pieces_for_turn(glm::vec3 in, glm::vec3 out, int most) {
    constexpr float straight = 1 - widest_turn * widest_turn / 2;  // a cosine
    const float squared_lengths = glm::dot(in, in) * glm::dot(out, out);
    const float overlap = glm::dot(in, out);
    if (!(overlap * std::abs(overlap) < straight * straight * squared_lengths)) return 1;
    // The chord of the angle stands in for it. The order of the arguments keeps an overflow from giving NaN.
    const float turn = std::sqrt(2 - 2 * std::min(1.0F, std::max(-1.0F, overlap / std::sqrt(squared_lengths))));
    return std::min(static_cast<int>(turn / widest_turn) + 1, most);
}

}  // namespace

std::size_t most_trail_points(const EmitterProgram& program) {
    // Only a segment that touches a point of the ring is cut into pieces.
    const int pieces = most_pieces_in_a_segment(program);
    const int for_a_point = program.layout.has(Column::corner_times) ? 2 * (pieces + corners_in_a_segment) : pieces;
    return static_cast<std::size_t>(program.trail.points + 1) * static_cast<std::size_t>(for_a_point) + 2;
}

// From a node to the next older one.
class TrailCurve::Segment {
public:
    explicit Segment(const Node* from)
        : from_(from[0]),
          to_(from[1]),
          chord_(to_.position - from_.position),
          pieces_(std::max(from_.pieces, to_.pieces)) {
        if (pieces_ == 1) return;
        // Tangents are those of parabolas through three nodes, so a flight under gravity comes out exactly.
        if (!from_.is_corner) leaving_ = velocity_at(from) * duration();
        if (!to_.is_corner) arriving_ = velocity_at(from + 1) * duration();
        if (from_.is_corner) leaving_ = 2.0F * chord_ - arriving_;
        if (to_.is_corner) arriving_ = 2.0F * chord_ - leaving_;
        // A sudden stop must not overshoot.
        const float longest = 4 * glm::dot(chord_, chord_);
        for (glm::vec3* tangent : {&leaving_, &arriving_}) {
            const float squared = glm::dot(*tangent, *tangent);
            if (squared > longest) *tangent *= std::sqrt(longest / squared);
        }
    }

    [[nodiscard]] int pieces() const { return pieces_; }
    [[nodiscard]] float duration() const { return from_.time - to_.time; }
    [[nodiscard]] float share_at(float time) const { return std::clamp((from_.time - time) / duration(), 0.0F, 1.0F); }

    [[nodiscard]] glm::vec3 at(float share) const {
        const glm::vec3 on_chord = from_.position + chord_ * share;
        if (pieces_ == 1) return on_chord;
        return on_chord + ((leaving_ - chord_) * (1 - share) - (arriving_ - chord_) * share) * (share * (1 - share));
    }

private:
    // Toward the tail, for each subtick.
    static glm::vec3 velocity_at(const Node* node) {
        const float newer = node[-1].time - node->time;
        const float older = node->time - node[1].time;
        return ((node->position - node[-1].position) * (older / newer) +
                (node[1].position - node->position) * (newer / older)) /
               (newer + older);
    }

    const Node& from_;
    const Node& to_;
    glm::vec3 chord_;
    int pieces_;
    glm::vec3 leaving_{0};
    glm::vec3 arriving_{0};
};

TrailCurve::TrailCurve(const EmitterProgram& program, const Pool& pool, std::int64_t tick, glm::vec3 origin)
    : program_(program), pool_(pool), tick_(tick), origin_(origin), most_pieces_(most_pieces_in_a_segment(program)) {}

void TrailCurve::add_corner(float time, glm::vec3 position) {
    const Node& newer = nodes_[count_ - 1];
    if (!newer.is_corner && newer.time - time < shortest_segment) --count_;
    if (time < nodes_[count_ - 1].time) nodes_[count_++] = {time, position, true};
}

void TrailCurve::gather_nodes(std::size_t index, glm::vec3 end_of_tick) {
    const Layout& layout = program_.layout;
    const TrailRing& ring = program_.trail;
    const auto stored = [&](Column column, int slot) {
        return pool_.vector(layout[column] + 3 * slot, index) + origin_;
    };
    const auto birth = static_cast<float>(pool_.birth(index, tick_));
    nodes_[0] = {static_cast<float>(std::min<Time>(pool_.death(index, tick_), subticks_per_tick)), end_of_tick, true};
    count_ = 1;

    const int corners = layout.has(Column::corner_times) ? corners_in_a_segment : 0;
    auto point = static_cast<int>(tick_ / ring.stride % ring.points);
    Time start = -start_of_tick(tick_ % ring.stride);
    for (int k = 0; k < ring.points; ++k, start -= start_of_tick(ring.stride)) {
        const auto time = static_cast<float>(start);
        for (int slot = (point + 1) * corners - 1; slot >= point * corners; --slot) {
            const float later = pool_.floats(layout[Column::corner_times] + slot)[index];
            if (later > 0) add_corner(time + later, stored(Column::corner_places, slot));
        }
        if (time <= birth) {
            add_corner(birth, stored(Column::origin, 0));
            break;
        }
        if (time < nodes_[count_ - 1].time - shortest_segment)
            nodes_[count_++] = {time, stored(Column::history, point), false};
        point = (point == 0 ? ring.points : point) - 1;
    }
    nodes_[count_ - 1].is_corner = true;
    for (std::size_t k = 1; k + 1 < count_ && most_pieces_ > 1; ++k) {
        Node& node = nodes_[k];
        if (node.is_corner) continue;
        node.pieces = pieces_for_turn(node.position - nodes_[k - 1].position, nodes_[k + 1].position - node.position,
                                      most_pieces_);
    }
}

float TrailCurve::time_of_corner_behind(std::size_t node) const {
    return std::ranges::find_if(std::span(nodes_).subspan(node + 1), &Node::is_corner)->time;
}

std::size_t TrailCurve::trace(std::size_t index, const Ends& ends, RibbonPoint* points) {
    gather_nodes(index, ends.end_of_tick);
    if (count_ < 2) return 0;
    std::size_t node = 0;
    while (node + 2 < count_ && nodes_[node + 1].time >= ends.head_time) ++node;

    // Between ticks a particle is drawn on the chord, so over its last tick the curve eases across to meet it.
    const Segment newest(&nodes_[node]);
    const glm::vec3 to_head = ends.head - newest.at(newest.share_at(ends.head_time));
    const float easing_starts = newest.pieces() == 1
                                    ? ends.head_time
                                    : std::max(ends.head_time - subticks_per_tick, time_of_corner_behind(node));

    RibbonPoint* out = points;
    const auto write = [&](float time, glm::vec3 position) {
        out->position = position;
        out++->along = time;
    };
    const auto eased = [&](float time, glm::vec3 position) {
        return time > easing_starts ? position + to_head * glm::smoothstep(easing_starts, ends.head_time, time)
                                    : position;
    };
    write(ends.head_time, ends.head);
    for (;; ++node) {
        const Segment segment(&nodes_[node]);
        const Node& older = nodes_[node + 1];
        const auto write_within_ends = [&](float time, glm::vec3 position) {
            if (time < ends.head_time - shortest_piece && time > ends.tail_time + shortest_piece)
                write(time, eased(time, position));
        };
        for (int piece = 1; piece < segment.pieces(); ++piece) {
            const float share = static_cast<float>(piece) / static_cast<float>(segment.pieces());
            write_within_ends(nodes_[node].time - segment.duration() * share, segment.at(share));
        }
        if (older.time <= ends.tail_time || node + 2 == count_) {
            write(ends.tail_time, eased(ends.tail_time, segment.at(segment.share_at(ends.tail_time))));
            return static_cast<std::size_t>(out - points);
        }
        write_within_ends(older.time, older.position);
        if (older.is_corner) write_within_ends(older.time, older.position);
    }
}

}  // namespace mote

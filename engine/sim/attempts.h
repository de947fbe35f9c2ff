#pragma once

#include <span>

#include "sim/buffer.h"
#include "sim/run.h"

namespace mote {

// One tick's births, one by one and in order of time, before it is known which find room.
class Attempts {
public:
    explicit Attempts(std::size_t most);
    // Nothing in it outlasts a tick, so a copy gets only the room.
    Attempts(const Attempts& other) : Attempts(other.most_) {}
    Attempts(Attempts&&) noexcept = default;
    Attempts& operator=(const Attempts& other) { return *this = Attempts(other); }
    Attempts& operator=(Attempts&&) noexcept = default;
    ~Attempts() = default;

    // When the runs ask for more than there is room to examine, an evenly spaced sample is taken.
    // Returns how many they asked for.
    std::uint64_t gather(std::span<const Run> runs);

    // Closes the gap that refused attempts leave.
    void move(std::size_t from, std::size_t to) const {
        seeds[to] = seeds[from];
        run_indices[to] = run_indices[from];
    }

    std::size_t size = 0;
    Buffer<std::uint32_t> subticks;
    Buffer<std::uint32_t> seeds;
    Buffer<std::uint32_t> run_indices;

private:
    void sort_by_time();

    std::size_t most_;
    Buffer<std::uint64_t> order_;
    Buffer<std::uint32_t> spare_;
};

}  // namespace mote

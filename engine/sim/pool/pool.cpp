#include "sim/pool/pool.h"

#include <hwy/cache_control.h>

#include <cstring>

#include "simd/machine.h"

namespace mote {
namespace {

// Padded by a whole vector, to an odd number of cache lines so that columns fall in different cache sets.
std::size_t stride_for(std::size_t room) { return ((room / most_lanes + 2) | 1U) * most_lanes; }

}  // namespace

Pool::Pool(int columns, std::size_t room)
    : columns_(columns), room_(room), stride_(stride_for(room)), cells_(offset_of(columns)) {}

Pool::Pool(const Pool& other) : Pool(other.columns_, other.room_) {
    size_ = other.size_;
    for (int column = 0; column < columns_; ++column) {
        std::memcpy(words(column), other.words(column), size_ * sizeof(std::uint32_t));
    }
}

void Pool::expect_births() const {
    constexpr int most_columns = 16;  // about as many fetches as a processor keeps under way
    for (int column = 0; column < std::min(columns_, most_columns); ++column) {
        hwy::Prefetch(words(column) + size_);
        hwy::Prefetch(words(column) + size_ + most_lanes - 1);
    }
}

}  // namespace mote

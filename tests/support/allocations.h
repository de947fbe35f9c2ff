#pragma once

#include <cstddef>

namespace mote::test {

// The calls of calloc and of operator new that our own code has made.
std::size_t& allocations_on_this_thread();

}  // namespace mote::test

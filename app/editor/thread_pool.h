#pragma once

#include <memory>

#include "simd/machine.h"

namespace mote {

// Lends the engine oneTBB's threads.
class ThreadPool final : public Workers {
public:
    // With 0 there is a thread for each core.
    explicit ThreadPool(int threads = 0);
    ~ThreadPool() override;
    void run(std::size_t count, Task task, const void* context) override;

private:
    struct Arena;
    std::unique_ptr<Arena> arena_;
};

}  // namespace mote

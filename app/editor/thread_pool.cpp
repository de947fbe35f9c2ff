#include "editor/thread_pool.h"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

namespace mote {

struct ThreadPool::Arena {
    explicit Arena(int threads)
        : allowance(tbb::global_control::max_allowed_parallelism, static_cast<std::size_t>(threads)), arena(threads) {}

    tbb::global_control allowance;  // without it there would never be more threads than cores
    tbb::task_arena arena;
};

ThreadPool::ThreadPool(int threads)
    : arena_(std::make_unique<Arena>(threads > 0 ? threads : tbb::info::default_concurrency())) {}

ThreadPool::~ThreadPool() = default;

void ThreadPool::run(std::size_t count, Task task, const void* context) {
    arena_->arena.execute([&] {
        // The same thread gets the same blocks each tick, and so finds them in its own cache.
        tbb::parallel_for(
            std::size_t{0}, count, [&](std::size_t index) { task(context, index); }, tbb::static_partitioner());
    });
}

}  // namespace mote

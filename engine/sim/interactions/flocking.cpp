#include "sim/interactions/flocking.h"

#include <array>
#include <bit>
#include <glm/common.hpp>
#include <numeric>

namespace mote {
namespace {

constexpr unsigned fewest_cells = 4;  // along an axis, so that a cell's two neighbours differ
constexpr std::size_t batch_size = most_lanes;
constexpr std::size_t most_looked_at = 96;  // in one run
constexpr std::size_t batches_in_a_block = 64;

std::size_t cells_for(std::size_t birds) {
    return std::max<std::size_t>(std::bit_ceil(2 * birds), std::size_t{fewest_cells} * fewest_cells * fewest_cells);
}

std::size_t largest_flock(const Program& program) {
    std::size_t largest = 0;
    for (const EmitterProgram& emitter : program.emitters) {
        if (find_force<Flock>(emitter.settings.forces) != nullptr) largest = std::max(largest, emitter.capacity());
    }
    return largest;
}

}  // namespace

Flocking::Flocking(const Program& program) : Flocking(largest_flock(program)) {}

Flocking::Flocking(std::size_t most_birds)
    : unsorted_(most_birds),
      birds_(most_birds),
      cell_starts_(most_birds > 0 ? cells_for(most_birds) + 2 : 0),
      batches_(most_birds) {}

void Flocking::find_steering(EmitterState& emitter, const Tick& tick) {
    const Flock* flock = find_force<Flock>(emitter.program->settings.forces);
    if (flock == nullptr) return;
    const Pool& pool = emitter.pool;
    unsorted_.clear();
    for (std::uint32_t i = 0; i < pool.size(); ++i) {
        if (pool.death(i, tick.number) > 0)
            unsorted_.push_back({pool.midpoint(i), pool.vector(Layout::velocity, i), i, 0});
    }
    if (unsorted_.empty()) return;
    sort_into_cells(std::max(emitter.signals.now(flock->radius), 1e-6F));

    // A batch stays within one row of cells, so that its neighbours lie in nine runs.
    batches_.clear();
    for (std::size_t begin = 0; begin < birds_.size(); begin = batches_.back().end) {
        const std::size_t row_end = cell_starts_[(birds_[begin].cell | (cells_.x - 1)) + 1];
        batches_.push_back({begin, std::min(begin + batch_size, row_end)});
    }
    const auto steer_block = [&](IndexRange block) {
        for (std::size_t i = block.begin; i < block.end; ++i) steer(emitter, *flock, batches_[i], tick);
    };
    tick.machine.for_blocks({0, batches_.size()}, steer_block, batches_in_a_block);
}

void Flocking::sort_into_cells(float sight) {
    // Cells are shared out by the spread on each axis, which a few strays hardly change.
    glm::dvec3 mean(0);
    for (const Bird& bird : unsorted_) mean += bird.position;
    mean /= static_cast<double>(unsorted_.size());
    glm::dvec3 spread(0);
    for (const Bird& bird : unsorted_) spread += glm::abs(glm::dvec3(bird.position) - mean);
    const std::size_t count = cells_for(unsorted_.size());
    for (cells_ = glm::uvec3(fewest_cells); std::size_t{cells_.x} * cells_.y * cells_.z < count;) {
        const glm::dvec3 crowding = spread / glm::dvec3(cells_);
        cells_[crowding.x >= crowding.y && crowding.x >= crowding.z ? 0 : crowding.y >= crowding.z ? 1 : 2] *= 2;
    }

    // A counting sort, which keeps birth order within a cell.
    cell_starts_.assign(count + 2, 0);
    for (Bird& bird : unsorted_) {
        constexpr double farthest = 0x1p30;
        const glm::dvec3 place =
            glm::clamp((glm::dvec3(bird.position) - mean) / static_cast<double>(sight), -farthest, farthest);
        const glm::uvec3 cell = (glm::uvec3(place + farthest) + cells_ / 2U) & (cells_ - 1U);
        bird.cell = cell.x + cells_.x * (cell.y + cells_.y * cell.z);
        ++cell_starts_[bird.cell + 2];
    }
    std::partial_sum(cell_starts_.begin(), cell_starts_.end(), cell_starts_.begin());
    birds_.resize(unsorted_.size());
    for (const Bird& bird : unsorted_) birds_[cell_starts_[bird.cell + 1]++] = bird;
}

void Flocking::steer(EmitterState& emitter, const Flock& flock, IndexRange batch, const Tick& tick) const {
    const std::uint32_t first_cell = birds_[batch.begin].cell;
    const std::uint32_t y = first_cell / cells_.x % cells_.y;
    const std::uint32_t z = first_cell / cells_.x / cells_.y;
    const std::uint32_t from = (first_cell - 1) % cells_.x;
    const std::uint32_t to = from + std::min(birds_[batch.end - 1].cell - first_cell + 3, cells_.x);

    std::array<BirdRun, 18> nearby;
    std::size_t runs = 0;
    const auto add_cells = [&](std::uint32_t begin, std::uint32_t end) {
        const std::span birds = std::span(birds_).subspan(cell_starts_[begin], cell_starts_[end] - cell_starts_[begin]);
        if (birds.empty()) return;
        const std::size_t stride = Machine::blocks_in(birds.size(), most_looked_at);
        // Each tick looks at different ones.
        nearby[runs++] = {birds.subspan(static_cast<std::size_t>(tick.number) % stride), stride};
    };
    for (std::uint32_t side = 0; side < 9; ++side) {
        const std::uint32_t row =
            cells_.x * ((y + side % 3 - 1) % cells_.y + cells_.y * ((z + side / 3 - 1) % cells_.z));
        add_cells(row + from, row + std::min(to, cells_.x));
        if (to > cells_.x) add_cells(row, row + to - cells_.x);
    }

    std::array<glm::vec3, batch_size> steering{};
    const std::span birds = std::span(birds_).subspan(batch.begin, batch.size());
    kernels::steer_birds(tick.machine.instructions, emitter, flock, birds, {nearby.data(), runs}, steering);
    for (std::size_t i = 0; i < birds.size(); ++i)
        emitter.pool.set_vector(emitter.program->memory_column(flock), birds[i].index, steering[i]);
}

}  // namespace mote

#include "sim/draw_list.h"

#include <algorithm>
#include <glm/geometric.hpp>

#include <utility>

#include "sim/kernels/kernels.h"
#include "sim/linked.h"

namespace mote {

void finish_ribbon(std::span<RibbonPoint> ribbon) {
    for (std::size_t i = 0; i < ribbon.size(); ++i) {
        ribbon[i].tangent = ribbon[i == 0 ? 0 : i - 1].position - ribbon[std::min(i + 1, ribbon.size() - 1)].position;
    }
    ribbon.back().joined = 0;
}

void DrawList::reserve(const Program& program) {
    batches_.reserve(program.emitters.size());
    storage_.resize(program.emitters.size());
    for (std::size_t index = 0; index < storage_.size(); ++index) {
        const EmitterProgram& emitter = program.emitters[index];
        make_room(emitter, storage_[index]);
        blocks_.reserve(Machine::blocks_in(emitter.room));
        if (emitter.settings.texture.sort == Sorting::depth) sort_.make_room(emitter.capacity());
    }
}

void DrawList::make_room(const EmitterProgram& program, Storage& storage) {
    const bool by_depth = program.settings.texture.sort == Sorting::depth;
    for (Storage* each : {&storage, by_depth ? &unsorted_ : &storage}) {
        each->sprites.make_room(program.capacity());
        if (program.settings.geometry.faces_a_vector()) each->velocities.make_room(program.capacity());
    }
    if (program.has_trail())
        storage.ribbons.make_room(program.room * static_cast<std::size_t>(program.trail.points + 2));
    if (!program.is_linked()) return;
    storage.ribbons.make_room(2 * program.capacity());
    storage.normals.make_room(program.capacity());
}

void DrawList::place(const Batch& batch, Storage& storage, const Placement& placement) {
    for (Sprite& sprite : std::span(storage.sprites.data(), batch.sprites.size() + batch.surface.size())) {
        sprite.position = placement.place(sprite.position);
        sprite.size *= placement.scale;
        sprite.color *= placement.tint;
    }
    for (glm::vec3& velocity : std::span(storage.velocities.data(), batch.velocities.size()))
        velocity = placement.direction(velocity);
    for (glm::vec3& normal : std::span(storage.normals.data(), batch.normals.size())) normal = placement.turn * normal;
    for (RibbonPoint& point : std::span(storage.ribbons.data(), batch.ribbons.size())) {
        point = {placement.place(point.position),    point.width * placement.scale,
                 placement.direction(point.tangent), point.along,
                 point.color * placement.tint,       point.joined};
    }
}

void DrawList::build(const Simulation& simulation, int subtick, glm::vec3 forward, const Placement& world,
                     const Placement& local) {
    const FlushToZero flush;
    const Tick& tick = simulation.last_tick();
    batches_.assign(simulation.emitters().size(), {});
    storage_.resize(batches_.size());
    for (std::size_t index = 0; index < batches_.size(); ++index) {
        const EmitterState& emitter = simulation.emitters()[index];
        const EmitterProgram& program = *emitter.program;
        Batch& batch = batches_[index];
        batch.emitter = &emitter;
        if (hidden[index]) continue;
        const Placement& placement = program.is_local() ? local : world;
        make_room(program, storage_[index]);
        if (program.has_trail()) {
            Buffer<RibbonPoint>& points = storage_[index].ribbons;
            batch.ribbons = {points.data(), kernels::write_ribbons(emitter, tick, subtick, points.data())};
        }
        if (!program.has_trail() || program.settings.trail.draw_head) {
            add_sprites(batch, storage_[index], tick, subtick, forward * placement.turn);
        }
        if (program.is_linked() && program.settings.links.draw != LinkDrawing::sprites) link_up(batch, storage_[index]);
        if (placement != Placement{}) place(batch, storage_[index], placement);
    }
}

// Turns the sprites of a grid into its lines or its surface.
void DrawList::link_up(Batch& batch, Storage& storage) {
    const EmitterState& emitter = *batch.emitter;
    const Links& links = emitter.program->settings.links;
    const std::span<const Sprite> corners = std::exchange(batch.sprites, {});
    if (links.draw == LinkDrawing::lines) {
        batch.ribbons = {storage.ribbons.data(), write_grid_lines(links, corners, storage.ribbons.data())};
        return;
    }

    for (std::size_t i = 0; i < corners.size(); ++i)
        storage.normals[i] = emitter.pool.vector(emitter.program->layout.normal, i);
    batch.surface = corners;
    batch.normals = {storage.normals.data(), corners.size()};
}

std::size_t DrawList::write_sprites(const EmitterState& emitter, const Tick& tick, int subtick,
                                    const Storage& storage) {
    const bool has_velocities = emitter.program->settings.geometry.faces_a_vector();
    const auto write = [&](IndexRange range, std::size_t start, std::size_t most) {
        return kernels::write_sprites(emitter, tick, subtick, range, {storage.sprites.data() + start, most},
                                      has_velocities ? storage.velocities.data() + start : nullptr);
    };
    const IndexRange all{0, emitter.pool.size()};
    if (tick.machine.workers == nullptr || all.size() <= Machine::block_size)
        return write(all, 0, storage.sprites.size());

    // Counting first lets every block write to its own place. Those left out leave gaps, which are then closed.
    blocks_.resize(Machine::blocks_in(all.size()));
    tick.machine.for_blocks(all, [&](IndexRange range) {
        blocks_[range.begin / Machine::block_size].count = kernels::count_living(emitter, tick, subtick, range);
    });
    std::size_t total = 0;
    for (Block& block : blocks_) block.start = std::exchange(total, total + block.count);
    tick.machine.for_blocks(all, [&](IndexRange range) {
        Block& block = blocks_[range.begin / Machine::block_size];
        block.count = write(range, block.start, block.count);
    });
    total = 0;
    for (const Block& block : blocks_) {
        if (block.start != total) {
            std::copy_n(storage.sprites.data() + block.start, block.count, storage.sprites.data() + total);
            if (has_velocities)
                std::copy_n(storage.velocities.data() + block.start, block.count, storage.velocities.data() + total);
        }
        total += block.count;
    }
    return total;
}

void DrawList::add_sprites(Batch& batch, Storage& storage, const Tick& tick, int subtick, glm::vec3 forward) {
    const EmitterState& emitter = *batch.emitter;
    const Emitter& settings = emitter.program->settings;
    const bool has_velocities = settings.geometry.faces_a_vector();
    const bool by_depth = settings.texture.sort == Sorting::depth;
    Storage& written = by_depth ? unsorted_ : storage;

    const std::size_t count = write_sprites(emitter, tick, subtick, written);
    const std::span sprites(storage.sprites.data(), count);
    const std::span velocities(storage.velocities.data(), has_velocities ? count : 0);
    if (by_depth) sort_by_depth(storage, count, has_velocities, forward);
    if (settings.texture.sort == Sorting::newest_behind) {
        std::ranges::reverse(sprites);
        std::ranges::reverse(velocities);
    }
    batch.sprites = sprites;
    batch.velocities = velocities;
}

void DrawList::sort_by_depth(Storage& storage, std::size_t count, bool has_velocities, glm::vec3 forward) {
    const std::span<const std::uint32_t> order =
        sort_.farthest_first(count, [&](std::size_t i) { return glm::dot(unsorted_.sprites[i].position, forward); });
    for (std::size_t i = 0; i < count; ++i) {
        storage.sprites[i] = unsorted_.sprites[order[i]];
        if (has_velocities) storage.velocities[i] = unsorted_.velocities[order[i]];
    }
}

}  // namespace mote

#include "sim/linked.h"

#include "sim/children.h"
#include "sim/kernels/kernels.h"
#include "sim/random.h"

namespace mote {
namespace {

// Drops fall evenly in time on average, each at a random place.
void add_drops(EmitterState& emitter, const Tick& tick) {
    const EmitterProgram& program = *emitter.program;
    const std::uint64_t seed =
        derive_seed(derive_seed(program.seed, Draw::drops), static_cast<std::uint64_t>(tick.phase));
    const auto count = static_cast<std::uint64_t>(
        emitter.signals.exact(program.settings.links.drops_hz) / ticks_per_second + unit_from(seed));
    for (std::uint64_t drop = 0; drop < count; ++drop) {
        const glm::vec2 share(unit_from(derive_seed(seed, 2 * drop)), unit_from(derive_seed(seed, 2 * drop + 1)));
        const glm::vec3 place = kernels::lattice_point(tick.machine.instructions, emitter, share);
        emitter.runs.push_back({.count = 1, .position = place + (program.is_local() ? glm::vec3(0) : tick.to)});
    }
}

}  // namespace

void adapt_to_links(Emitter& settings) {
    const std::int64_t count = settings.capacity();
    settings.life = {.lifetime_ms = {},
                     .capacity = count,
                     .emit_hz = 0,
                     .duration_ms = {},
                     .cycle_ms = {},
                     .bursts = {{.count = static_cast<double>(count)}}};
    settings.physics.orbit = {};
    if (settings.links.type == LinkType::rope && settings.links.draw == LinkDrawing::surface)
        settings.links.draw = LinkDrawing::lines;
    if (settings.links.draw == LinkDrawing::sprites) return;
    settings.texture.sort = Sorting::none;
    settings.trail.length_ms = 0;
}

void carry_linked(EmitterState& emitter, glm::vec3 jump) {
    const EmitterProgram& program = *emitter.program;
    const Links& links = program.settings.links;
    if (program.is_local() || (links.type != LinkType::water && links.pins == Pins::none)) return;
    Pool& pool = emitter.pool;
    const auto shift = [&](int column) {
        for (std::size_t i = 0; i < pool.size(); ++i) pool.set_vector(column, i, pool.vector(column, i) + jump);
    };
    shift(Layout::position);
    if (program.layout.home != Layout::absent) shift(program.layout.home);
    if (!program.has_trail()) return;
    shift(program.layout.origin);
    for (int point = 0; point < program.trail.points; ++point) shift(program.layout.history + 3 * point);
}

void move_linked(EmitterState& emitter, std::span<const EmitterState> emitters, const Tick& tick) {
    if (emitter.program->settings.links.type != LinkType::water) return kernels::move_cloth(emitter, tick);
    emitter.runs.clear();
    add_drops(emitter, tick);
    plan_children(emitter, emitters, tick);
    kernels::move_water(emitter, tick);
}

std::size_t write_grid_lines(const Links& links, std::span<const Sprite> sprites, RibbonPoint* points) {
    RibbonPoint* out = points;
    const auto add_line = [&](std::size_t first, std::size_t step, std::size_t count) {
        RibbonPoint* const head = out;
        for (std::size_t k = 0; k < count; ++k) {
            const Sprite& sprite = sprites[first + k * step];
            *out++ = {sprite.position,
                      sprite.size.x,
                      {},
                      static_cast<float>(k) / static_cast<float>(count - 1),
                      sprite.color,
                      1};
        }
        finish_ribbon({head, out});
    };
    const auto columns = static_cast<std::size_t>(links.columns);
    const std::size_t rows = sprites.size() / columns;
    for (std::size_t row = 0; row < rows; ++row) add_line(row * columns, 1, columns);
    for (std::size_t column = 0; column < columns && rows > 1; ++column) add_line(column, columns, rows);
    return static_cast<std::size_t>(out - points);
}

}  // namespace mote

#include "sim/snapshot.h"

#include <bit>

#include "compile/random.h"

namespace mote {
namespace {

// A block at a time, so that hashing millions of particles needs no copy of them all.
template <class Consume>
void for_each_block(const Simulation& simulation, const EmitterState& emitter, int subtick, const Consume& consume) {
    const FlushToZero flush;
    std::vector<Particle> particles;
    Buffer<ParentFrame> room;
    const Tick tick = simulation.posed_at(subtick, room);
    const Machine one_thread{.instructions = simulation.last_tick().machine.instructions};
    one_thread.for_blocks({0, emitter.pool.size()}, [&](IndexRange block) {
        particles.clear();
        kernels::describe(emitter, tick, subtick, block, particles);
        consume(particles);
    });
}

}  // namespace

std::vector<Particle> living_particles(const Simulation& simulation, std::size_t emitter, int subtick) {
    std::vector<Particle> all;
    for_each_block(simulation, simulation.emitters()[emitter], subtick,
                   [&](const std::vector<Particle>& block) { all.insert(all.end(), block.begin(), block.end()); });
    return all;
}

std::uint64_t state_hash(const Simulation& simulation) {
    std::uint64_t hash = 0;
    for (const EmitterState& emitter : simulation.emitters()) {
        hash = derive_seed(hash, emitter.counts.live);
        for_each_block(simulation, emitter, subticks_per_tick, [&](const std::vector<Particle>& block) {
            for (const Particle& p : block) {
                hash = derive_seed(hash, p.id);
                for (const float value :
                     {p.age_ms, p.lifetime_ms, p.position.x, p.position.y, p.position.z, p.velocity.x, p.velocity.y,
                      p.velocity.z, p.size, p.height, p.rotation, p.color.r, p.color.g, p.color.b, p.color.a}) {
                    // Instruction sets differ on the sign of a zero, and adding zero removes it.
                    hash = derive_seed(hash, std::bit_cast<std::uint32_t>(value + 0.0F));
                }
                for (int k = 0; p.orientation && k < 4; ++k)
                    hash = derive_seed(hash, std::bit_cast<std::uint32_t>((*p.orientation)[k] + 0.0F));
            }
        });
    }
    return hash;
}

}  // namespace mote

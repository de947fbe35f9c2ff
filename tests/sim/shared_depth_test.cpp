// Emitters that are sorted together.

#include "support/allocations.h"
#include "support/effects.h"

namespace mote::test {
namespace {

// Two clouds that fill the same cube, with a plain emitter before, between and after them.
Effect clouds(int count) {
    const std::string cloud = R"("shape": {"size": [2, 2, 2]}, "texture": {"blend": "alpha", "sort": "shared_depth"},
        "geometry": {"facing": "velocity"}, "launch": {"outward": 1},
        "life": {"emit_hz": 0, "capacity": 9000, "bursts": [{"count": )" +
                              std::to_string(count) + "}]}";
    return effect_from(R"({"emitters": [{"name": "before"}, {"name": "smoke", )" + cloud + R"(}, {"name": "between"},
        {"name": "dust", )" +
                       cloud + R"(}, {"name": "after"}]})");
}

std::vector<float> shared_depths(const DrawList& list, glm::vec3 forward) {
    std::vector<float> depths;
    for (const DrawItem& item : list.items()) {
        if (item.emitter % 2 == 0) continue;
        for (std::size_t i = 0; i < item.streams.count; ++i) {
            const glm::vec3 position = item.streams.sprites()[i].position;
            depths.push_back(glm::dot(position, forward));
            EXPECT_THAT(item.streams.vectors(Stream::velocities)[i], is_near(glm::normalize(position)));
        }
    }
    return depths;
}

TEST(SharedDepth, ParticlesOfBothEmittersGoFromFarToNearInThePlaceOfTheLast) {
    const Simulation simulation = play(clouds(100), 2);
    for (const glm::vec3 forward : {glm::vec3(0, 0, -1), {0.6, 0.8, 0}}) {
        DrawList list;
        list.build(simulation, 0, forward);
        const std::vector<float> depths = shared_depths(list, forward);
        EXPECT_EQ(depths.size(), 200U);
        EXPECT_TRUE(std::ranges::is_sorted(depths, std::greater()));
        EXPECT_EQ(list.items()[0].emitter, 0U);
        EXPECT_EQ(list.items()[1].emitter, 2U);
        EXPECT_EQ(list.items().back().emitter, 4U);
    }
}

TEST(SharedDepth, ThePlaceStaysWhileTheLastEmitterDrawsNothing) {
    DrawList list;
    list.hidden.set(3);
    list.build(play(clouds(100), 2), 0, {0, 0, -1});
    std::vector<std::size_t> order;
    for (const DrawItem& item : list.items()) order.push_back(item.emitter);
    EXPECT_THAT(order, testing::ElementsAre(0, 2, 1, 4));
}

TEST(SharedDepth, ACrowdIsSortedInThinSlicesWithBoundedCallsAndNoAllocation) {
    const Simulation simulation = play(clouds(8192), 2);
    DrawList list;
    list.reserve(simulation);
    const std::size_t before = allocations_on_this_thread();
    list.build(simulation, 0, {0, 0, -1});
    EXPECT_EQ(allocations_on_this_thread(), before);
    EXPECT_LE(list.items().size(), SharedDepth::most_runs + 3);

    const std::vector<float> depths = shared_depths(list, {0, 0, -1});
    ASSERT_EQ(depths.size(), 16384U);
    constexpr std::ptrdiff_t slice = 16384 / 256;
    for (auto start = depths.begin() + slice; start != depths.end(); start += slice)
        EXPECT_GE(*std::min_element(start - slice, start), *std::max_element(start, start + slice));
}

}  // namespace
}  // namespace mote::test

#include <gmock/gmock.h>

#include "api/games.h"
#include "support/allocations.h"

namespace mote::test {
namespace {

TEST(Runtime, BatchesOfEmittersThatAreSortedTogetherGoFromFarToNearAndAllocateNothing) {
    runtime::Instance instance(load(R"({"emitters": [
        {"name": "smoke", "shape": {"size": [2, 2, 2]}, "texture": {"blend": "alpha", "sort": "shared_depth"}},
        {"name": "dust", "shape": {"size": [2, 2, 2], "space": "local"}, "texture": {"sort": "shared_depth"}}]})"));
    instance.move({0, 0, 0.5});
    instance.set_rotation({0, 1, 0, 2});
    instance.update(1);
    const std::size_t before = allocations_on_this_thread();
    mote_build_batches(instance, {0, 0, -1});
    EXPECT_EQ(allocations_on_this_thread(), before);
    EXPECT_NE(mote_get_batch(instance, 20), nullptr);

    const std::vector<Sprite> sprites = sprites_of(instance);
    EXPECT_GT(sprites.size(), 100U);
    EXPECT_TRUE(std::ranges::is_sorted(sprites, {}, [](const Sprite& sprite) { return sprite.position.z; }));
}

}  // namespace
}  // namespace mote::test

// What passes between a game and the runtime, when they are of different versions or on different threads.
#include <gmock/gmock.h>

#include <atomic>
#include <thread>

#include "api/games.h"
#include "support/effects.h"

namespace mote::test {
namespace {

struct GrownDef {
    std::size_t def_size;
    int first;
    int also_first;
    double added;
};

TEST(Definitions, ASmallerOneIsReadOverTheDefaults) {
    constexpr std::size_t first_size = offsetof(GrownDef, added);
    const auto read = [](std::size_t size) {
        const GrownDef given{size, 1, 2, 3};
        return api::over_defaults<GrownDef>(&given, {sizeof(GrownDef), 0, 0, 42}, first_size, "too small");
    };
    EXPECT_EQ(read(first_size).also_first, 2);
    EXPECT_EQ(read(first_size).added, 42);
    EXPECT_EQ(read(sizeof(GrownDef)).added, 3);
    EXPECT_EQ(read(sizeof(GrownDef) + 8).added, 3);
    EXPECT_EQ(error_from([&] { read(first_size - 1); }), "too small");
}

TEST(Instances, ThatAreMadeDuringAReloadPlayTheReloadedEffect) {
    const auto with_capacity = [](int capacity) {
        return R"({"emitters": [{"life": {"capacity": )" + std::to_string(capacity) + "}}]}";
    };
    runtime::Effect effect = load(with_capacity(1));
    for (int capacity = 2; capacity < 60; ++capacity) {
        std::vector<runtime::Instance> instances;
        std::atomic<bool> is_reloaded = false;
        std::thread maker([&] {
            do instances.emplace_back(effect);
            while (!is_reloaded);
        });
        effect.reload(from_text(with_capacity(capacity)));
        is_reloaded = true;
        maker.join();
        for (const runtime::Instance& instance : instances) ASSERT_EQ(instance.counts().capacity, capacity);
    }
}

}  // namespace
}  // namespace mote::test

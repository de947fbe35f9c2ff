#include <gmock/gmock.h>

#include <sstream>

#include "support/system.h"

namespace mote::test {
namespace {

TEST(BenchCommand, ItListsEachEmitterAndChargesInteractionsToTheOneThatHasThem) {
    const TemporaryFolder folder;
    const Outcome outcome =
        run_mote({"bench", "--ticks", "20", write_file(folder / "a.pr4", R"({"pre_tick": 120, "emitters": [
        {"name": "plain"}, {"name": "birds", "life": {"emit_hz": 120}, "forces": [{"type": "flock"}]}]})")});
    ASSERT_EQ(outcome.status, 0);
    for (const auto& [name, count] : {std::pair("plain", 120), {"birds", 240}}) {
        std::istringstream row(outcome.out.substr(outcome.out.find(name) + 5));
        double alive = 0;
        double upkeep = 0;
        double interactions = -1;
        row >> alive >> upkeep >> interactions;
        EXPECT_NEAR(alive, count, 1);
        EXPECT_EQ(interactions > 0, count == 240);
    }
}

}  // namespace
}  // namespace mote::test

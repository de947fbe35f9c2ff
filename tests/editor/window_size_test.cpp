#include "window/window_size.h"

#include <gmock/gmock.h>

namespace mote::test {
namespace {

using testing::FieldsAre;

TEST(WindowSize, GrowsWithTheScaleWhereItIsCountedInPixels) {
    EXPECT_THAT(window_sizes_for({{3840, 2160}, 2}), FieldsAre(glm::ivec2(3000, 1800), glm::ivec2(1800, 1120)));
    EXPECT_THAT(window_sizes_for({{1366, 500}, 1}), FieldsAre(glm::ivec2(1366, 500), glm::ivec2(900, 500)));
}

TEST(WindowSize, FitsTheScaledDesktopOfWayland) {
    EXPECT_THAT(window_sizes_for({{3840, 2160}, 2, WindowUnit::scaled}),
                FieldsAre(glm::ivec2(1500, 900), glm::ivec2(900, 560)));
    EXPECT_THAT(window_sizes_for({{2560, 1080}, 2, WindowUnit::scaled}),
                FieldsAre(glm::ivec2(1280, 540), glm::ivec2(900, 540)));
}

}  // namespace
}  // namespace mote::test

#include "floor.h"

namespace mote::bench {

int floor_update(float* columns, std::size_t stride, std::size_t count) {
    int living = 0;
#pragma GCC ivdep
    for (std::size_t i = 0; i < count; ++i) {
        for (std::size_t axis = 0; axis < 3; ++axis) {
            const float velocity = columns[(3 + axis) * stride + i];
            columns[axis * stride + i] += velocity / 64 - 0.001F;
            columns[(3 + axis) * stride + i] = velocity * 0.992F - 0.15F;
        }
        living += columns[6 * stride + i] < 1 ? 1 : 0;
    }
    return living;
}

void floor_draw(const float* __restrict columns, std::size_t stride, std::size_t count, float* __restrict records) {
    constexpr float at_birth[] = {0.05F, 0.3F, 1, 0.8F, 0.9F};
    constexpr float over_life[] = {-0.04F, 4, -0.1F, -0.7F, -0.9F};
    for (std::size_t i = 0; i < count; ++i) {
        float* record = records + i * floor_record_floats;
        for (std::size_t axis = 0; axis < 3; ++axis) record[axis] = columns[axis * stride + i];
        for (std::size_t k = 0; k < 5; ++k) record[3 + k] = at_birth[k] + over_life[k] * columns[6 * stride + i];
    }
}

}  // namespace mote::bench

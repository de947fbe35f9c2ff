#include "floor.h"

#include <cmath>
#include <cstring>

namespace mote::bench {
namespace {

void fly(float& position, float& velocity) {
    position += velocity / 64 - 0.001F;
    velocity = velocity * 0.992F - 0.15F;
}

// The columns are separate arguments, so that the compiler knows them to be apart and makes one SIMD pass.
[[gnu::noinline]] int fly_all(float* __restrict x, float* __restrict y, float* __restrict z, float* __restrict vx,
                              float* __restrict vy, float* __restrict vz, const float* __restrict life,
                              std::size_t count) {
    int living = 0;
    for (std::size_t i = 0; i < count; ++i) {
        fly(x[i], vx[i]);
        fly(y[i], vy[i]);
        fly(z[i], vz[i]);
        living += life[i] < 1 ? 1 : 0;
    }
    return living;
}

[[gnu::noinline]] void pull_all(const float* __restrict x, const float* __restrict y, const float* __restrict z,
                                float* __restrict on_x, float* __restrict on_y, float* __restrict on_z,
                                std::size_t count) {
    for (std::size_t source = 0; source < count; ++source) {
        for (std::size_t i = 0; i < count; ++i) {
            const float offset[] = {x[source] - x[i], y[source] - y[i], z[source] - z[i]};
            const float square = offset[0] * offset[0] + offset[1] * offset[1] + offset[2] * offset[2] + 0.0025F;
            const float pull = 1 / (std::sqrt(square) * square);
            on_x[i] += offset[0] * pull;
            on_y[i] += offset[1] * pull;
            on_z[i] += offset[2] * pull;
        }
    }
}

}  // namespace

void floor_pairs(float* columns, std::size_t stride, std::size_t count) {
    const auto column = [&](std::size_t index) { return columns + index * stride; };
    pull_all(column(0), column(1), column(2), column(3), column(4), column(5), count);
}

int floor_update(float* columns, std::size_t stride, std::size_t count) {
    const auto column = [&](std::size_t index) { return columns + index * stride; };
    return fly_all(column(0), column(1), column(2), column(3), column(4), column(5), column(6), count);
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

void floor_traffic(const float* __restrict columns, std::size_t stride, std::size_t count, float* __restrict records) {
    constexpr std::size_t run = 16;
    for (std::size_t i = 0; i + run <= count; i += run) {
        for (std::size_t column = 0; column < traffic_floats; ++column)
            std::memcpy(records + i * traffic_floats + column * run, columns + column * stride + i,
                        run * sizeof(float));
    }
}

}  // namespace mote::bench

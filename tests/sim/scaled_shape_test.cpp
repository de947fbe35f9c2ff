// Births on shapes that are stretched or mirrored.
#include <cmath>
#include <numbers>

#include "support/effects.h"

namespace mote::test {
namespace {

std::vector<Particle> born_on(const std::string& shape, bool flat) {
    Effect effect = burst_of(40'000, R"({"launch": {"outward": 2}, "shape": {"fill": "edge", )" + shape + "}}");
    effect.lock_xy = flat;
    return at_birth(effect);
}

// The share of the integral of a density over 0..end that lies below `part`.
double share_below(double part, double end, const std::function<double(double)>& density) {
    const auto integral = [&](double to) {
        double sum = 0;
        for (int step = 0; step < 1000; ++step) sum += density((step + 0.5) / 1000 * to) * to;
        return sum;
    };
    return integral(part) / integral(end);
}

TEST(ScaledShape, OutwardIsAwayFromTheCentreUnderAnyScale) {
    for (const char* scale : {R"("scale": [-1, 1, 1])", R"("scale": [8, -1, 0.5])", R"("scale_curve": [[0, -2]])"}) {
        for (const bool flat : {true, false}) {
            for (const Particle& p : born_on(std::string(R"("type": "hemisphere", )") + scale, flat))
                ASSERT_LT(glm::distance(p.velocity, 2.0F * glm::normalize(p.position)), 1e-4) << scale;
        }
    }
}

TEST(ScaledShape, AShapeThatIsScaledToNothingStillThrowsItsOwnWay) {
    const auto particles = born_on(R"("type": "hemisphere", "scale": [0, 0, 0])", false);
    EXPECT_THAT(range_of(particles, [](const Particle& p) { return p.velocity.y; }), spans(0, 2, 0.01));
}

TEST(ScaledShape, TheSidesOfABoxGetBirthsByTheirStretchedSize) {
    const Measure is_on_an_end = [](const Particle& p) { return std::abs(p.position.x) > 3.9999; };
    EXPECT_NEAR(mean_of(born_on(R"("size": [1, 1, 0], "scale": [8, 1, 1])", true), is_on_an_end), 1.0 / 9, 0.006);
    EXPECT_NEAR(mean_of(born_on(R"("size": [1, 1, 1], "scale": [-8, 1, 1])", false), is_on_an_end), 1.0 / 17, 0.006);
}

TEST(ScaledShape, AnEllipseGetsBirthsByItsLength) {
    const double expected = share_below(std::numbers::pi / 3, std::numbers::pi / 2,
                                        [](double t) { return std::hypot(8 * std::sin(t), std::cos(t)); });
    const Measure is_near_a_tip = [](const Particle& p) { return std::abs(p.position.x) > 4; };
    for (const std::string type : {R"("type": "disc")", R"("type": "ring", "width": 0)"}) {
        for (const bool flat : {true, false})
            EXPECT_NEAR(mean_of(born_on(type + R"(, "scale": [8, 1, 1])", flat), is_near_a_tip), expected, 0.01);
    }
    EXPECT_NEAR(mean_of(born_on(R"("type": "sphere", "scale": [8, 1, 1])", true), is_near_a_tip), expected, 0.01);
}

TEST(ScaledShape, AnEllipsoidAndAConeGetBirthsByTheirArea) {
    const Measure is_near_a_tip = [](const Particle& p) { return std::abs(p.position.x) > 4; };
    EXPECT_NEAR(mean_of(born_on(R"("type": "sphere", "scale": [8, 1, 1])", false), is_near_a_tip),
                share_below(std::numbers::pi / 3, std::numbers::pi / 2,
                            [](double t) { return std::sin(t) * std::hypot(8 * std::sin(t), std::cos(t)); }),
                0.01);
    const Measure is_toward_a_tip = [](const Particle& p) {
        return std::abs(p.position.x) > 8 * std::abs(p.position.z);
    };
    EXPECT_NEAR(mean_of(born_on(R"("type": "cone", "height": 4, "scale": [8, 1, 1])", false), is_toward_a_tip),
                share_below(std::numbers::pi / 4, std::numbers::pi / 2,
                            [](double t) { return std::hypot(4 * std::cos(t), 32 * std::sin(t), 8.0); }),
                0.01);
}

TEST(ScaledShape, AForeshortenedCircleKeepsItsAnglesAndDirections) {
    const auto particles = born_on(R"("type": "disc", "scale": [-8, 1, 1], "foreshorten": true)", true);
    EXPECT_NEAR(mean_of(particles, [](const Particle& p) { return std::abs(p.position.x) > 4; }), 2.0 / 3, 0.01);
    for (const Particle& p : particles) ASSERT_LT(glm::distance(p.position, p.velocity * glm::vec3(-4, 0.5, 0)), 1e-4);
}

}  // namespace
}  // namespace mote::test

// Which way a sprite points when its velocity is too small to say.

#include "geometry/draw_item.h"
#include "support/effects.h"

namespace mote::test {
namespace {

// From the bottom of the one sprite to its top, as it is drawn for a camera that looks along -Z.
glm::vec3 pointing(const Simulation& simulation, int subtick = 1000) {
    DrawList list;
    list.build(simulation, subtick, {0, 0, -1});
    const DrawItem& item = list.items().front();
    std::array<Vertex, 4> corners{};
    std::array<std::uint32_t, 6> indices{};
    TriangleWriter out(item.material, {{1, 1}, {1, 1}}, corners.data(), indices.data(), 0);
    item.triangulate({glm::mat4(1), glm::mat4(1)}, out);
    return glm::normalize(corners[2].position - corners[0].position);
}

Effect arrow(const std::string& settings, Facing facing) {
    Effect effect = burst_of(1, R"({"life": {"lifetime_ms": null}, )" + settings + "}");
    effect.emitters[0].geometry.facing = facing;
    return effect;
}

TEST(Facing, ASpriteKeepsItsLastDirectionHoweverItComesToRest) {
    for (const char* stop :
         {R"("physics": {"damping": [10, 10, 10]})", R"("physics": {"damping": [1e5, 1e5, 1e5]})",
          R"("physics": {"particle_damping": 50})",
          R"("physics": {"gravity": [0, 0, -9.8]}, "colliders": [{"normal": [0, 0, 1], "friction": 1}])"}) {
        for (const Facing facing : {Facing::velocity, Facing::stretch}) {
            const Simulation simulation =
                play(arrow(R"("launch": {"velocity": [3, -4, 0]}, )" + std::string(stop), facing), 600);
            EXPECT_LT(glm::length(only_particle(simulation).velocity), 1e-5);
            EXPECT_THAT(pointing(simulation), is_near({0.6, -0.8, 0}, 1e-3)) << stop;
        }
    }
}

TEST(Facing, ASpeedCurveThatFallsToNothingLeavesTheDirection) {
    const Effect effect = burst_of(1, R"({"launch": {"velocity": [-1, 0, 0]}, "geometry": {"facing": "velocity"},
        "physics": {"speed_curve": [[0, 1], [0.2, 0]]}})");
    EXPECT_THAT(pointing(play(effect, 60)), is_near({-1, 0, 0}));
}

TEST(Facing, AtTheTurningPointOfItsFlightASpriteStillPointsTheWayItWent) {
    const Effect effect =
        arrow(R"("launch": {"velocity": [5, 0, 0]}, "physics": {"gravity": [-10, 0, 0]})", Facing::velocity);
    EXPECT_THAT(pointing(play(effect, 31), 0), is_near({1, 0, 0}));
}

TEST(Facing, ASpriteThatHasNeverMovedStandsUpright) {
    EXPECT_THAT(pointing(play(arrow(R"("physics": {"damping": [1, 1, 1]})", Facing::velocity), 5)), is_near({0, 1, 0}));
}

TEST(Facing, TheSlowestLaunchGivesADirectionUnderGravity) {
    const Effect effect = arrow(
        R"("launch": {"speed": 0.0001, "direction": [1, 0, 0]}, "physics": {"gravity": [0, -9.8, 0]})", Facing::launch);
    EXPECT_THAT(pointing(play(effect, 30)), is_near({1, 0, 0}));
}

}  // namespace
}  // namespace mote::test

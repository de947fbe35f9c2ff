#include <gmock/gmock.h>

#include "assets/image_library.h"
#include "editor/effect_file.h"
#include "export/alpha.h"
#include "release/recording.h"
#include "render/shader_source.h"
#include "rendering/effect_renderer.h"
#include "support/effects.h"
#include "view/framing.h"
#include "window/headless_gl.h"

namespace mote::test {
namespace {

TEST(Shaders, AllCompileForOpenGl33AndOpenGlEs30) {
    const TemporaryFolder folder;
    std::size_t count = 0;
    for (const auto& file : std::filesystem::directory_iterator(MOTE_SOURCE_FOLDER "/shaders")) {
        const std::filesystem::path name = file.path().filename();
        if (name.extension() != ".vert" && name.extension() != ".frag") continue;
        for (const Dialect dialect : {Dialect::gl_330, Dialect::es_300}) {
            const Outcome checked =
                run_program({"glslangValidator", write_file(folder / name, shader_source(name.string(), dialect))});
            EXPECT_EQ(checked.status, 0) << name << checked.out;
            ++count;
        }
    }
    EXPECT_GT(count, 20U);
}

TEST(Shaders, TheMaterialCompilesWithEveryStageForBoth) {
    const TemporaryFolder folder;
    for (const Dialect dialect : {Dialect::gl_330, Dialect::es_300}) {
        const std::string source = shader_source("particle.frag", dialect, material_definitions({INT32_MAX}));
        const Outcome checked = run_program({"glslangValidator", write_file(folder / "all.frag", source)});
        EXPECT_EQ(checked.status, 0) << checked.out;
    }
}

TEST(HalfFloats, DrawEveryReleasedPresetWithinFourStepsOfTheExactPicture) {
    const HeadlessGl context;
    EffectRenderer exact(Precision::exact);
    EffectRenderer half(Precision::half);
    for (const auto& file : std::filesystem::directory_iterator(frozen("presets"))) {
        const Effect effect = load_effect(file).effect;
        const EffectImages images = ImageLibrary().images_for(effect, frozen("presets"));
        Simulation simulation(compile(effect, images.facts));
        simulation.run_pre_tick();
        run_ticks(simulation, 20);
        Stage stage{.size = {320, 320}, .background = glm::vec3(0.2F)};
        // Framed as the viewport frames it. The error grows with the number of particles on one pixel.
        Camera camera = default_camera(effect.lock_xy);
        std::vector<glm::vec4> balls;
        DrawList list;
        list.build(simulation, 0, {0, 0, -1});
        for (const DrawItem& item : list.items()) add_visible(item, balls);
        fit_camera(camera, balls, 1, 0.01);
        stage.view = camera.view();
        stage.projection = camera.projection(stage.size);
        Difference difference;
        const auto picture_of = [&](EffectRenderer& renderer) {
            renderer.draw(simulation, 0, images.frames, stage, FeedbackBuffer());
            return develop({stage.size, renderer.read_picture()}, Transparency::opaque);
        };
        difference.add(picture_of(exact), picture_of(half));
        EXPECT_LE(difference.largest(), 4) << file;
    }
}

}  // namespace
}  // namespace mote::test

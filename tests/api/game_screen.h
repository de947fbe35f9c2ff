// A game's screen and camera, and the picture that the editor would draw there.
#pragma once

#include <glm/gtc/type_ptr.hpp>

#include "api/games.h"
#include "assets/image_library.h"
#include "export/frame_source.h"
#include "format/pr4.h"
#include "hosts/gl/mote_gl.h"
#include "support/effects.h"
#include "support/system.h"
#include "view/camera.h"
#include "window/headless_gl.h"

namespace mote::test {

inline constexpr int game_side = 96;
inline constexpr int game_ticks = 30;

class Game : public testing::Test {
protected:
    Game() {
        std::copy_n(glm::value_ptr(stage.view), 16, view.camera.view);
        std::copy_n(glm::value_ptr(stage.projection), 16, view.camera.projection);
        view.seconds = 1.0 / 60;
        screen.resize(stage.size);
    }
    void TearDown() override { mote_gl_destroy(renderer); }

    Image editors_picture(const std::filesystem::path& file) {
        Effect effect = read_pr4(contents_of(file)).effect;
        effect.path = {};
        const EffectImages images = ImageLibrary().images_for(effect, file.parent_path());
        EffectRenderer own;
        const Monitor monitor;
        Exposure exposure{stage.size, {}};
        FrameSource(own, Player(Simulation(compile(effect, images.facts))), images.frames, stage, monitor)
            .expose(start_of_tick(game_ticks), 1, exposure);
        return develop(exposure, Transparency::opaque);
    }

    void draw(mote_instance* instance) { ASSERT_EQ(mote_gl_draw(renderer, &instance, 1, &view, nullptr), MOTE_OK); }

    Image on_screen() const {
        Exposure exposure{stage.size, std::vector<glm::vec4>(std::size_t{game_side} * game_side)};
        screen.bind();
        for (int y = 0; y < game_side; ++y)
            glReadPixels(0, game_side - 1 - y, game_side, 1, GL_RGBA, GL_FLOAT,
                         &exposure.pixels[std::size_t{game_side} * static_cast<std::size_t>(y)]);
        return develop(exposure, Transparency::opaque);
    }

    static Difference between(const Image& first, const Image& second) {
        Difference difference;
        difference.add(first, second);
        return difference;
    }

    const HeadlessGl context;
    const Camera camera{.yaw = 0.5};
    Stage stage{.size = glm::ivec2(game_side), .view = camera.view(), .projection = camera.projection({1, 1})};
    mote_gl_view view = MOTE_GL_VIEW;
    gl::Target screen{GL_RGBA32F, gl::Target::Depth::with};
    mote_gl* renderer = mote_gl_create(HeadlessGl::find_function, nullptr);
    const TemporaryFolder folder;
};

}  // namespace mote::test

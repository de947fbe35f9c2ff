// The parts of the editor's frame with a million particles, on all threads.
#include "editor/thread_pool.h"
#include "rendering/effect_renderer.h"
#include "timing.h"
#include "view/camera.h"
#include "window/headless_gl.h"

namespace mote::bench {

void time_editor_frame() {
    const HeadlessGl context;
    ThreadPool threads;
    Simulation simulation = started(fountain(1'000'000), {.workers = &threads});
    DrawList list;
    const gl::Buffer buffer;
    const auto upload = [&] {
        gl::stream(buffer, list.items().front().streams.sprites());
        glFinish();
    };
    const std::vector<double> ms = race({{[&] { simulation.tick(); }, 16, 1e6},
                                         {[&] { list.build(simulation, 0, {0, 0, -1}); }, 4, 1e6},
                                         {upload, 4, 1e6}},
                                        8);

    EffectRenderer renderer(Precision::half);
    const FeedbackBuffer history;
    const Camera camera{.distance = 20};
    const Stage stage{{1280, 720}, camera.view(), camera.projection({1280, 720})};
    const EmitterFrames frames{std::make_shared<Frames>(soft_disc()), {}};
    const auto draw = [&] {
        renderer.draw(simulation, 0, {&frames, 1}, stage, history);
        glFinish();
    };
    constexpr double frame_ms = 1000.0 / 60;
    print_row("editor with 1M, all threads: tick / a frame at 60 Hz, in ms", ms[0], frame_ms);
    print_row("editor with 1M, all threads: draw records / the same", ms[1], frame_ms);
    print_row("editor with 1M, all threads: upload / the same", ms[2], frame_ms);
    print_row("editor with 1M, all threads: rasterising / the same", race({{draw, 1, 1e6}}, 2)[0] - ms[1] - ms[2],
              frame_ms);
}

}  // namespace mote::bench

// A game's picture by the OpenGL library, against the editor's.
#include <fmt/format.h>

#include <map>

#include "api/game_screen.h"

namespace mote::test {
namespace {

TEST_F(Game, AWorldsMergedDrawCallsGiveThePictureOfItsInstancesFromFarToNear) {
    const Camera above{.yaw = 0.4, .pitch = 0.5, .distance = 14};
    std::copy_n(glm::value_ptr(glm::mat4(above.view())), 16, view.camera.view);
    runtime::World world;
    std::vector<runtime::Effect> effects;
    for (const char* name : {"campfire", "explosion", "dark-smoke", "slash", "rock-debris", "lightning", "portal",
                             "lit-smoke", "flag", "shield"})
        effects.emplace_back(fmt::format("{}/presets/{}.pr4", MOTE_SOURCE_FOLDER, name).c_str());
    effects.push_back(
        load(R"({"emitters": [{"launch": {"random_speed": 2}, "texture": {"blend": "alpha", "sort": "shared_depth"}},
        {"launch": {"random_speed": 2}, "texture": {"blend": "alpha", "sort": "shared_depth", "color_start": [1, 0, 0]}}]})"));
    std::map<float, mote_instance*> far_to_near;
    for (std::size_t k = 0; k < 4 * effects.size(); ++k) {
        const auto angle = static_cast<float>(k) * 2.4F;
        const glm::vec3 place = glm::vec3(std::cos(angle), 0, std::sin(angle)) * (2 * std::sqrt(static_cast<float>(k)));
        mote_play_def def = MOTE_PLAY_DEF;
        def.position = api::to_c(place);
        def.rotation = {0, std::sin(angle), 0.1F, 1};
        def.scale = k % 3 == 0 ? 1.3F : 1;
        def.is_mirrored = k % 4 == 0;
        far_to_near[(glm::mat4(above.view()) * glm::vec4(place, 1)).z] =
            world[world.play(effects[k % effects.size()], def)];
    }
    world.update(0.21);

    screen.clear({0.3F, 0.3F, 0.3F, 1});
    ASSERT_EQ(mote_gl_draw_world(renderer, world, &view, nullptr), MOTE_OK);
    const Image merged = on_screen();
    std::vector<mote_instance*> instances(far_to_near.size());
    std::ranges::transform(far_to_near, instances.begin(), [](const auto& each) { return each.second; });
    screen.clear({0.3F, 0.3F, 0.3F, 1});
    ASSERT_EQ(mote_gl_draw(renderer, instances.data(), instances.size(), &view, nullptr), MOTE_OK);
    EXPECT_LE(between(merged, on_screen()).largest(), 1);
    std::size_t separate = 0;
    for (mote_instance* instance : instances) separate += items_in(mote_get_items(instance)).size();
    EXPECT_LT(world.counts().items, separate * 3 / 4);
    EXPECT_LT(world.counts().seen, instances.size());
}

TEST_F(Game, AMirroredInstanceIsTheMirrorImageOfMeshesAndRings) {
    std::copy_n(camera_reaching(2).view, 16, view.camera.view);
    std::copy_n(camera_reaching(2).projection, 16, view.camera.projection);
    const runtime::Effect effect = load(R"({"picture": {"light": {"direction": [0, 1, 1]}}, "emitters": [
        {"geometry": {"primitive": "mesh", "size_start": 0.8, "orientation": [0.3, 0.6, 0.9], "pivot": [1, 0, 0]},
         "texture": {"blend": "alpha"}, "material": {"light": {}}},
        {"geometry": {"primitive": "ring", "facing": "free", "size_start": 2, "orientation": [0.3, 0.6, 0]}, "ring": {"arc": 2},
         "texture": {"blend": "alpha"}, "material": {"light": {}}}]})");
    runtime::Instance instance(effect);
    instance.update(0);
    screen.clear({});
    draw(instance);
    Image plain = on_screen();
    instance.set_mirrored(true);
    screen.clear({});
    draw(instance);
    EXPECT_GT(between(plain, on_screen()).largest(), 100);
    for (int y = 0; y < game_side; ++y) std::reverse(&plain.at(0, y), &plain.at(0, y) + game_side);
    EXPECT_LE(between(plain, on_screen()).largest(), 2);
}

TEST_F(Game, TheViewSaysWhenDepthIsReversed) {
    const runtime::Effect effect =
        load(R"({"emitters": [{"geometry": {"size_start": 3}, "texture": {"softness": 4}}]})");
    runtime::Instance instance(effect);
    instance.update(0);
    gl::Target scene{gl::Target::no_color, gl::Target::Depth::with};
    scene.resize(stage.size);
    view.scene_depth = scene.depth();
    const auto middle_before = [&](double wall_z) {
        glClearDepth(0.5 + view.camera.projection[10] * wall_z / 2);
        scene.clear({});
        screen.clear({});
        draw(instance);
        return on_screen().at(game_side / 2, game_side / 2).r;
    };
    view.camera = camera_reaching(10);
    const int softened = middle_before(-2);
    EXPECT_THAT(softened, testing::AllOf(testing::Gt(40), testing::Lt(middle_before(-9) - 40)));
    view.camera.projection[10] *= -1;
    view.has_reversed_depth = true;
    EXPECT_NEAR(middle_before(-2), softened, 1);
    EXPECT_EQ(middle_before(2), 0);
}

// Eight times the light of the sprite is (8, 4, 1.2), of which 30% comes through.
TEST_F(Game, An8BitBufferLosesLightAboveWhiteUnderSmokeAndTheEditorCanShowThat) {
    const std::string text = R"({"emitters": [
        {"texture": {"path": ")" MOTE_SOURCE_FOLDER
                             R"(/textures/square.png", "color_start": [1, 0.5, 0.15]}, "geometry": {"size_start": 3},
         "life": {"emit_hz": 0, "bursts": [{"count": 8}]}},
        {"texture": {"path": ")" MOTE_SOURCE_FOLDER
                             R"(/textures/square.png", "blend": "alpha", "color_start": [0, 0, 0], "alpha_start": 0.7},
         "geometry": {"size_start": 3}, "life": {"emit_hz": 0, "bursts": [{"count": 1}]}}]})";
    runtime::Instance instance(load(text));
    instance.update(0);
    const auto in_a_buffer_of = [&](GLenum format) {
        screen = gl::Target(format, gl::Target::Depth::with);
        screen.resize(stage.size);
        screen.clear({});
        draw(instance);
        return on_screen().at(game_side / 2, game_side / 2);
    };
    const auto in_the_editor = [&](bool is_8_bit) {
        const Effect effect = read_pr4(text).effect;
        const EffectImages images = ImageLibrary().images_for(effect, {});
        stage.is_8_bit = is_8_bit;
        EffectRenderer own;
        const Monitor monitor;
        Exposure exposure{stage.size, {}};
        FrameSource(own, Player(Simulation(compile(effect, images.facts))), images.frames, stage, monitor)
            .expose(0, 1, exposure);
        return develop(exposure, Transparency::opaque).at(game_side / 2, game_side / 2);
    };
    for (const Rgba whole : {in_a_buffer_of(GL_RGBA16F), in_the_editor(false)})
        EXPECT_EQ(whole, (Rgba{255, 255, 92, 255}));
    for (const Rgba clipped : {in_a_buffer_of(GL_RGBA8), in_the_editor(true)}) {
        for (const int level : {clipped.r, clipped.g, clipped.b}) EXPECT_NEAR(level, 76.5, 0.5);
    }
}

TEST_F(Game, TheOpenGlLibraryDrawsWhatTheEditorDoes) {
    const std::filesystem::path fading = write_file(
        folder / "fading.pr4",
        R"({"picture": {"history": 0.9, "bloom": 1, "bloom_threshold": 0.3}, "emitters": [{"launch": {"random_speed": 4}}]})");
    const std::filesystem::path hot =
        write_file(folder / "hot.pr4",
                   R"({"picture": {"tone_mapping": 1}, "emitters": [{"texture": {"color_start": [2, 0.5, 0]}}]})");
    const std::filesystem::path presets = MOTE_SOURCE_FOLDER "/presets";
    for (const std::filesystem::path& file :
         {fading, hot, presets / "explosion.pr4", presets / "flag.pr4", presets / "coins.pr4"}) {
        runtime::Instance instance{runtime::Effect(file.string().c_str())};
        mote_gl_forget(renderer);
        for (int tick = 0; tick <= game_ticks; ++tick) {
            instance.update(tick == 0 ? 0 : 1.0 / 60);
            screen.clear({});
            if (file == fading || tick == game_ticks) draw(instance);
        }
        const Image drawn = on_screen();
        EXPECT_GT(between(drawn, Image(game_side, game_side, {0, 0, 0, 255})).largest(), 100) << file;
        EXPECT_LE(between(drawn, editors_picture(file)).largest(), 2) << file;
        if (file != fading) continue;
        stage.is_bare = view.is_bare = true;
        screen.clear({});
        draw(instance);
        const Image bare = on_screen();
        EXPECT_GT(between(bare, drawn).largest(), 50);
        EXPECT_LE(between(bare, editors_picture(file)).largest(), 1);
        stage.is_bare = view.is_bare = false;
    }
}

TEST_F(Game, MaterialsAreDrawnAsInTheEditorGivenTheScenesColour) {
    gl::Target scene{GL_RGBA32F, gl::Target::Depth::without};
    scene.resize(stage.size);
    stage.background = {0.2, 0.1, 0.3};
    scene.clear({stage.background, 0});
    const std::filesystem::path file = write_file(folder / "materials.pr4", R"({"emitters": [
        {"name": "lit", "life": {"emit_hz": 10}, "launch": {"random_speed": 3}, "geometry": {"size_start": 2},
         "material": {"scroll": [1, 0], "warp": {}, "gradient_map": {}, "light": {}, "rim": {}, "dissolve": {"edge_width": 0.2}}},
        {"name": "haze", "life": {"emit_hz": 1}, "geometry": {"size_start": 4}, "material": {"distortion": {"strength": 0.5}}}]})");
    runtime::Instance instance{runtime::Effect(file.string().c_str())};
    instance.update(game_ticks / 60.0);
    const auto drawn = [&] {
        screen.clear({stage.background, 0});
        draw(instance);
        return on_screen();
    };
    const Image undistorted = drawn();
    view.scene_color = scene.color();
    const Image distorted = drawn();
    EXPECT_GT(between(distorted, undistorted).largest(), 50);
    EXPECT_LE(between(distorted, editors_picture(file)).largest(), 2);

    const mote_light darkness{{0, 1, 0}, {0, 0, 0}, {0, 0, 0}};
    view.light = &darkness;
    EXPECT_GT(between(drawn(), distorted).largest(), 50);
    const mote_light nowhere{};
    view.light = &nowhere;
    mote_instance* const one = instance;
    EXPECT_EQ(mote_gl_draw(renderer, &one, 1, &view, nullptr), MOTE_BAD_ARGUMENT);
}

std::vector<GLdouble> opengl_state() {
    constexpr GLenum names[] = {GL_CURRENT_PROGRAM,
                                GL_VERTEX_ARRAY_BINDING,
                                GL_ARRAY_BUFFER_BINDING,
                                GL_ELEMENT_ARRAY_BUFFER_BINDING,
                                GL_PIXEL_UNPACK_BUFFER_BINDING,
                                GL_DRAW_FRAMEBUFFER_BINDING,
                                GL_READ_FRAMEBUFFER_BINDING,
                                GL_ACTIVE_TEXTURE,
                                GL_VIEWPORT,
                                GL_BLEND,
                                GL_BLEND_SRC_RGB,
                                GL_BLEND_DST_ALPHA,
                                GL_BLEND_EQUATION_RGB,
                                GL_BLEND_COLOR,
                                GL_DEPTH_TEST,
                                GL_DEPTH_FUNC,
                                GL_DEPTH_WRITEMASK,
                                GL_DEPTH_CLEAR_VALUE,
                                GL_COLOR_CLEAR_VALUE,
                                GL_COLOR_WRITEMASK,
                                GL_CULL_FACE,
                                GL_FRONT_FACE,
                                GL_POLYGON_MODE,
                                GL_CLIP_DISTANCE1,
                                GL_SCISSOR_TEST,
                                GL_UNPACK_ALIGNMENT,
                                GL_UNPACK_ROW_LENGTH,
                                GL_TEXTURE_BINDING_2D,
                                GL_TEXTURE_BINDING_2D_ARRAY};
    std::vector<GLdouble> state(4 * std::size(names));
    for (std::size_t i = 0; i < std::size(names); ++i) glGetDoublev(names[i], &state[4 * i]);
    return state;
}

TEST_F(Game, TheHostsStateIsLeftAsFoundAndDoesNotGetInTheWay) {
    runtime::Instance instance(load(
        R"({"picture": {"history": 0.5, "bloom": 1}, "emitters": [{"shape": {"offset": [0, 1, 0]}, "geometry": {"size_start": 2}}]})"));
    instance.update(0.1);
    screen.clear({});
    const gl::Buffer buffer;
    const gl::Texture texture;
    const gl::VertexArray layout;
    glBindVertexArray(layout);
    for (const GLenum target :
         std::initializer_list<GLenum>{GL_ARRAY_BUFFER, GL_ELEMENT_ARRAY_BUFFER, GL_PIXEL_UNPACK_BUFFER})
        glBindBuffer(target, buffer);
    gl::bind_texture(1, texture);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 7);
    glEnable(GL_CULL_FACE);
    glCullFace(GL_FRONT_AND_BACK);
    glFrontFace(GL_CW);
    glPolygonMode(GL_FRONT_AND_BACK, GL_LINE);
    glEnable(GL_CLIP_DISTANCE1);
    glEnable(GL_SCISSOR_TEST);
    glScissor(0, 0, game_side, game_side / 2);
    glViewport(game_side / 2, 0, game_side / 2, game_side);
    glBlendFunc(GL_DST_ALPHA, GL_SRC_COLOR);
    glBlendColor(0.25F, 0, 0, 0.5F);
    glClearColor(0.5F, 0, 0, 1);
    glClearDepth(0);
    glDepthFunc(GL_GREATER);
    glColorMask(GL_TRUE, GL_TRUE, GL_FALSE, GL_TRUE);
    const std::vector<GLdouble> before = opengl_state();
    draw(instance);
    draw(instance);
    EXPECT_EQ(opengl_state(), before);
    EXPECT_EQ(glGetError(), GLenum{GL_NO_ERROR});
    const Image drawn = on_screen();
    EXPECT_EQ(drawn.at(game_side * 3 / 4, game_side / 2 + 1), (Rgba{255, 255, 0, 255}));
    EXPECT_EQ(drawn.at(game_side * 3 / 4, game_side / 2 - 2).r, 0);
    EXPECT_EQ(drawn.at(game_side / 2 - 2, game_side / 2 + 1).r, 0);
}

}  // namespace
}  // namespace mote::test

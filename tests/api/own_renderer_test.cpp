// What a game that draws for itself is given, and its picture against the editor's.
#include <fmt/format.h>

#include "api/game_screen.h"

namespace mote::test {
namespace {

TEST_F(Game, ItsOwnRendererGetsTheMaterialsValuesImagesAndShader) {
    const runtime::Effect effect =
        load(R"({"emitters": [{"material": {"mask": {"recipe": {"size": 8}, "scroll": [2, 0]}}}]})");
    runtime::Instance instance(effect);
    const std::array scroll{3.0F, 0.0F};
    ASSERT_EQ(mote_set_parameter(instance, nullptr, "material.mask.scroll", scroll.data(), 2, nullptr), MOTE_OK);
    const std::array direction{0.0F, 0.0F, -2.0F};
    ASSERT_EQ(mote_set_parameter(instance, nullptr, "picture.light.direction", direction.data(), 3, nullptr), MOTE_OK);
    instance.update(0.5);
    mote_build_batches(instance, {0, 0, -1});
    mote_material material{};
    EXPECT_EQ(mote_get_material(mote_get_items(instance), 1, &material), MOTE_NOT_FOUND);
    ASSERT_EQ(mote_get_material(mote_get_items(instance), 0, &material), MOTE_OK);
    constexpr std::size_t mask_slot = 3;
    EXPECT_EQ(material.stages, 16U);
    EXPECT_EQ(material.values[4 * (3 * mask_slot + 1)], 3);
    const mote_material_image& mask = material.images[mask_slot];
    // The game drives both axes of the scroll, so either may move.
    EXPECT_THAT(mask, testing::FieldsAre(mote_get_texture(effect, 1), 1, true, true));
    EXPECT_THAT(material.images[0], testing::FieldsAre(mote_get_texture(effect, 0), 0, false, false));
    EXPECT_EQ(mask.texture->width, 8);
    EXPECT_EQ(material.images[1].texture, nullptr);
    EXPECT_EQ(mote_get_shading(instance).light.direction.z, -1);

    // It needs no more than its first lines say.
    const std::string source = fmt::format(R"(#version 300 es
        precision highp float;
        const int material_stages = 2047;
        uniform sampler2D image;
        vec4 material_texel(int slot, vec2 uv, vec2 dx, vec2 dy) {{ return textureGrad(image, uv, dx, dy); }}
        {}
        out vec4 result;
        void main() {{ MaterialInput surface; result = shade_material(surface).color; }})",
                                           mote_get_material_shader());
    const Outcome checked = run_program({"glslangValidator", write_file(folder / "game.frag", source)});
    EXPECT_EQ(checked.status, 0) << checked.out;
}

TEST_F(Game, PlainVerticesCarryScrollingAndFadeForADissolveAndBatchesLeaveADistortionOut) {
    const runtime::Effect effect = load(R"({"emitters": [
        {"name": "a", "life": {"emit_hz": 0, "lifetime_ms": 1000, "bursts": [{"count": 2}]}, "texture": {"alpha_end": 1},
         "material": {"tiling": [2, 1], "scroll": [1, 0], "dissolve": {"recipe": {"size": 8}}}},
        {"name": "haze", "material": {"distortion": {"recipe": {"size": 8}}}}]})");
    EXPECT_THAT(mote_get_warning(effect, 0), testing::HasSubstr("\"a\" have none of its material"));
    EXPECT_THAT(mote_get_warning(effect, 1), testing::HasSubstr("\"haze\" leave its distortion out"));
    runtime::Instance instance(effect);
    instance.update(0.25);
    mote_build_batches(instance, {0, 0, -1});
    EXPECT_NE(mote_get_batch(instance, 0), nullptr);
    EXPECT_EQ(mote_get_batch(instance, 1), nullptr);

    std::array<mote_vertex, 8> vertices{};
    std::array<std::uint32_t, 12> indices{};
    ASSERT_EQ(mote_write_item_vertices(mote_get_items(instance), 0, &view.camera, vertices.data(), indices.data(), 0),
              MOTE_OK);
    for (std::size_t corner = 0; corner < vertices.size(); ++corner) {
        EXPECT_NEAR(vertices[corner].u, corner % 2 == 0 ? -0.25 : 1.75, 1e-4);
        EXPECT_NEAR(vertices[corner].color.a, 0.75, 1e-4);
    }
}

// The least that a game could write.
void draw_plainly(const mote_batch& batch, const mote_camera& camera) {
    std::vector<mote_vertex> vertices(batch.vertex_count);
    std::vector<std::uint32_t> indices(batch.index_count);
    ASSERT_EQ(mote_write_vertices(&batch, &camera, vertices.data(), indices.data(), 0), MOTE_OK);
    const gl::Shader shader(gl::Shader::Sources{R"(#version 330 core
        uniform mat4 camera; layout(location = 0) in vec3 p; layout(location = 1) in vec2 t; layout(location = 2) in vec4 c; out vec2 uv; out vec4 tint;
        void main() { gl_Position = camera * vec4(p, 1); uv = t; tint = c; })",
                                                R"(#version 330 core
        uniform sampler2D image; in vec2 uv; in vec4 tint; out vec4 result;
        void main() { vec4 texel = texture(image, uv); result = vec4(texel.rgb * texel.a, texel.a) * tint; })"});
    shader.use();
    shader.set("camera", glm::make_mat4(camera.projection) * glm::make_mat4(camera.view));
    const gl::Texture texture;
    gl::bind_texture(0, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, batch.texture->width, batch.texture->height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 batch.texture->pixels);
    for (const GLenum filter : std::initializer_list<GLenum>{GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
        glTexParameteri(GL_TEXTURE_2D, filter, batch.is_nearest ? GL_NEAREST : GL_LINEAR);
    const gl::VertexArray layout;
    const gl::Buffer buffer;
    const gl::Buffer elements;
    glBindVertexArray(layout);
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, elements);
    glBufferData(GL_ARRAY_BUFFER, std::ssize(vertices) * GLsizeiptr{sizeof(mote_vertex)}, vertices.data(),
                 GL_STATIC_DRAW);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, std::ssize(indices) * 4, indices.data(), GL_STATIC_DRAW);
    GLuint location = 0;
    for (const auto& [floats, offset] : {std::pair(3, offsetof(mote_vertex, position)),
                                         {2, offsetof(mote_vertex, u)},
                                         {4, offsetof(mote_vertex, color)}}) {
        glEnableVertexAttribArray(location);
        // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes the offset as a pointer
        const auto* start = reinterpret_cast<const void*>(offset);
        glVertexAttribPointer(location++, floats, GL_FLOAT, GL_FALSE, sizeof(mote_vertex), start);
    }
    constexpr GLenum factors[] = {GL_ZERO,      GL_ONE,
                                  GL_SRC_COLOR, GL_ONE_MINUS_SRC_COLOR,
                                  GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA,
                                  GL_DST_COLOR, GL_ONE_MINUS_DST_COLOR};
    gl::set_blend({factors[batch.source_factor], factors[batch.destination_factor]}, gl::keep,
                  batch.blend == MOTE_BLEND_SUBTRACTIVE ? GL_FUNC_REVERSE_SUBTRACT : GL_FUNC_ADD);
    glDisable(GL_DEPTH_TEST);
    glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(indices.size()), GL_UNSIGNED_INT, nullptr);
}

TEST_F(Game, PlainVerticesGiveTheSamePicture) {
    Image sheet(4, 2);
    for (int k = 0; k < 8; ++k)
        sheet.at(k % 4, k / 4) = {static_cast<std::uint8_t>(k * 36), static_cast<std::uint8_t>(255 - k * 30),
                                  static_cast<std::uint8_t>(k % 2 * 255), 200};
    write_file(folder / "sheet.png", encode_png(sheet));
    stage.background = glm::vec3(0.5F);
    const std::pair<const char*, const char*> kinds[] = {
        {"alpha", R"("geometry": {"size_start": 1, "rotation": 0.7, "aspect": 0.5})"},
        {"additive", R"("geometry": {"size_start": 0.5, "facing": "stretch", "stretch_ms": 300})"},
        {"multiply", R"("geometry": {"size_start": 1, "facing": "velocity"})"},
        {"subtractive", R"("geometry": {"size_start": 1, "facing": "plane", "normal": [1, 2, 3], "rotation": 1})"},
        {"alpha", R"("geometry": {"size_start": 0.8}, "trail": {"length_ms": 400, "draw_head": false})"},
        {"alpha", R"("links": {"type": "cloth", "columns": 4, "rows": 3, "shine": 0})"}};
    for (const auto& [blend, rest] : kinds) {
        const std::filesystem::path file = write_file(
            folder / "effect.pr4",
            fmt::format(
                R"({{"emitters": [{{"life": {{"emit_hz": 9, "lifetime_ms": 600}}, "launch": {{"random_speed": 3, "velocity": [0, 2, 0]}},
            "texture": {{"path": "sheet.png", "filter": "nearest", "flipbook": {{"columns": 2}}, "blend": "{}"}}, {}}}]}})",
                blend, rest));
        runtime::Instance instance{runtime::Effect(file.string().c_str())};
        instance.update(game_ticks / 60.0);
        mote_build_batches(instance, api::to_c(stage.forward()));
        screen.clear({stage.background, 0});
        const Image empty = on_screen();
        draw_plainly(*mote_get_batch(instance, 0), view.camera);
        const Image drawn = on_screen();
        // A corner may round to the other side of a pixel's centre.
        EXPECT_LT(between(drawn, editors_picture(file)).mean(), between(drawn, empty).mean() / 20) << rest;
    }
}

}  // namespace
}  // namespace mote::test

#include <cmath>
#include <utility>

#include "render/drawing.h"

namespace mote::test {
namespace {

TEST_F(Drawing, EachBlendFollowsItsFormulaAndAlphaZeroChangesNothing) {
    const glm::vec3 behind(0.4, 0.6, 0.2);
    const glm::vec3 color(0.6, 0.2, 0.3);
    const std::pair<Blend, glm::vec3> at_half_alpha[] = {{Blend::alpha, (behind + color) / 2.0F},
                                                         {Blend::additive, behind + color / 2.0F},
                                                         {Blend::multiply, behind * (color + 1.0F) / 2.0F},
                                                         {Blend::premultiplied, (behind + color) / 2.0F},
                                                         {Blend::subtractive, behind - color / 2.0F}};
    stage.background = behind;
    Emitter shown =
        square(R"({"shape": {"offset": [-1, 0, 0]}, "texture": {"color_start": [0.6, 0.2, 0.3], "alpha_start": 0.5}})");
    Emitter unseen =
        square(R"({"shape": {"offset": [1, 0, 0]}, "texture": {"color_start": [0.6, 0.2, 0.3], "alpha_start": 0}})");
    for (const auto& [blend, expected] : at_half_alpha) {
        shown.texture.blend = unseen.texture.blend = blend;
        const Image image = draw(effect_of({shown, unseen}));
        EXPECT_THAT(color_at(image, -1), is_near(expected, one_step)) << static_cast<int>(blend);
        EXPECT_THAT(color_at(image, 1), is_near(behind, one_step)) << static_cast<int>(blend);
    }
}

TEST_F(Drawing, CustomFactorsWeighTheSpriteAndTheBackgroundAsTheySay) {
    const glm::vec3 behind(0.4, 0.6, 0.2);
    const glm::vec3 color(0.5, 0.2, 0.3);
    const std::pair<BlendFactor, glm::vec3> weights[] = {{BlendFactor::zero, glm::vec3(0)},
                                                         {BlendFactor::one, glm::vec3(1)},
                                                         {BlendFactor::source_color, color},
                                                         {BlendFactor::one_minus_source_color, 1.0F - color},
                                                         {BlendFactor::source_alpha, glm::vec3(0.25F)},
                                                         {BlendFactor::one_minus_source_alpha, glm::vec3(0.75F)},
                                                         {BlendFactor::background, behind},
                                                         {BlendFactor::one_minus_background, 1.0F - behind}};
    stage.background = behind;
    Emitter emitter =
        square(R"({"texture": {"blend": "custom", "color_start": [0.5, 0.2, 0.3], "alpha_start": 0.25}})");
    for (const auto& [factor, weight] : weights) {
        emitter.texture.source_factor = emitter.texture.background_factor = factor;
        EXPECT_THAT(color_at(draw(emitter)), is_near((color + behind) * weight, one_step)) << static_cast<int>(factor);
    }
    emitter.texture.source_factor = BlendFactor::one_minus_source_alpha;
    emitter.texture.background_factor = BlendFactor::one;
    emitter.texture.alpha_start = 0;
    EXPECT_THAT(color_at(draw(emitter)), is_near(color + behind, one_step));
}

TEST_F(Drawing, AClearTexelChangesNothingUnlessItIsPremultipliedLight) {
    stage.background = glm::vec3(0.4F);
    add_image("clear.png", Image(2, 2, {102, 0, 0, 0}));
    Emitter emitter = square(R"({"texture": {"path": "clear.png"}})");
    for (const Blend blend :
         {Blend::alpha, Blend::additive, Blend::multiply, Blend::subtractive, Blend::premultiplied}) {
        emitter.texture.blend = blend;
        EXPECT_THAT(color_at(draw(emitter)), is_near({blend == Blend::premultiplied ? 0.8 : 0.4, 0.4, 0.4}));
    }
}

TEST_F(Drawing, SizeIsTheFullWidthAndRotationIsAnticlockwise) {
    EXPECT_EQ(extent_of(draw(square(R"({"geometry": {"size_start": 3, "aspect": 0.5}})"))), std::pair(48, 24));
    add_halves("halves.png", 8, 8);
    EXPECT_THAT(color_at(draw(square(R"({"texture": {"path": "halves.png"}})")), 0, 0.7), is_near({1, 0, 0}));
    const Image turned = draw(square(R"({"texture": {"path": "halves.png"}, "geometry": {"rotation": 1.5708}})"));
    EXPECT_THAT(color_at(turned, -0.7, 0), is_near({1, 0, 0}));
}

TEST_F(Drawing, TheCubeHidesWhatIsBehindItAndNotWhatIsInFront) {
    stage.scenery.cube = glm::vec3(0);
    const glm::vec3 cube = color_at(draw(Effect{}));
    const Image behind = draw(square(R"({"shape": {"offset": [0, 0, -1]}})"));
    EXPECT_THAT(color_at(behind), is_near(cube));
    EXPECT_THAT(color_at(behind, 0.8), is_near({1, 1, 1}));
    EXPECT_THAT(color_at(draw(square(R"({"shape": {"offset": [0, 0, 1]}})"))), is_near({1, 1, 1}));
    EXPECT_LT(cube.r, 0.9);
}

TEST_F(Drawing, DepthIsWrittenOnlyWhenAskedAndOnlyAboveTheCutoff) {
    Emitter front =
        square(R"({"shape": {"offset": [0, 0, 1]}, "texture": {"color_start": [1, 0, 0], "alpha_start": 0.6}})");
    const Emitter back = square(R"({"texture": {"color_start": [0, 1, 0]}})");
    EXPECT_THAT(color_at(draw(effect_of({front, back}))), is_near({0.6, 1, 0}));
    front.texture.depth_write = true;
    EXPECT_THAT(color_at(draw(effect_of({front, back}))), is_near({0.6, 0, 0}));
    front.texture.alpha_cutoff = 0.7;
    EXPECT_THAT(color_at(draw(effect_of({front, back}))), is_near({0, 1, 0}));
}

TEST_F(Drawing, FramesNeverBleedIntoEachOtherEnlargedOrMinified) {
    for (const int texels : {2, 256}) {
        add_halves("strip.png", texels, 2 * texels);
        Emitter emitter = square(R"({"texture": {"path": "strip.png"}})");
        emitter.geometry.size_start = texels == 2 ? 3.9 : 0.15;
        Stills source = film(effect_of({emitter}));
        const Image first = source.frame_at(time_from_ms(999));
        const Image last = source.frame_at(time_from_ms(2000) - 1);
        EXPECT_THAT(color_at(first), is_near({1, 0, 0}));
        EXPECT_THAT(color_at(last), is_near({0, 1, 0}));
        EXPECT_EQ(std::ranges::max(first.pixels, {}, &Rgba::g).g, 0);
        EXPECT_EQ(std::ranges::max(last.pixels, {}, &Rgba::r).r, 0);
    }
}

TEST_F(Drawing, BlendedFramesCrossFade) {
    add_halves("strip.png", 2, 4);
    const Emitter emitter = square(R"({"texture": {"path": "strip.png", "flipbook": {"blend_frames": true}}})");
    EXPECT_THAT(color_at(draw(emitter, 200)), is_near({0.8, 0.2, 0}, one_step));
}

TEST_F(Drawing, MinifyingAveragesTheTexture) {
    Image stripes(256, 256, red);
    for (std::size_t i = 0; i < stripes.pixels.size(); i += 4) stripes.pixels[i] = green;
    add_image("stripes.png", stripes);
    const Emitter emitter = square(R"({"texture": {"path": "stripes.png"}, "geometry": {"size_start": 0.5}})");
    EXPECT_THAT(color_at(draw(emitter)), is_near({0.75, 0.25, 0}, 2 * one_step));
}

TEST_F(Drawing, TheNearestFilterKeepsTexelsSharp) {
    add_halves("halves.png", 2, 2);
    Emitter emitter = square(R"({"texture": {"path": "halves.png"}})");
    EXPECT_THAT(color_at(draw(emitter), 0, 0.03), is_near({0.53, 0.47, 0}, 0.01));
    emitter.texture.filter = Filter::nearest;
    EXPECT_THAT(color_at(draw(emitter), 0, 0.03), is_near({1, 0, 0}));
}

TEST_F(Drawing, SpritesLieInAPlaneOrLeadWithTheirTopOrStretchBehind) {
    EXPECT_EQ(extent_of(draw(square(R"({"geometry": {"facing": "plane", "normal": [0, 1.7320508, 1]}})"))),
              std::pair(32, 16));
    add_halves("halves.png", 8, 8);
    const Image aligned = draw(square(R"({"geometry": {"facing": "velocity", "aspect": 1.5},
        "launch": {"velocity": [1, 0, 0]}, "texture": {"path": "halves.png"}})"));
    EXPECT_EQ(extent_of(aligned), std::pair(48, 32));
    EXPECT_THAT(color_at(aligned, 1), is_near({1, 0, 0}));
    const Image streak = draw(square(R"({"geometry": {"facing": "stretch", "size_start": 0.5, "stretch_ms": 100},
        "launch": {"velocity": [10, 0, 0]}, "shape": {"offset": [-2, 0, 0]}})"),
                              200);
    EXPECT_EQ(extent_of(streak), std::pair(24, 8));
    EXPECT_THAT(color_at(streak, -1.2), is_near({1, 1, 1}));
}

TEST_F(Drawing, AStretchedSpriteAtRestAtItsApexOrFlyingAtTheCameraStandsUpright) {
    add_halves("halves.png", 8, 8);
    for (const std::string motion : {R"("launch": {})", R"("launch": {"velocity": [0, 0, 1]})",
                                     R"("launch": {"velocity": [0, 1, 0]}, "physics": {"gravity": [0, -2, 0]})",
                                     R"("launch": {"velocity": [0, 1.5, 0]}, "physics": {"gravity": [0, -3, 0]})"}) {
        const Image image = draw(
            square(R"({"geometry": {"facing": "stretch"}, "texture": {"path": "halves.png"}, )" + motion + "}"), 500);
        EXPECT_EQ(extent_of(image), std::pair(32, 32)) << motion;
        EXPECT_THAT(color_at(image, 0, 0.9), is_near({1, 0, 0})) << motion;
    }
}

TEST_F(Drawing, ARibbonCoversItsPathAndNothingBetweenRibbons) {
    Emitter emitter = square(R"({"geometry": {"size_start": 0.5}, "launch": {"velocity": [2, 0, 0]},
        "shape": {"size": [0, 2, 0], "fill": "edge", "offset": [-1, 0, 0]},
        "trail": {"length_ms": 500, "width_end": 1, "alpha_end": 1, "path": "white.png", "draw_head": false}})");
    emitter.life.bursts[0].count = 20;
    emitter.life.capacity = 20;
    const Image image = draw(emitter, 1000);
    EXPECT_EQ(extent_of(image), std::pair(16, 40));
    EXPECT_EQ(std::ranges::count(image.pixels, white), 2 * 16 * 8);
}

TEST_F(Drawing, SoftEdgesAreHalfFadedAtHalfTheirDistanceFromTheScene) {
    stage.scenery.cube = glm::vec3(0);
    const Emitter emitter = square(
        R"({"shape": {"offset": [0, 0, 1]}, "texture": {"softness": 1, "blend": "alpha", "color_start": [1, 0, 0]}})");
    for (const bool orthographic : {true, false}) {
        Camera camera = Camera::front(4);
        camera.orthographic = orthographic;
        look_through(camera);
        const glm::vec3 cube = color_at(draw(Effect{}));
        const Image image = draw(emitter);
        EXPECT_THAT(color_at(image), is_near((cube + glm::vec3(1, 0, 0)) / 2.0F, 2 * one_step));
        EXPECT_THAT(color_at(image, 0.8), is_near({1, 0, 0}));
    }
}

TEST_F(Drawing, BloomSpillsOnlyLightAboveItsThresholdAndKeepsItsHue) {
    Effect effect = effect_of({square(R"({"geometry": {"size_start": 0.5}, "texture": {"color_start": [4, 0, 0]}})")});
    EXPECT_EQ(extent_of(draw(effect)), std::pair(8, 8));
    effect.post_processing.bloom = 1;
    const Image glowing = draw(effect);
    EXPECT_GT(color_at(glowing, 0.4).r, color_at(glowing, 0.7).r);
    EXPECT_GT(color_at(glowing, 0.7).r, 0);
    EXPECT_EQ(color_at(glowing, 0.4).g, 0);
    effect.post_processing.bloom_threshold = 4;
    EXPECT_EQ(extent_of(draw(effect)), std::pair(8, 8));
}

TEST_F(Drawing, HistoryFadesByItsShareEachTickAndReachesBlackAndWhite) {
    Effect effect = effect_of(
        {square(R"({"life": {"lifetime_ms": 10}, "texture": {"blend": "alpha", "color_start": [1, 0, 0]}})")});
    effect.post_processing.afterimage = 0.995;
    for (const float level : {0.0F, 1.0F}) {
        stage.background = glm::vec3(level);
        Stills source = film(effect);
        for (const int ticks : {1, 100, 1400}) {
            const auto kept = static_cast<float>(std::pow(0.995, ticks));
            EXPECT_THAT(color_at(source.frame_at(start_of_tick(ticks))),
                        is_near(glm::mix(stage.background, glm::vec3(1, 0, 0), kept), one_step / 2));
        }
    }
    effect.post_processing.afterimage = 1;
    EXPECT_THAT(color_at(draw(effect, 2000)), is_near({1, 0, 0}));
}

TEST_F(Drawing, HistoryIsAlikeAtAnyFrameRateAndAfterASeek) {
    Effect effect = one_emitter(R"({"launch": {"random_speed": 3}, "trail": {"length_ms": 100}})");
    effect.post_processing.afterimage = 0.8;
    const Image sought = draw(effect, 2000);
    for (const int fps : {7, 100}) {
        Stills source = film(effect);
        Image played;
        for (int frame = 0; frame <= 2 * fps; ++frame) played = source.frame_at(time_from_ms(frame * 1000.0 / fps));
        for (std::size_t i = 0; i < played.pixels.size(); ++i) ASSERT_NEAR(played.pixels[i].r, sought.pixels[i].r, 1);
    }
    effect.post_processing.afterimage = 0;
    EXPECT_FALSE(draw(effect, 2000) == sought);
}

TEST_F(Drawing, AnExportedWhiteDiscHasNoDarkFringeEvenWhenFiltered) {
    transparency = Transparency::straight;
    for (const Blend blend : {Blend::alpha, Blend::additive}) {
        Effect effect = burst_of(1, R"({"geometry": {"size_start": 3}})");
        effect.emitters[0].texture.blend = blend;
        const Image image = draw(effect);
        EXPECT_EQ(image.at(0, 0).a, 0);
        EXPECT_GT(image.at(side / 2, side / 2).a, 250);
        for (int y = 1; y < side - 1; ++y) {
            for (int x = 1; x < side - 1; ++x) {
                if (image.at(x, y).a == 0) continue;
                for (int near = 0; near < 9; ++near) ASSERT_EQ(image.at(x + near % 3 - 1, y + near / 3 - 1).g, 255);
            }
        }
    }
}

TEST_F(Drawing, ExportedFireAndSmokeLaidOverBlackIsTheLivePicture) {
    const Effect effect = one_emitter(R"({"launch": {"random_speed": 2}, "geometry": {"size_start": 1},
        "texture": {"color_start": [1, 0.4, 0.1]}}, {"launch": {"random_speed": 2}, "geometry": {"size_start": 1},
        "texture": {"blend": "alpha", "color_start": [0, 0, 0], "alpha_start": 0.3}})");
    const Image live = draw(effect, 500);
    transparency = Transparency::straight;
    const Image exported = draw(effect, 500);
    for (std::size_t i = 0; i < live.pixels.size(); ++i) {
        ASSERT_NEAR(exported.pixels[i].g * exported.pixels[i].a / 255.0, live.pixels[i].g, 2);
    }
    EXPECT_GT(extent_of(live).first, 16);
}

TEST_F(Drawing, EachEmitterIsOneDrawCall) {
    static std::vector<GLsizei> instances;
    instances.clear();
    const auto real = std::exchange(glad_glDrawArraysInstanced,
                                    [](GLenum, GLint, GLsizei, GLsizei count) { instances.push_back(count); });
    draw(burst_of(20000, R"({"texture": {"sort": "depth"}}, {"life": {"emit_count": 7}})"));
    glad_glDrawArraysInstanced = real;
    EXPECT_THAT(instances, testing::ElementsAre(20000, 7));
}

TEST_F(Drawing, ASpriteThinnerThanAPixelNeverBlinksOut) {
    Emitter speck = square(R"({"geometry": {"size_start": 0.03125}})");  // half a pixel
    for (const double x : {0.0, 0.01, 0.03125, 0.05}) {
        speck.shape.offset = {x, x, 0};
        int light = 0;
        const Image image = draw(speck);
        for (const Rgba pixel : image.pixels) light += pixel.r;
        // It is a quarter of a pixel's light, which is spread over 2.25 pixels and sampled at 1 to 4.
        EXPECT_THAT(light, testing::AllOf(testing::Ge(28), testing::Le(116))) << x;
    }
}

TEST_F(Drawing, AClothIsOneSurfaceWithItsImageUprightOverAllOfIt) {
    add_halves("halves.png", 16, 16);
    const Image image = draw(square(R"({"texture": {"path": "halves.png", "blend": "alpha"},
        "links": {"type": "cloth", "columns": 5, "rows": 3, "width": 3, "height": 2, "shine": 0}})"));
    EXPECT_EQ(extent_of(image), std::pair(48, 32));
    const float lit = color_at(image, 0, 0.5).r;
    EXPECT_GT(lit, 0.5);
    for (const double x : {-1.4, -0.3, 1.4}) {
        EXPECT_THAT(color_at(image, x, 0.9), is_near({lit, 0, 0}, one_step));
        EXPECT_THAT(color_at(image, x, -0.9), is_near({0, lit, 0}, one_step));
    }
}

TEST_F(Drawing, ASurfaceIsLitFromTheUpperLeftAndAlikeOnBothSides) {
    const auto brightness = [&](double about_x, double about_y) {
        Emitter cloth =
            square(R"({"texture": {"color_start": [0.5, 0.5, 0.5]}, "links": {"type": "cloth", "shine": 0}})");
        cloth.shape.rotation = {about_x, about_y, 0};
        return color_at(draw(cloth)).r;
    };
    const float head_on = brightness(0, 0);
    EXPECT_GT(brightness(-0.6, 0), head_on + 0.05);
    EXPECT_GT(brightness(0, -0.6), head_on + 0.05);
    EXPECT_LT(brightness(0.6, 0), head_on - 0.05);
    EXPECT_NEAR(brightness(0, quantities::pi), head_on, one_step);
}

TEST_F(Drawing, LinesRunAlongRowsAndColumnsAndNowhereElse) {
    const Image net = draw(square(R"({"geometry": {"size_start": 0.25},
        "links": {"type": "cloth", "columns": 3, "rows": 2, "width": 3, "height": 2, "draw": "lines"}})"));
    for (const glm::dvec2 on : {glm::dvec2(-0.7, 1), {0.7, -1}, {-1.5, 0}, {0, 0}, {1.5, 0}})
        EXPECT_EQ(color_at(net, on.x, on.y), glm::vec3(1)) << on.x << " " << on.y;
    for (const glm::dvec2 off : {glm::dvec2(-0.75, 0), {0.75, 0}, {0.75, 0.5}, {0, 1.3}})
        EXPECT_EQ(color_at(net, off.x, off.y), glm::vec3(0)) << off.x << " " << off.y;
    const Image rope = draw(square(R"({"geometry": {"size_start": 0.25}, "links": {"type": "rope", "width": 3}})"));
    EXPECT_EQ(extent_of(rope), std::pair(48, 4));
}

}  // namespace
}  // namespace mote::test

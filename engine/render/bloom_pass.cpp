#include "render/bloom_pass.h"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>

namespace mote {
namespace {

constexpr int smallest_height = 4;

// A level counts by its own height, not by its place in the pyramid, so that the glow covers the same
// share of the picture at any size. Radius 0 favours levels 512 high, and radius 1 those 16 high.
float weight_of(int height, float radius) {
    const float octaves = std::log2(static_cast<float>(height)) - std::lerp(9.0F, 4.0F, radius);
    return std::exp(-octaves * octaves / 7);
}

}  // namespace

BloomPass::BloomPass() : down_("bloom_down.frag"), up_("bloom_up.frag") {}

void BloomPass::gather(const gl::Target& picture, float threshold, float radius) {
    down_.use();
    glDisable(GL_BLEND);
    std::size_t count = 0;
    float total_weight = 0;
    for (glm::ivec2 size = picture.size(); count == 0 || size.y >= 2 * smallest_height; ++count) {
        size = glm::max((size + 1) / 2, 1);
        if (levels_.size() == count) levels_.emplace_back(GL_RGBA16F, gl::Target::Depth::without);
        levels_[count].resize(size);
        levels_[count].bind();
        gl::bind_texture(0, count == 0 ? picture.color() : levels_[count - 1].color());
        down_.set("threshold", count == 0 ? threshold : 0.0F);
        down_.draw();
        total_weight += weight_of(size.y, radius);
    }

    // Going up, each level is scaled by its weight as the sum of the smaller ones is added to it. A driver may round
    // that to 8 bits, which does no harm since it is applied only once.
    const auto share_of = [&](std::size_t level) { return weight_of(levels_[level].size().y, radius) / total_weight; };
    up_.use();
    up_.set("fades", false);
    gl::set_blend({GL_ONE, GL_CONSTANT_ALPHA}, gl::keep);
    last_weight_ = share_of(count - 1);
    for (std::size_t level = count - 1; level > 0; --level) {
        levels_[level - 1].bind();
        glBlendColor(0, 0, 0, share_of(level - 1));
        gl::bind_texture(0, levels_[level].color());
        up_.set("weight", std::exchange(last_weight_, 1));
        up_.draw();
    }
}

void BloomPass::add(float strength, bool fades) const {
    up_.use();
    gl::set_blend(gl::add, gl::keep);
    gl::bind_texture(0, levels_.front().color());
    up_.set("weight", last_weight_ * strength);
    up_.set("fades", fades);
    up_.draw();
}

}  // namespace mote

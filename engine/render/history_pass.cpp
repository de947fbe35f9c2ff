#include "render/history_pass.h"

#include <shaders.h>

namespace mote {

HistoryPass::HistoryPass() : fill_(shaders::fill_frag), lay_(shaders::history_frag) {}

void HistoryPass::fade(glm::vec3 background, float kept) const {
    // The share goes through the source's alpha: a driver may round a constant blend colour to 8 bits.
    gl::set_blend({GL_ONE, GL_SRC_ALPHA}, {GL_ZERO, GL_SRC_ALPHA});
    fill_.use();
    fill_.set("color", glm::vec4(background * (1 - kept), kept));
    fill_.draw();
}

void HistoryPass::lay(const gl::Target& history, glm::vec3 background, float kept) const {
    gl::set_blend(gl::over, gl::over);
    gl::bind_texture(0, history.color());
    lay_.use();
    lay_.set("background", background);
    lay_.set("kept", kept);
    lay_.draw();
}

}  // namespace mote

// The functions of mote.h that give materials to a game's own renderer.
#include <shaders.h>

#include "api/boundary.h"
#include "api/handles.h"

using namespace mote::api;

static_assert(std::extent_v<decltype(mote_material::images)> == mote::material_slot_count);

mote_status mote_get_material(const mote_instance* instance, int32_t index, mote_material* material) {
    if (instance == nullptr || material == nullptr) return MOTE_BAD_ARGUMENT;
    if (index < 0 || index >= std::ssize(instance->items())) return MOTE_NOT_FOUND;
    const mote::DrawItem& item = instance->items()[static_cast<std::size_t>(index)];
    const Asset& asset = instance->asset();
    *material = {item.material.stages.bits,
                 item.material.values.data(),
                 mote::MaterialValues::rows,
                 item.material.distorts(),
                 {}};
    for (std::size_t slot = 0; slot < mote::material_slot_count; ++slot) {
        const std::int32_t texture =
            slot == 0 ? instance->texture_index_of(item) : asset.texture_uses[item.emitter].material[slot - 1];
        const glm::bvec2 wraps = item.material.wraps(slot);
        material->images[slot] = {texture < 0 ? nullptr : &asset.textures[static_cast<std::size_t>(texture)], texture,
                                  wraps.x, wraps.y};
    }
    return MOTE_OK;
}

const char* mote_get_material_shader(void) {
    // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): it views the whole of a literal
    constexpr const char* text =
        std::ranges::find(mote::shaders::files, "material.glsl", &mote::shaders::File::name)->text.data();
    return text;
}

mote_shading mote_get_shading(const mote_instance* instance) {
    if (instance == nullptr) return {};
    const auto [light, tone_mapping] = mote::shading_of(instance->simulation());
    return {{to_c(light.direction), to_c(light.color), to_c(light.ambient)}, tone_mapping};
}

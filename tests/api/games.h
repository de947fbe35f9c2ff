#pragma once

#include "api/batches.h"
#include "api/boundary.h"
#include "api/mote.hpp"

namespace mote::test {

// The text must outlive it.
inline mote_effect_def from_text(std::string_view json) {
    mote_effect_def def = MOTE_EFFECT_DEF;
    def.text = json.data();
    def.text_size = json.size();
    return def;
}

inline runtime::Effect load(std::string_view json) { return runtime::Effect(from_text(json)); }

inline std::vector<Sprite> sprites_of(runtime::Instance& instance) {
    mote_build_batches(instance, {0, 0, -1});
    std::vector<Sprite> sprites;
    for (std::int32_t index = 0; const mote_batch* batch = mote_get_batch(instance, index); ++index) {
        const auto* first = reinterpret_cast<const Sprite*>(batch->sprites);
        if (first != nullptr) sprites.insert(sprites.end(), first, first + batch->count);
    }
    return sprites;
}

}  // namespace mote::test

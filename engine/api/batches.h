// A draw item as mote.h has it. The records have one layout on both sides, so none is copied.
#pragma once

#include "api/mote.h"
#include "geometry/draw_item.h"

namespace mote::api {

mote_batch batch_of(const DrawItem& item, const mote_texture& texture, std::int32_t texture_index);

}  // namespace mote::api

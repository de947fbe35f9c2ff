#pragma once

#include "geometry/streams.h"
#include "simd/buffer.h"

namespace mote {

// Room for records, in as many streams as are asked for.
class RecordBuffers {
public:
    // The contents are lost if it has to grow.
    template <class IsWanted>
    WritableStreams room_for(std::size_t count, const IsWanted& is_wanted) {
        WritableStreams room{.count = count};
        for_each_stream([&](auto stream) {
            if (!is_wanted(stream)) return;
            Buffer<float>& buffer = buffers_[static_cast<std::size_t>(Stream(stream))];
            buffer.make_room(count * stream.floats);
            room[stream] = buffer.data();
        });
        return room;
    }

private:
    std::array<Buffer<float>, stream_count> buffers_;
};

}  // namespace mote

#pragma once

#include <memory>
#include <ostream>

#include "image/image.h"

namespace mote {

// Encodes a PNG some rows at a time, so that it need never be in memory whole.
class PngStream {
public:
    enum class Channels : std::uint8_t { rgb, rgba };

    // `out` must outlive it, and is where a failed write shows.
    PngStream(std::ostream& out, int width, int height, Channels channels = Channels::rgba);
    ~PngStream();

    void add(const Image& rows);
    void finish();

private:
    struct Encoder;
    std::unique_ptr<Encoder> encoder_;
};

}  // namespace mote

#pragma once

#include <filesystem>
#include <memory>

#include "image/image.h"

namespace mote {

// Writes a PNG file some rows at a time, so that it need never be in memory whole.
class PngStream {
public:
    // Errors name `shown`, the file that this one is to become.
    PngStream(const std::filesystem::path& file, const std::filesystem::path& shown, int width, int height);
    ~PngStream();

    void add(const Image& rows);
    void finish();

private:
    struct Encoder;
    std::unique_ptr<Encoder> encoder_;
};

}  // namespace mote

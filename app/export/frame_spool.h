#pragma once

#include <filesystem>
#include <memory>

#include "image/image.h"

struct gzFile_s;

namespace mote {

// Frames that wait on disk, compressed, for a second pass. All are added, and then all are read back in order.
class FrameSpool {
public:
    // Errors name `shown`, the file that the frames are for.
    FrameSpool(std::filesystem::path path, std::filesystem::path shown);

    void add(const Image& frame);
    void rewind();
    // `frame` must have the size of the one that was added.
    void read_into(Image& frame);

private:
    void open(const char* mode);
    void check(bool succeeded) const;

    std::filesystem::path path_;
    std::filesystem::path shown_;
    std::unique_ptr<gzFile_s, int (*)(gzFile_s*)> file_;
};

}  // namespace mote

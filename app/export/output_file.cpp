#include "export/output_file.h"

#include <cerrno>
#include <system_error>

#include "os/atomic_write.h"

namespace mote {

OutputFile::OutputFile(const std::filesystem::path& path, std::filesystem::path shown)
    : shown_(std::move(shown)), stream_(path, std::ios::binary) {
    check();
}

void OutputFile::check() const {
    if (!stream_) os::refuse_to_write(shown_, std::generic_category().message(errno));
}

void OutputFile::close() {
    stream_.close();
    check();
}

}  // namespace mote

#pragma once

#include <filesystem>
#include <fstream>

namespace mote {

// A file that is written in pieces. A failed write is kept until `check`, so that no exception crosses a C library.
class OutputFile {
public:
    // Errors name `shown`, the file that this one is to become.
    OutputFile(const std::filesystem::path& path, std::filesystem::path shown);

    [[nodiscard]] std::ostream& stream() { return stream_; }
    // Both throw if any write has failed.
    void check() const;
    void close();

private:
    std::filesystem::path shown_;
    std::ofstream stream_;
};

}  // namespace mote

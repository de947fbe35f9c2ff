#pragma once

#include <string>

namespace mote {

// A file name with an optional place for a frame number: %d or %04d. Any other % is part of the name.
class FrameNames {
public:
    explicit FrameNames(const std::string& pattern);

    [[nodiscard]] bool is_numbered() const { return digits_ > 0; }
    [[nodiscard]] std::string name(int frame) const;
    [[nodiscard]] bool includes(const std::string& file) const;

private:
    std::string before_;
    std::string after_;
    int digits_ = 0;
};

}  // namespace mote

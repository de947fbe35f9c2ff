#pragma once

#include <string>
#include <vector>

namespace mote {

// A file name with an optional place for a frame number: %d or %04d. Any other % is part of the name.
class FrameNames {
public:
    explicit FrameNames(const std::string& pattern);

    [[nodiscard]] bool is_numbered() const { return digits_ > 0; }
    [[nodiscard]] std::string name(int frame) const;
    // The numbers of those that exist, in order.
    [[nodiscard]] std::vector<int> frames_on_disk() const;

private:
    std::string before_;
    std::string after_;
    int digits_ = 0;
};

}  // namespace mote

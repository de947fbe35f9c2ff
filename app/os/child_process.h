#pragma once

#include <optional>
#include <string>
#include <vector>

namespace mote::os {

// Another program, whose output is collected without ever waiting for it. It is ended with this object.
class ChildProcess {
public:
    struct Result {
        int status;
        std::string output;
    };

    // The first argument is looked for on the PATH. No shell is involved.
    explicit ChildProcess(std::vector<std::string> arguments);
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    ~ChildProcess();

    [[nodiscard]] bool has_started() const { return id_ > 0; }
    // Gives the result once, when the program has ended.
    std::optional<Result> poll();

private:
    int id_ = 0;
    int pipe_ = -1;
    std::string output_;
};

}  // namespace mote::os

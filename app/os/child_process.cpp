#include "os/child_process.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>

namespace mote::os {

ChildProcess::ChildProcess(std::vector<std::string> arguments) {
    std::array<int, 2> ends{};
    if (::pipe2(ends.data(), O_CLOEXEC) != 0) return;
    pipe_ = ends[0];
    ::fcntl(pipe_, F_SETFL, O_NONBLOCK);
    std::vector<char*> pointers(arguments.size() + 1);
    std::ranges::transform(arguments, pointers.begin(), [](std::string& argument) { return argument.data(); });
    posix_spawn_file_actions_t actions;
    ::posix_spawn_file_actions_init(&actions);
    ::posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    if (::posix_spawnp(&id_, pointers[0], &actions, nullptr, pointers.data(), environ) != 0) id_ = 0;
    ::posix_spawn_file_actions_destroy(&actions);
    ::close(ends[1]);
}

ChildProcess::~ChildProcess() {
    if (id_ > 0) {
        ::kill(id_, SIGKILL);
        ::waitpid(id_, nullptr, 0);
    }
    if (pipe_ >= 0) ::close(pipe_);
}

std::optional<ChildProcess::Result> ChildProcess::poll() {
    int status = 0;
    const bool has_ended = id_ > 0 && ::waitpid(id_, &status, WNOHANG) == id_;
    std::array<char, 1024> chunk{};
    for (ssize_t size = 0; (size = ::read(pipe_, chunk.data(), chunk.size())) > 0;) {
        output_.append(chunk.data(), static_cast<std::size_t>(size));
    }
    if (!has_ended) return std::nullopt;
    id_ = 0;
    return Result{WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), output_};
}

}  // namespace mote::os

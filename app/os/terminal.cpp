#include "os/terminal.h"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>

namespace mote::os {
namespace {

constexpr std::array interruptions{SIGINT, SIGTERM, SIGHUP};

}  // namespace

bool errors_go_to_terminal() { return ::isatty(STDERR_FILENO) != 0; }

void settle_signals() {
    std::signal(SIGXFSZ, SIG_IGN);
    std::signal(SIGCHLD, SIG_DFL);
}

void hold_interruptions() {
    sigset_t held;
    ::sigemptyset(&held);
    for (const int signal : interruptions) {
        // One that is ignored, as under nohup, would be kept if it were held.
        struct sigaction action{};
        if (::sigaction(signal, nullptr, &action) == 0 && action.sa_handler != SIG_IGN) ::sigaddset(&held, signal);
    }
    ::pthread_sigmask(SIG_BLOCK, &held, nullptr);
}

bool is_interrupted() {
    sigset_t pending;
    ::sigpending(&pending);
    return std::ranges::any_of(interruptions, [&](int signal) { return ::sigismember(&pending, signal) == 1; });
}

SurviveClosedPipes::SurviveClosedPipes() : earlier_handler_(std::signal(SIGPIPE, SIG_IGN)) {}

SurviveClosedPipes::~SurviveClosedPipes() { std::signal(SIGPIPE, earlier_handler_); }

}  // namespace mote::os

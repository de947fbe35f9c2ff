#pragma once

namespace mote::os {

bool errors_go_to_terminal();

// Makes a limit on file size a failed write and not a sudden end, and lets child processes be waited for, whatever
// the program that started this one had set.
void settle_signals();

// From now on Ctrl+C and requests to end wait, so that a job can tidy up. Call it before any thread is started.
void hold_interruptions();
bool is_interrupted();

// While it lasts, writing to a pipe that has no reader fails, and does not end the process on the spot.
class SurviveClosedPipes {
public:
    SurviveClosedPipes();
    SurviveClosedPipes(const SurviveClosedPipes&) = delete;
    SurviveClosedPipes& operator=(const SurviveClosedPipes&) = delete;
    ~SurviveClosedPipes();

private:
    void (*earlier_handler_)(int);
};

}  // namespace mote::os

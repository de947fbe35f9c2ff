#pragma once

namespace mote {

// A current OpenGL 3.3 context that needs no display. Throws std::runtime_error if there is none to be had.
class HeadlessGl {
public:
    HeadlessGl();
    HeadlessGl(const HeadlessGl&) = delete;
    HeadlessGl& operator=(const HeadlessGl&) = delete;
    ~HeadlessGl();

private:
    bool try_display(void* display);
    void* display_ = nullptr;
};

}  // namespace mote

#include "window/worker_context.h"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include <stdexcept>

namespace mote {

// The hints that the window set still hold.
WorkerContext::WorkerContext() {
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    hidden_window_ = glfwCreateWindow(1, 1, "", nullptr, nullptr);
    glfwWindowHint(GLFW_VISIBLE, GLFW_TRUE);
    if (hidden_window_ == nullptr)
        throw std::runtime_error("The graphics driver gives no second OpenGL context. Export with mote render.");
}

WorkerContext::~WorkerContext() { glfwDestroyWindow(hidden_window_); }

WorkerContext::Use::Use(const WorkerContext& context) { glfwMakeContextCurrent(context.hidden_window_); }

WorkerContext::Use::~Use() { glfwMakeContextCurrent(nullptr); }

}  // namespace mote

#pragma once

struct GLFWwindow;

namespace mote {

// An OpenGL context for another thread. Make it and destroy it on the thread of the window, while that is open.
class WorkerContext {
public:
    // Throws std::runtime_error if the driver gives none.
    WorkerContext();
    WorkerContext(const WorkerContext&) = delete;
    WorkerContext& operator=(const WorkerContext&) = delete;
    ~WorkerContext();

    // The context is current on this thread while one of these lives.
    class Use {
    public:
        explicit Use(const WorkerContext& context);
        Use(const Use&) = delete;
        Use& operator=(const Use&) = delete;
        ~Use();
    };

private:
    GLFWwindow* hidden_window_ = nullptr;
};

}  // namespace mote

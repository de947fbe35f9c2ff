#include "gui/desktop.h"

#include <X11/Xatom.h>
#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <csignal>
#include <stdexcept>
#include <string_view>
#include <thread>

#include "support/system.h"

namespace mote::test {
namespace {

class Connection {
public:
    explicit Connection(const std::string& name) : display(XOpenDisplay(name.c_str())) {
        if (display == nullptr) throw std::runtime_error("cannot reach the X server " + name);
    }
    Connection(const Connection&) = delete;
    Connection& operator=(const Connection&) = delete;
    ~Connection() { XCloseDisplay(display); }

    [[nodiscard]] Atom atom(const char* name) const { return XInternAtom(display, name, False); }

    [[nodiscard]] Window open_window() const {
        Window unused = 0;
        Window* children = nullptr;
        unsigned count = 0;
        XQueryTree(display, DefaultRootWindow(display), &unused, &unused, &children, &count);
        Window found = 0;
        for (unsigned i = 0; i < count; ++i) {
            XWindowAttributes attributes{};
            XGetWindowAttributes(display, children[i], &attributes);
            if (attributes.map_state == IsViewable) found = children[i];
        }
        XFree(children);
        if (found == 0) throw std::runtime_error("no window is open");
        return found;
    }

    void send(Window to, const char* type, std::initializer_list<unsigned long> data) const {
        XEvent event{};
        event.xclient.type = ClientMessage;
        event.xclient.window = to;
        event.xclient.message_type = atom(type);
        event.xclient.format = 32;
        std::ranges::transform(data, event.xclient.data.l, [](unsigned long word) { return static_cast<long>(word); });
        XSendEvent(display, to, False, NoEventMask, &event);
        XSync(display, False);
    }

    Display* const display;
};

std::string last_title_in(const std::string& wayland_log) {
    constexpr std::string_view request = ".set_title(\"";
    const std::size_t found = wayland_log.rfind(request);
    if (found == std::string::npos) throw std::runtime_error("the window never set its title");
    const std::size_t start = found + request.size();
    return wayland_log.substr(start, wayland_log.find("\")\n", start) - start);
}

}  // namespace

Process::Process(const std::vector<std::string>& arguments, const std::vector<std::string>& environment,
                 const std::filesystem::path& folder, const std::filesystem::path& output) {
    std::vector<std::string> words{"env"};
    words.insert(words.end(), environment.begin(), environment.end());
    words.insert(words.end(), arguments.begin(), arguments.end());
    std::vector<char*> pointers(words.size() + 1);
    std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
    id_ = ::fork();
    if (id_ < 0) throw std::runtime_error("cannot start " + arguments.front());
    if (id_ > 0) return;
    ::prctl(PR_SET_PDEATHSIG, SIGTERM);
    ::dup2(::open(output.c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0600), STDOUT_FILENO);
    if (::chdir(folder.c_str()) == 0) ::execvp(pointers[0], pointers.data());
    ::_exit(127);
}

Process::~Process() {
    if (exit_status()) return;
    ::kill(id_, SIGTERM);
    ::waitpid(id_, nullptr, 0);
}

void Process::kill() {
    ::kill(id_, SIGKILL);
    eventually([this] { return exit_status().has_value(); });
}

std::optional<int> Process::exit_status() {
    int status = 0;
    if (!status_ && ::waitpid(id_, &status, WNOHANG) == id_) {
        status_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    }
    return status_;
}

bool eventually(const std::function<bool()>& is_done) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(40);
    while (!is_done()) {
        if (std::chrono::steady_clock::now() > deadline) return false;
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    return true;
}

// The server picks a free display, and prints its number once it is ready.
Desktop::Desktop(const std::filesystem::path& folder, const std::string& size)
    : server_({"Xvfb", "-displayfd", "1", "-screen", "0", size + "x24", "-nolisten", "tcp", "-noreset"}, {}, folder,
              folder / "display"),
      wayland_log_(folder / "wayland.log") {
    const auto has_started = [&] {
        if (server_.exit_status()) throw std::runtime_error("Xvfb did not start. ./run test installs it.");
        if (std::filesystem::exists(folder / "display")) display_ = contents_of(folder / "display");
        return display_.ends_with('\n');
    };
    if (!eventually(has_started)) throw std::runtime_error("Xvfb never became ready");
    display_.pop_back();
    display_.insert(0, 1, ':');
}

void Desktop::set_scale(int percent) const {
    const Connection x(display_);
    const std::string resources = std::string("Xft.dpi: ").append(std::to_string(96 * percent / 100)).append("\n");
    XChangeProperty(x.display, DefaultRootWindow(x.display), XA_RESOURCE_MANAGER, XA_STRING, 8, PropModeReplace,
                    reinterpret_cast<const unsigned char*>(resources.data()), static_cast<int>(resources.size()));
}

std::string Desktop::window_title() const {
    if (std::filesystem::exists(wayland_log_)) return last_title_in(contents_of(wayland_log_));
    const Connection x(display_);
    XTextProperty text{};
    XGetTextProperty(x.display, x.open_window(), &text, x.atom("_NET_WM_NAME"));
    std::string title(reinterpret_cast<const char*>(text.value), text.nitems);
    XFree(text.value);
    return title;
}

void Desktop::ask_to_close() const {
    const Connection x(display_);
    x.send(x.open_window(), "WM_PROTOCOLS", {x.atom("WM_DELETE_WINDOW")});
}

void Desktop::fill_screen() const {
    const Connection x(display_);
    const Screen* screen = DefaultScreenOfDisplay(x.display);
    const Window window = x.open_window();
    XMoveResizeWindow(x.display, window, 0, 0, static_cast<unsigned>(screen->width),
                      static_cast<unsigned>(screen->height));
    XSetInputFocus(x.display, window, RevertToPointerRoot, CurrentTime);
}

// The source's side of the XDND protocol.
void Desktop::drop_file(const std::filesystem::path& file) const {
    const Connection x(display_);
    const Window target = x.open_window();
    const Window source = XCreateSimpleWindow(x.display, DefaultRootWindow(x.display), 0, 0, 1, 1, 0, 0, 0);
    XSetSelectionOwner(x.display, x.atom("XdndSelection"), source, CurrentTime);
    x.send(target, "XdndEnter", {source, 5UL << 24U, x.atom("text/uri-list")});
    x.send(target, "XdndPosition", {source, 0, 400UL << 16U | 300UL, CurrentTime, x.atom("XdndActionCopy")});
    x.send(target, "XdndDrop", {source, 0, CurrentTime});

    XEvent event{};
    if (!eventually([&] { return XCheckTypedEvent(x.display, SelectionRequest, &event) != 0; })) {
        throw std::runtime_error("the window never asked for the dropped file");
    }
    const XSelectionRequestEvent request = event.xselectionrequest;
    const std::string uri = std::string("file://").append(file.string()).append("\r\n");
    XChangeProperty(x.display, request.requestor, request.property, request.target, 8, PropModeReplace,
                    reinterpret_cast<const unsigned char*>(uri.data()), static_cast<int>(uri.size()));
    event.xselection = {
        SelectionNotify,  0,           True, x.display, request.requestor, request.selection, request.target,
        request.property, request.time};
    XSendEvent(x.display, request.requestor, False, NoEventMask, &event);
    const auto has_finished = [&] {
        return XCheckTypedEvent(x.display, ClientMessage, &event) != 0 &&
               event.xclient.message_type == x.atom("XdndFinished");
    };
    if (!eventually(has_finished)) throw std::runtime_error("the window never finished the drop");
}

Image Desktop::screenshot(int left, int top, int width, int height) const {
    const Connection x(display_);
    XImage* grabbed = XGetImage(x.display, DefaultRootWindow(x.display), left, top, static_cast<unsigned>(width),
                                static_cast<unsigned>(height), AllPlanes, ZPixmap);
    Image image(width, height);
    for (int row = 0; row < height; ++row) {
        for (int column = 0; column < width; ++column) {
            const unsigned long pixel = XGetPixel(grabbed, column, row);
            const auto byte = [&](unsigned shift) { return static_cast<std::uint8_t>(pixel >> shift); };
            image.at(column, row) = {byte(16), byte(8), byte(0), 255};
        }
    }
    XDestroyImage(grabbed);
    return image;
}

}  // namespace mote::test

// A unity build goes on to GoogleTest, which has names of its own like these of Xlib.
#undef Bool
#undef None
#undef Status

#include "gomoku/gui/window.hpp"

#include <random>

#include <SDL_image.h>

#include "gomoku/os/environment.hpp"

namespace gomoku::gui {

namespace {

Owned<SDL_Window> make_window(const Assets& assets) {
    constexpr int kLeastWidth = 900;
    constexpr int kLeastHeight = 640;
    SDL_Rect screen{0, 0, 1280, 900};
    SDL_GetDisplayUsableBounds(0, &screen);
    const double scale = 0.85 * std::min(screen.w / Canvas::kLeast.x, screen.h / Canvas::kLeast.y);
    auto window = own(SDL_CreateWindow("Gomoku", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                       std::max(static_cast<int>(Canvas::kLeast.x * scale), kLeastWidth),
                                       std::max(static_cast<int>(Canvas::kLeast.y * scale), kLeastHeight),
                                       SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI),
                      "open a window");
    SDL_SetWindowMinimumSize(window.get(), kLeastWidth, kLeastHeight);
    SDL_SetWindowIcon(window.get(), own(IMG_Load(assets.icon.c_str()), "read " + assets.icon.string()).get());
    return window;
}

}  // namespace

Window::Window(const Assets& assets, play::Folders folders, std::uint64_t seed)
    : window_(make_window(assets)),
      renderer_(own(SDL_CreateRenderer(window_.get(), -1, SDL_RENDERER_PRESENTVSYNC), "draw in the window")),
      canvas_(renderer_.get(), assets),
      context_(std::move(folders), seed),
      scenes_(context_, canvas_) {}

void Window::show() {
    if (!scenes_.needs_frame() ||
        (SDL_GetWindowFlags(window_.get()) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) != 0)
        return;
    scenes_.draw();
    SDL_RenderPresent(renderer_.get());
}

void Window::run() {
    Uint64 updated = SDL_GetTicks64();
    while (scenes_.is_running()) {
        show();
        // SDL notices a signal that another thread received only when it next looks for events.
        const Milliseconds wait = std::min<Wake>(scenes_.wake(), std::chrono::seconds(1)) -
                                  Milliseconds(SDL_GetTicks64() - updated);
        SDL_Event event;
        bool has_event = SDL_WaitEventTimeout(&event, std::max(static_cast<int>(wait.count()), 1)) != 0;
        // A move's thinking time counts before the move does.
        const Uint64 before = std::exchange(updated, SDL_GetTicks64());
        scenes_.update(Milliseconds(updated - before));
        for (; has_event; has_event = scenes_.is_running() && SDL_PollEvent(&event) != 0)
            scenes_.handle(event);
    }
}

void start_video() {
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    const bool started = SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
    // SDL falls back on these by itself, and the game would then run unseen.
    const std::string driver = started ? SDL_GetCurrentVideoDriver() : "";
    const bool unseen =
        (driver == "offscreen" || driver == "dummy") && os::variable("SDL_VIDEODRIVER") != driver;
    if (!started || unseen)
        throw Error("there is no display to open a window on. To play in the terminal, run gomoku-text.");
}

void run_window(const std::filesystem::path& file, const std::string& encoding) {
    const SdlLibrary library;
    start_video();
    Window window(Assets::load(Assets::usual_folder()), play::Folders::of_user(), std::random_device()());
    if (!file.empty()) window.scenes().open(file, encoding);
    window.run();
}

}  // namespace gomoku::gui

#include "gomoku/gui/window.hpp"

#include <future>
#include <random>

#include <SDL_image.h>
#include <fmt/format.h>

#include "gomoku/base/unicode.hpp"
#include "gomoku/os/environment.hpp"
#include "gomoku/os/files.hpp"
#include "gomoku/os/network.hpp"

namespace gomoku::gui {

namespace {

constexpr SDL_Point kLeastWindow{360, 600};

ui::Owned<SDL_Window> make_window(storage::WindowSize size) {
    constexpr Vec kUsualShape{1160, 780};
    SDL_Rect screen{0, 0, 1280, 900};
    SDL_GetDisplayUsableBounds(0, &screen);
    if (size.width == 0) {
        const Vec usual = kUsualShape * (0.85 * std::min(screen.w / kUsualShape.x, screen.h / kUsualShape.y));
        size = {static_cast<int>(usual.x), static_cast<int>(usual.y), size.maximised};
    }
    const Uint32 flags =
        SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | (size.maximised ? SDL_WINDOW_MAXIMIZED : 0);
    return ui::own(SDL_CreateWindow("Gomoku", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                    std::max(std::min(size.width, screen.w), kLeastWindow.x),
                                    std::max(std::min(size.height, screen.h), kLeastWindow.y), flags),
                   "open a window");
}

/// For tests that drive the real window from outside: the id, box and label of each node, a line each.
void write_boxes(const ui::Page& page, const std::filesystem::path& file) {
    std::string lines;
    for (const Node* node : page.active()) {
        const SDL_Rect box = page.canvas().to_window(node->box.within(node->clip));
        if (!node->id.empty())
            lines += fmt::format("{}\t{}\t{}\t{}\t{}\t{}\n", printable(node->id), box.x, box.y, box.w, box.h,
                                 printable(node->label));
    }
    os::write_file(file, lines);
}

}  // namespace

Window::Window(Assets assets, storage::Folders folders, std::uint64_t seed, Platform platform)
    : context_(std::move(folders), std::move(assets), seed, std::move(platform)),
      window_(make_window(context_.settings->window)),
      renderer_(
          ui::own(SDL_CreateRenderer(window_.get(), -1, SDL_RENDERER_PRESENTVSYNC), "draw in the window")),
      canvas_(renderer_.get(), context_.language.fonts()),
      scenes_(context_, canvas_),
      remembered_(context_.settings->window) {
    // Only now: making an OpenGL renderer makes the window anew, and older SDL then forgets this.
    if (context_.platform.can_limit_window)
        SDL_SetWindowMinimumSize(window_.get(), kLeastWindow.x, kLeastWindow.y);
    remembered_ = size();
}

/// While it fills the screen, the size that it will go back to.
storage::WindowSize Window::size() const {
    const Uint32 flags = SDL_GetWindowFlags(window_.get());
    storage::WindowSize now = remembered_;
    if ((flags & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MINIMIZED)) != 0) return now;
    now.maximised = (flags & SDL_WINDOW_MAXIMIZED) != 0;
    if (!now.maximised) SDL_GetWindowSize(window_.get(), &now.width, &now.height);
    return now;
}

void Window::remember_size() {
    if (size() == remembered_) return;
    remembered_ = size();
    context_.settings.change([this](storage::Settings& settings) { settings.window = remembered_; });
}

void Window::show() {
    const Uint32 flags = SDL_GetWindowFlags(window_.get());
    if (context_.full_screen != ((flags & SDL_WINDOW_FULLSCREEN) != 0)) {
        remember_size();
        if (SDL_SetWindowFullscreen(window_.get(),
                                    context_.full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0) != 0)
            context_.full_screen = !context_.full_screen;
    }
    if (!draw()) return;
    if (const auto file = os::variable("GOMOKU_BOXES_FILE")) write_boxes(scenes_.page(), *file);
}

bool Window::draw() {
    const bool is_unseen =
        (SDL_GetWindowFlags(window_.get()) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) != 0;
    if (!scenes_.needs_frame() || is_unseen) return false;
    scenes_.draw();
    SDL_RenderPresent(renderer_.get());
    return true;
}

void Window::step(const SDL_Event* first) {
    // A move's thinking time counts before the move does.
    const Uint64 before = std::exchange(updated_, SDL_GetTicks64());
    scenes_.update(Milliseconds(updated_ - before));
    if (first != nullptr) scenes_.handle(*first);
    for (SDL_Event event; scenes_.is_running() && SDL_PollEvent(&event) != 0;) scenes_.handle(event);
}

void Window::run() {
    updated_ = SDL_GetTicks64();
    Uint64 last_event = updated_;
    while (scenes_.is_running()) {
        show();
        // SDL notices a signal that another thread received only when it next looks for events.
        const Milliseconds wait = std::min<Wake>(scenes_.wake(), std::chrono::seconds(1)) -
                                  Milliseconds(SDL_GetTicks64() - updated_);
        SDL_Event event;
        const bool has_event = SDL_WaitEventTimeout(&event, std::max(static_cast<int>(wait.count()), 1)) != 0;
        step(has_event ? &event : nullptr);
        // Not while the player may still be dragging its edge.
        if (has_event) last_event = updated_;
        if (updated_ - last_event >= 900) remember_size();
    }
    remember_size();
}

void start_video() {
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    // A quick second click on a neighbouring button is no double click.
    SDL_SetHint(SDL_HINT_MOUSE_DOUBLE_CLICK_RADIUS, "8");
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
    // An input method shows its own candidates, and its composition comes whole on every system.
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
    const bool started = SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
    // SDL falls back on these by itself, and the game would then run unseen.
    const std::string driver = started ? SDL_GetCurrentVideoDriver() : "";
    const bool unseen =
        (driver == "offscreen" || driver == "dummy") && os::variable("SDL_VIDEODRIVER") != driver;
    if (!started || unseen)
        throw Error("there is no display to open a window on. To play in the terminal, run gomoku-text.");
}

void run_window(const std::filesystem::path& file, const std::string& encoding,
                const net::StartHost& start_host) {
    const ui::SdlLibrary library;
    // Each of the two takes a good part of the time to the first frame.
    auto assets =
        std::async(std::launch::async | std::launch::deferred, Assets::load, Assets::usual_folder());
    start_video();
    Window window(assets.get(), storage::Folders::of_user(), std::random_device()());
    const auto wake = [] {
        SDL_Event event{.type = SDL_USEREVENT};
        SDL_PushEvent(&event);
    };
    window.context().online.hooks = {wake, start_host,
                                     [] { return net::local_address(os::own_addresses()); }};
    if (!file.empty()) window.scenes().open(file, encoding);
    window.show();
    // Nobody is waiting for this.
    const std::string icon = window.context().assets.icon.string();
    SDL_SetWindowIcon(window.handle(), ui::own(IMG_Load(icon.c_str()), "read " + icon).get());
    window.run();
}

}  // namespace gomoku::gui

#pragma once

#include <thread>

#include "gomoku/gui/scenes/play_scene.hpp"
#include "gomoku/gui/window.hpp"
#include "gomoku/ui/text_field.hpp"
#include "support/games.hpp"
#include "support/hand.hpp"

namespace gomoku::gui {

/// The real window on SDL's dummy driver, in a home of its own, worked as a player would.
class Driver : public Hand {
  public:
    Driver() {
        SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
        SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
        for (const char* home : {"HOME", "USERPROFILE"}) SDL_setenv(home, home_.path().string().c_str(), 1);
        SDL_setenv("LANG", "C", 1);
        SDL_setenv("LANGUAGE", "", 1);
        start_video();
        restart();
    }

    /// Drops everything without a goodbye, as a kill does, and starts again in the same home.
    void restart() {
        window_.reset();
        window_.emplace(Assets::load(GOMOKU_PROGRAMS), storage::Folders{home_ / "data", home_ / "config"}, 1,
                        platform_);
        context().online.hooks = hooks;
    }

    /// Starts again as in a browser, which only counts what it is asked for.
    void move_to_a_browser() {
        platform_ = {.site = "https://example.org/go/",
                     .downloads = home_ / "downloads",
                     .pick_file = [this] { ++pickers_opened; },
                     .ask_for_paste = [this] { ++pastes_asked_for; },
                     .can_host = false,
                     .can_run_programs = false,
                     .can_quit = false,
                     .can_limit_window = false,
                     .may_clear_storage = true};
        restart();
    }

    /// From the next start on.
    net::Hooks hooks;
    int pickers_opened = 0;
    int pastes_asked_for = 0;

    const TempFolder& home() const { return home_; }
    Window& window() override { return window_.value(); }
    Context& context() { return window().context(); }
    const play::GameState& state() { return context().game.value().state(); }
    const play::Cursor& cursor() { return dynamic_cast<PlayScene&>(scenes().top()).cursor(); }
    int stones() { return state().game().board().stone_count(); }

    /// Whether any label holds this, under a dialog too.
    bool shows(std::string_view text) {
        for (const Node* layer : page().layers()) {
            for (const Node* node : ui::flatten(*layer)) {
                if (node->label.find(text) != std::string::npos) return true;
            }
        }
        return false;
    }

    Vec place_of(Point point, int size = kClassicSize) {
        return BoardGeometry(node("board").box, size, page().canvas().scale()).centre_of(point);
    }

    /// Places stones on points in tournament notation. A finger taps each twice.
    void play(std::string_view names, int size = kClassicSize) {
        for (const auto name : split(names)) {
            const Vec place = place_of(Namer{Notation::Tournament, size}.parse(name).value(), size);
            if (is_finger()) click_at(place);
            click_at(place);
        }
    }

    void speak(std::string_view code) {
        context().settings.change([&](storage::Settings& settings) { settings.language = code; });
        restart();
    }

    /// Starts a custom game with these options.
    void start(const Options& options) {
        context().settings.change([&](storage::Settings& settings) { settings.custom = options; });
        click("custom");
        click("start");
    }

    void save_as(const char* name) {
        press(SDLK_s, KMOD_CTRL);
        type(name);
        press(SDLK_RETURN);
    }

    /// Lets game time pass until `done`. Throws if that never comes.
    template <class Done>
    void wait_until(Done done) {
        for (int round = 0; !done(); ++round) {
            if (round == 200'000) throw Error("waited in vain");
            std::this_thread::sleep_for(Milliseconds(1));
            scenes().update(Milliseconds(100));
        }
        window().show();
    }

    void wait_for(std::string_view text) {
        wait_until([&] { return shows(text); });
    }

    void wait_for_node(std::string_view id) {
        wait_until([&] { return has(id); });
    }

    /// Until a list has been read, or whatever else goes on in the scene has ended.
    void settle() {
        wait_until([&] { return scenes().wake() > 2 * kSoon; });
    }

  private:
    TempFolder home_;
    ui::SdlLibrary library_;
    Platform platform_;
    std::optional<Window> window_;
};

}  // namespace gomoku::gui

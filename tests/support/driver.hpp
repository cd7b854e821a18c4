#pragma once

#include <thread>

#include "gomoku/gui/scenes/play_scene.hpp"
#include "gomoku/gui/window.hpp"
#include "support/games.hpp"

namespace gomoku::gui {

/// The real window on SDL's dummy driver, worked by synthetic events as a player would.
class Driver {
  public:
    Driver() {
        SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
        SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
        start_video();
        restart();
    }

    /// Drops everything without a goodbye, as a kill does, and starts again in the same home.
    void restart() {
        window_.reset();
        window_.emplace(Assets::load(GOMOKU_PROGRAMS), play::Folders{home_ / "data", home_ / "config"}, 1);
    }

    const TempFolder& home() const { return home_; }
    Window& window() { return window_.value(); }
    SceneManager& scenes() { return window().scenes(); }
    Context& context() { return window().context(); }
    const play::GameState& state() { return context().game.value().state(); }
    const play::Cursor& cursor() { return dynamic_cast<PlayScene&>(scenes().top()).cursor(); }
    int stones() { return state().game().board().stone_count(); }

    const Element* find(std::string_view text) {
        const Element* found = nullptr;
        for (const Element& element : scenes().page().elements()) {
            if (element.name == text && element.takes_pointer()) return &element;
            if (element.name.find(text) != std::string::npos) found = &element;
        }
        return found;
    }
    bool shows(std::string_view text) { return find(text) != nullptr; }

    void mouse(Uint32 type, Vec place) {
        const Vec pixel = place * scenes().page().canvas().scale();
        SDL_Event event{};
        if (type == SDL_MOUSEMOTION) {
            event.motion = {type, 0, 0, 0, 0, static_cast<int>(pixel.x), static_cast<int>(pixel.y), 0, 0};
        } else {
            event.button = {type,
                            0,
                            0,
                            0,
                            SDL_BUTTON_LEFT,
                            0,
                            1,
                            0,
                            static_cast<int>(pixel.x),
                            static_cast<int>(pixel.y)};
        }
        scenes().handle(event);
    }
    void click_at(Vec place) {
        for (const Uint32 type : {SDL_MOUSEMOTION, SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP})
            mouse(type, place);
    }
    void click(std::string_view name) {
        const Element* element = find(name);
        if (element == nullptr || !element->takes_pointer())
            throw Error("nothing to click is called " + std::string(name));
        click_at(element->box.centre());
    }
    Vec place_of(Point point, int size = kClassicSize) {
        return BoardGeometry(find("Board")->box, size, scenes().page().canvas().scale()).centre_of(point);
    }
    /// Clicks points in tournament notation.
    void play(std::string_view names, int size = kClassicSize) {
        for (const auto name : split(names))
            click_at(place_of(Namer{Notation::Tournament, size}.parse(name).value(), size));
    }

    void press(SDL_Keycode code, Uint16 held = KMOD_NONE) {
        SDL_Event event{};
        event.key = {SDL_KEYDOWN, 0, 0, SDL_PRESSED, 0, 0, 0, {SDL_SCANCODE_UNKNOWN, code, held, 0}};
        scenes().handle(event);
    }
    void type(const char* text, Uint32 kind = SDL_TEXTINPUT) {
        SDL_Event event{kind};
        SDL_strlcpy(kind == SDL_TEXTINPUT ? event.text.text : event.edit.text, text, sizeof event.text.text);
        scenes().handle(event);
    }
    void wheel(int rows) {
        SDL_Event event{SDL_MOUSEWHEEL};
        event.wheel.y = -rows;
        scenes().handle(event);
    }
    void drop(const std::filesystem::path& file) {
        SDL_Event event{SDL_DROPFILE};
        event.drop.file = SDL_strdup(file.c_str());
        scenes().handle(event);
    }
    void resize(int width, int height) {
        SDL_SetWindowSize(window().handle(), width, height);
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) scenes().handle(event);
    }

    /// Starts a custom game with these options.
    void start(const play::Options& options) {
        context().settings.change([&](play::Settings& settings) { settings.custom = options; });
        click("Custom game");
        click("Start");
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

  private:
    TempFolder home_;
    SdlLibrary library_;
    std::optional<Window> window_;
};

}  // namespace gomoku::gui

#pragma once

#include "gomoku/base/unicode.hpp"
#include "gomoku/gui/window.hpp"

namespace gomoku::gui {

/// Sends a window the events of a mouse or a finger and a keyboard, and finds its nodes by their ids.
class Hand {
  public:
    virtual ~Hand() = default;
    virtual Window& window() = 0;

    SceneManager& scenes() { return window().scenes(); }
    const ui::Page& page() { return scenes().page(); }
    bool has(std::string_view id) { return page().find(id) != nullptr; }

    /// It lasts until the next event.
    const Node& node(std::string_view id) {
        if (!has(id)) throw Error("there is no node " + std::string(id));
        return *page().find(id);
    }

    /// Taps a corner, since the window learns of a finger only when one is used.
    void use_finger() {
        is_finger_ = true;
        click_at(page().canvas().size() - Vec{1, 1});
    }
    bool is_finger() const { return is_finger_; }

    void pointer(Uint32 type, Vec place, Uint8 clicks = 1) {
        const Vec pixel = place * page().canvas().scale();
        const auto x = static_cast<int>(pixel.x);
        const auto y = static_cast<int>(pixel.y);
        const Uint32 device = is_finger_ ? SDL_TOUCH_MOUSEID : 0;
        SDL_Event event{};
        if (type == SDL_MOUSEMOTION) {
            event.motion = {type, 0, 0, device, 0, x, y, 0, 0};
        } else {
            event.button = {type, 0, 0, device, SDL_BUTTON_LEFT, 0, clicks, 0, x, y};
        }
        scenes().handle(event);
    }

    /// `clicks` is 2 for the second of a double click.
    void click_at(Vec place, Uint8 clicks = 1) {
        for (const Uint32 type : {SDL_MOUSEMOTION, SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP})
            pointer(type, place, clicks);
    }

    void drag(Vec from, Vec to) {
        pointer(SDL_MOUSEMOTION, from);
        pointer(SDL_MOUSEBUTTONDOWN, from);
        pointer(SDL_MOUSEMOTION, to);
        pointer(SDL_MOUSEBUTTONUP, to);
    }

    /// Scrolls to it first, if it is out of view.
    void click(std::string_view id) {
        if (!node(id).takes_pointer()) throw Error(std::string(id) + " cannot be clicked");
        if (!node(id).clip.contains(node(id).box.centre())) {
            const Vec middle = node(id).clip.centre();
            pointer(SDL_MOUSEMOTION, middle);
            wheel((node(id).box.centre().y - middle.y) / ui::kWheelStep);
        }
        click_at(node(id).box.centre());
    }

    /// From a menu or a drop-down list.
    void pick(std::string_view owner, std::string_view item) {
        click(owner);
        click(item);
    }

    void press(SDL_Keycode code, Uint16 held = KMOD_NONE, SDL_Scancode place = SDL_SCANCODE_UNKNOWN) {
        SDL_Event event{};
        event.key = {SDL_KEYDOWN, 0, 0, SDL_PRESSED, 0, 0, 0, {place, code, held, 0}};
        scenes().handle(event);
    }

    /// In pieces, since an event holds only a few bytes.
    void type(std::string_view text) {
        while (!text.empty()) {
            const std::size_t length = text.size() > 24 ? previous_character(text, 24) : text.size();
            SDL_Event event{SDL_TEXTINPUT};
            text.copy(event.text.text, length);
            scenes().handle(event);
            text.remove_prefix(length);
        }
    }

    /// Positive is down.
    void wheel(double notches) {
        SDL_Event event{SDL_MOUSEWHEEL};
        event.wheel.y = -static_cast<int>(notches);
        event.wheel.preciseY = -static_cast<float>(notches);
        scenes().handle(event);
    }

    void drop(const std::filesystem::path& file) {
        SDL_Event event{SDL_DROPFILE};
        event.drop.file = SDL_strdup(file.string().c_str());
        scenes().handle(event);
    }

    void resize(int width, int height) {
        SDL_SetWindowSize(window().handle(), width, height);
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) scenes().handle(event);
    }

  private:
    bool is_finger_ = false;
};

}  // namespace gomoku::gui

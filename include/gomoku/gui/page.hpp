#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "gomoku/gui/canvas.hpp"

namespace gomoku::gui {

using Callback = std::function<void()>;

struct Key {
    SDL_Keycode code = SDLK_UNKNOWN;
    bool control = false;
    bool shift = false;

    bool is_enter() const { return code == SDLK_RETURN || code == SDLK_KP_ENTER; }
};

/// How the pointer and the keyboard stand to an element.
struct WidgetState {
    bool hovered = false;
    bool pressed = false;
    bool focused = false;
};

/// One thing on a page. The same box serves drawing and hit-testing.
struct Element {
    Box box;
    /// What it says, or what it is. With its rank among its namesakes, this identifies it between frames.
    std::string name{};
    std::function<void(Canvas&, WidgetState)> draw{};
    /// A click, or Enter or Space with the focus.
    Callback press{};
    /// The button went down on it (`first`), or the pointer moved while it was held.
    std::function<void(Vec, bool first)> drag{};
    /// Where the pointer is over it, if it is. Returns whether that changes the picture.
    std::function<bool(std::optional<Vec>)> hover{};
    /// With the focus. Returns whether it used the key.
    std::function<bool(Key)> key{};
    bool focusable = false;
    /// Enter presses it when nothing has the focus.
    bool is_default = false;

    bool takes_pointer() const { return press || drag || hover; }
};

/// Everything on screen, back to front. A scene describes its page afresh whenever something has happened.
class Page {
  public:
    explicit Page(Canvas& canvas) : canvas_(&canvas) {}

    Canvas& canvas() const { return *canvas_; }
    Box bounds() const { return {0, 0, canvas_->size().x, canvas_->size().y}; }
    const std::vector<Element>& elements() const { return elements_; }

    Element& add(Element element) { return elements_.emplace_back(std::move(element)); }
    void paint(std::function<void(Canvas&)> draw);
    /// Leaves all that is there so far as a picture that takes no input.
    void make_backdrop();

  private:
    Canvas* canvas_;
    std::vector<Element> elements_;
};

}  // namespace gomoku::gui

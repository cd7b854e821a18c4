#pragma once

#include <chrono>
#include <optional>
#include <string>

#include "gomoku/ui/page.hpp"

namespace gomoku::ui {

/// How far one notch of the wheel scrolls.
inline constexpr double kWheelStep = 56;

/// Hover, press, scrolling and keyboard focus, the same on every page. Lay the page out again after any call
/// that may have changed it.
class Input {
  public:
    explicit Input(Page& page) : page_(page) {}

    /// `is_repeat` marks the second press of a double click.
    void pointer_down(Vec place, bool is_finger, bool is_repeat);
    /// Returns whether the page changes. Without a place, the mouse has left the window.
    bool pointer_move(std::optional<Vec> place);
    void pointer_up(Vec place);
    /// A second finger has come, or the system has taken the touch. Lifting the finger then does nothing.
    void cancel_touch();
    /// Scrolls the list under the mouse, and returns whether there is one. Positive is down.
    bool wheel(double notches);
    /// Whether the last press was a finger's.
    bool is_touch() const { return is_touch_; }

    /// Offers a key to an open popup, the field being typed in and the focus. Returns whether it was used.
    bool offer(Key key);
    /// Tab and the arrows move the focus, the page keys scroll, and Enter presses the default node.
    void navigate(Key key);
    /// Gives a node the focus and presses it, for a screen reader.
    void choose(std::string_view id);
    /// The node that typing goes into, if any.
    const Node* typing() const;

    /// Follows a page that was laid out again. Returns whether it must be once more.
    bool refresh();
    /// Lets time pass for tooltips. Returns whether the page changes.
    bool update(std::chrono::milliseconds elapsed);
    /// When that is next due.
    std::chrono::milliseconds next_update() const;
    /// For another scene or dialog.
    void reset();

    WidgetState state_of(const Node& node) const;

  private:
    struct Press {
        std::string id;
        std::string list;
        Vec place;
        bool is_finger = false;
        bool scrolls = false;
    };

    const Node* target_at(Vec place, bool is_finger) const;
    bool follow_mouse();
    void activate(const Node& node);
    void close_popup();
    void focus(const Node& node);
    void scroll_by_page(Key key);

    Page& page_;
    std::optional<Vec> mouse_;
    std::optional<Press> press_;
    std::string hovered_;
    std::string focused_;
    std::optional<std::string> last_pressed_;
    /// Whose tooltip is coming, and how long the mouse has rested on it.
    std::string explained_;
    std::chrono::milliseconds rested_{};
    bool is_touch_ = false;
    std::string typed_in_;
    std::optional<SDL_Rect> caret_;
};

}  // namespace gomoku::ui

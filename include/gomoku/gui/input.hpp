#pragma once

#include <optional>
#include <string>
#include <utility>

#include "gomoku/gui/page.hpp"

namespace gomoku::gui {

/// Hover, press and keyboard focus, the same on every page.
class Input {
  public:
    /// Returns whether the picture changes. Without a position, the pointer has left the window.
    bool move_pointer(const Page& page, std::optional<Vec> position);
    /// Tells a rebuilt page where the pointer is.
    bool refresh(const Page& page) { return hover(page); }
    void button_down(const Page& page, Vec position);
    void button_up(const Page& page, Vec position);

    /// Offers a key to the focused element. Returns whether it was used.
    bool key_for_focus(const Page& page, Key key) const;
    /// Tab and the arrows move the focus; Enter presses the default element.
    void navigate(const Page& page, Key key);

    WidgetState state_of(const Page& page, const Element& element) const;
    void clear_focus() {
        focused_.reset();
        held_.reset();
    }

  private:
    using Id = std::optional<std::pair<std::string, std::ptrdiff_t>>;

    static Id id_of(const Page& page, const Element* element);
    static const Element* find(const Page& page, const Id& id);
    bool hover(const Page& page);

    std::optional<Vec> pointer_;
    Id hovered_;
    Id held_;
    Id focused_;
};

}  // namespace gomoku::gui

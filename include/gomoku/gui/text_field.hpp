#pragma once

#include <string>
#include <string_view>

#include "gomoku/gui/page.hpp"

namespace gomoku::gui {

/// One line of UTF-8 with a cursor, a selection and the clipboard. Text input is on while one exists.
class TextField {
  public:
    explicit TextField(std::string text = {});
    TextField(const TextField&) = delete;
    TextField& operator=(const TextField&) = delete;
    ~TextField();

    const std::string& text() const { return text_; }

    /// Replaces the selection.
    void insert(std::string_view typed);
    /// Shows what an input method has not yet committed.
    void compose(std::string_view unfinished) { composition_ = unfinished; }
    /// Returns whether it used the key.
    bool press(Key key);

    void add_to(Page& page, Box box, std::string placeholder);

  private:
    std::size_t selection_start() const { return std::min(cursor_, anchor_); }
    std::size_t selection_length() const { return std::max(cursor_, anchor_) - selection_start(); }
    std::size_t step(bool forwards, bool by_word) const;
    bool shortcut(SDL_Keycode code);
    double offset_of(Canvas& canvas, std::size_t index) const;
    void draw(Canvas& canvas, Box box, const std::string& placeholder) const;

    std::string text_;
    std::string composition_;
    std::size_t cursor_;
    std::size_t anchor_ = 0;
    double scroll_ = 0;
};

}  // namespace gomoku::gui

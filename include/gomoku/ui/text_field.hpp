#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "gomoku/ui/node.hpp"

namespace gomoku::ui {

/// UTF-8 text with a cursor, a selection and the clipboard. It must outlive its node.
class TextField {
  public:
    enum class Lines : std::uint8_t { One, Many };

    /// In bytes. One line takes more than any name that is accepted, so that a long one gets its reason and
    /// is not cut silently.
    static constexpr std::size_t kLongestLine = 500;
    static constexpr std::size_t kLongestText = 20'000;

    /// A text past the limit is cut. One line starts out selected, so that typing replaces it.
    explicit TextField(std::string_view text = {}, Lines lines = Lines::One);
    TextField(const TextField&) = delete;
    TextField& operator=(const TextField&) = delete;

    const std::string& text() const { return text_; }
    void set_text(std::string_view text);
    void select_all() {
        anchor_ = 0;
        cursor_ = text_.size();
    }
    Lines kind() const { return kind_; }

    /// Shows the start of the text, wherever the cursor is.
    void show_start() {
        scroll_ = {};
        follows_cursor_ = false;
    }

    /// Replaces the selection.
    void insert(std::string_view typed);
    /// Whether the last insertion was cut short at the limit.
    bool is_full() const { return is_full_; }
    /// Shows what an input method has not yet committed.
    void compose(std::string_view unfinished);
    /// Returns whether it used the key. An empty field leaves the cursor's keys to others.
    bool press(Key key);
    void scroll(double distance) { scroll_.y += distance; }

    /// `is_default`: typing goes here while nothing has the focus.
    Node node(std::string id, std::string placeholder, bool is_default = true);
    double text_height(Typesetter& typesetter, double width) const;
    /// The layout calls this with the room for the text.
    void place(Typesetter& typesetter, Box box);
    /// Where the cursor is on the page.
    Box caret() const;

  private:
    struct Span {
        std::size_t start;
        std::size_t end;
    };

    Span selection() const { return {std::min(cursor_, anchor_), std::max(cursor_, anchor_)}; }
    std::size_t step(bool forwards, bool by_word) const;
    bool shortcut(SDL_Keycode code);
    bool move_cursor(Key key);
    std::size_t line_of(std::size_t index) const;
    Vec position_of(std::size_t index) const;
    std::size_t index_at(Vec place) const;
    void highlight(Canvas& canvas, Span span, bool underline) const;
    void draw_line(Canvas& canvas, Span line) const;
    void draw(Canvas& canvas, const std::string& placeholder, bool focused) const;

    std::string text_;
    Lines kind_;
    std::string composition_;
    std::size_t cursor_ = 0;
    std::size_t anchor_ = 0;
    bool is_full_ = false;

    // As last placed.
    Typesetter* typesetter_ = nullptr;
    Box box_;
    std::string shown_;  ///< With the composition.
    std::vector<Span> lines_;
    Vec scroll_;
    bool follows_cursor_ = true;
};

}  // namespace gomoku::ui

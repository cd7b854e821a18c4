#pragma once

#include "gomoku/gui/vocabulary.hpp"
#include "gomoku/ui/measure.hpp"

namespace gomoku::gui {

/// The window as a scene sees it.
struct Viewport {
    Vec size;
    bool is_touch;
    ui::Typesetter& typesetter;

    /// For the lines of lists and menus.
    double row_height() const { return is_touch ? ui::kTarget : 32; }
    /// With no line broken.
    double width_of(const Node& node) const { return ui::Measure(typesetter).natural_width(node); }
    /// With no word broken.
    double least_width_of(const Node& node) const { return ui::Measure(typesetter).least_width(node); }
    /// With nothing in it scrolling, or the window's height if that is less.
    double height_of(const Node& node, double width) const {
        return ui::Measure(typesetter).full_height_of(node, width, size.y);
    }
};

/// The room that every scene is in: a board on a table, and a panel beside it in a wide window or below it
/// in a tall one.
class Stage {
  public:
    /// What a panel must have, even if the board is then smaller.
    struct Needs {
        double width = 320;   ///< Beside the board.
        double height = 300;  ///< Below it.
        /// The board is only a backdrop, so a strip of it is better than a tiny whole.
        bool may_crop = false;
        /// It has enough to show to fill two columns.
        bool has_regions = false;
        /// It holds a few lines, whose buttons would be far from them at the foot of a tall panel.
        bool is_brief = false;
    };

    static constexpr double kWidestForm = 640;

    Stage(const Viewport& viewport, const Needs& needs);
    explicit Stage(const Viewport& viewport) : Stage(viewport, Needs()) {}

    /// The panel is a tall one beside the board.
    bool is_wide() const { return is_beside_ && panel_.y >= 560; }
    double board_width() const { return board_.x; }
    /// The panel without its padding.
    double inner_width() const { return panel_.x - 2 * padding().x; }
    double inner_height() const { return panel_.y - 2 * padding().y; }
    bool has_two_columns() const { return inner_width() >= kRoomForTwoColumns; }
    double column_width() const { return has_two_columns() ? (inner_width() - gap()) / 2 : inner_width(); }
    /// There is no height to spare.
    bool is_tight() const { return panel_.y < 450; }
    double gap() const { return is_tight() ? 4 : ui::kGap; }

    /// `gauge` is a picture that lies along the board's edge. Whether it is there moves nothing.
    Node assemble(Node board, Node panel, Node gauge = {}) const;

    /// A panel with a way back and a title, `body` below, and `foot` at the bottom. `body` should grow.
    Node form(Callback back, std::string title, Node body, Node foot) const;

  private:
    static constexpr double kRoomForTwoColumns = 620;

    Vec padding() const { return is_wide() ? Vec{14, 14} : is_tight() ? Vec{8, 6} : Vec{12, 10}; }

    bool is_beside_;
    double margin_;
    Vec board_;
    Vec panel_;
};

/// The top of a panel. `aside` may be absent.
Node title_bar(Callback back, std::string title, Node aside = {});

/// In place of a list that has no rows.
Node empty_list(Icon icon, std::string heading, std::string text, Tone tone = Tone::Muted);

/// In place of what is being read. `cancel` is empty once it has been pressed.
Node reading_progress(double share, Callback cancel);

/// Text that may come from a file. It is elided if it is longer than anything that can be typed.
Node users_text(std::string words, const ui::TextStyle& style = ui::kBody);

/// A caption above a control.
Node captioned(std::string caption, Node control);

}  // namespace gomoku::gui

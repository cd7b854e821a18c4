#pragma once

#include "gomoku/gui/study/study_view.hpp"
#include "gomoku/ui/text_field.hpp"

namespace gomoku::gui {

/// The position's comment, to be typed in place, and the tools that mark the board.
class NotesPane : public Pane {
  public:
    explicit NotesPane(StudyView& view) : view_(view) {}

    double least_height(const Viewport& /*viewport*/) const override { return 130; }
    Node build(const Viewport& viewport, const Stage& stage, double width) override;
    Wake update(Milliseconds elapsed) override;
    void mark(BoardPicture& picture, Move pointed) const override;
    bool choose(Point point) override;
    void focus_comment() { wants_focus_ = true; }

  private:
    Node tools();
    Node comment();
    Node other_comments() const;

    StudyView& view_;
    /// With neither of these, a click plays.
    std::optional<records::Symbol> symbol_;
    bool is_labelling_ = false;
    ui::TextField label_{"A"};

    ui::TextField comment_{{}, ui::TextField::Lines::Many};
    bool wants_focus_ = false;
    /// There the field is shown beside a transposition's comment even while it is empty.
    std::optional<records::GameTree::Node> written_at_;
    /// What the field and the tree held when they last agreed. The field cannot hold every character.
    std::optional<records::GameTree::Node> node_;
    std::string typed_;
    std::string stored_;
};

}  // namespace gomoku::gui

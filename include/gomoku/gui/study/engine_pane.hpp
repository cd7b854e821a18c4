#pragma once

#include "gomoku/gui/engine_lines.hpp"
#include "gomoku/gui/study/study_view.hpp"
#include "gomoku/study/analyst.hpp"

namespace gomoku::gui {

/// One question to an engine about the position on show, and its answers as a list and on the board.
class EnginePane : public Pane {
  public:
    /// Its switch calls `ask`, which is to switch it on and to bring it to the front.
    EnginePane(StudyView& view, Callback ask) : view_(view), ask_(std::move(ask)) {}

    double least_height(const Viewport& viewport) const override;
    Node build(const Viewport& viewport, const Stage& stage, double width) override;
    Wake update(Milliseconds elapsed) override;
    void hide() override { switch_on(false); }
    void mark(BoardPicture& picture, Move pointed) const override;

    /// It is off until it is asked, since help can end a game's rating.
    bool is_on() const { return is_on_; }
    void switch_on(bool on);
    /// Stops the engine until the next `update`.
    void pause() { analyst_.stop(); }
    /// Absent unless there is an evaluation.
    Node bar() const;

  private:
    std::string summary() const;
    Node head() const;
    Node line_row(std::size_t index, const Viewport& viewport, const EngineLines::RowShape& shape);
    void add(const std::vector<Move>& line);

    StudyView& view_;
    Callback ask_;
    study::Question question_;
    study::Question asked_;
    study::Analyst analyst_;
    EngineLines lines_;
    bool is_on_ = false;
    bool is_refused_ = false;
};

}  // namespace gomoku::gui

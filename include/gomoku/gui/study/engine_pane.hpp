#pragma once

#include "gomoku/gui/engine_lines.hpp"
#include "gomoku/gui/study/study_view.hpp"
#include "gomoku/study/analyst.hpp"

namespace gomoku::gui {

/// One question to an engine about the position on show, and its answers as a list and on the board.
class EnginePane : public Pane {
  public:
    /// Its switch calls `flip`, since the scene also decides which pane is then in front.
    EnginePane(StudyView& view, Callback flip) : view_(view), flip_(std::move(flip)) {}

    double least_height(const Viewport& viewport) const override;
    Node build(const Viewport& viewport, const Stage& stage, double width) override;
    Wake update(Milliseconds elapsed) override;
    /// Stops the engine until the next `update`.
    void pause() override;
    void mark(BoardPicture& picture, Move pointed) const override;

    /// It is off until it is asked, since help can end a game's rating.
    bool is_on() const { return is_on_; }
    void switch_on(bool on);
    /// Absent unless there is an evaluation.
    Node bar() const;

  private:
    std::string summary() const;
    Node head() const;
    Node line_row(std::size_t index, const Viewport& viewport, const EngineLines::RowShape& shape);
    void add(const std::vector<Move>& line);

    StudyView& view_;
    Callback flip_;
    study::Question question_;
    study::Question asked_;
    study::Analyst analyst_;
    EngineLines lines_;
    bool is_on_ = false;
    bool is_refused_ = false;
};

}  // namespace gomoku::gui

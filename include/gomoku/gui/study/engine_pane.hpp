#pragma once

#include "gomoku/gui/engine_lines.hpp"
#include "gomoku/gui/study/study_view.hpp"
#include "gomoku/gui/study/topic.hpp"

namespace gomoku::gui {

/// One question to an engine about the position on show, and its answers as a list and on the board.
class EnginePane : public Pane {
  public:
    /// Its switch calls `flip`, since the scene also decides which pane is then in front.
    EnginePane(StudyView& view, Callback flip) : view_(view), flip_(std::move(flip)) {}
    ~EnginePane() override { pause(); }

    double least_height(const Viewport& viewport) const override;
    Node build(const Viewport& viewport, const Stage& stage, double width) override;
    Wake update(Milliseconds elapsed) override;
    /// Stops the engine until the next `update`.
    void pause() final;
    void mark(BoardPicture& picture, Move pointed) const override;
    bool choose(Point point) override;

    /// It is off until it is asked, since help can end a game's rating.
    bool is_on() const { return is_on_; }
    void switch_on(bool on);
    void ask_about(Topic topic) { topic_ = std::move(topic); }
    /// Absent unless there is an evaluation.
    Node bar() const;

  private:
    void follow(const Game& game);
    std::string progress_of_proof() const;
    std::string summary() const;
    Node head() const;
    Node topic_list(double row_height);
    Node line_row(std::size_t index, const Viewport& viewport, const EngineLines::RowShape& shape);
    void add(const std::vector<Move>& line);

    StudyView& view_;
    Callback flip_;
    analysis::Service& service_ = view_.context.analysis;
    Topic topic_;
    Topic asked_;
    /// The chosen or excluded moves, which are those of one position.
    std::vector<Point> picked_;
    Game game_;
    EngineLines lines_;
    bool is_on_ = false;
    bool is_refused_ = false;
};

}  // namespace gomoku::gui

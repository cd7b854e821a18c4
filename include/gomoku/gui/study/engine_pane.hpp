#pragma once

#include "gomoku/gui/study/study_view.hpp"
#include "gomoku/study/analyst.hpp"

namespace gomoku::gui {

/// One question to an engine about the position on show, and its answers as a list and on the board.
class EnginePane : public Pane {
  public:
    explicit EnginePane(StudyView& view) : view_(view) {}

    Node build(const Viewport& viewport, const Stage& stage) override;
    Wake update() override;
    void pause() override { analyst_.stop(); }
    void mark(BoardPicture& picture, Move pointed) const override;

  private:
    std::string summary() const;
    Node candidate_row(const study::Candidate& candidate, Colour mover);
    void add(const std::vector<Move>& line);

    StudyView& view_;
    study::Question question_;
    study::Analyst analyst_;
    bool is_refused_ = false;
    /// The first moves of the lines that the mouse is on, and that a click has chosen, at `node_`.
    Move hovered_;
    Move chosen_;
    records::GameTree::Node node_ = records::GameTree::kRoot;
};

}  // namespace gomoku::gui

#pragma once

#include "gomoku/gui/study/study_view.hpp"
#include "gomoku/study/tree_view.hpp"

namespace gomoku::gui {

/// The variations around the cursor, from left to right. A click goes to a move.
class TreePane : public Pane {
  public:
    explicit TreePane(StudyView& view) : view_(view) {}

    /// The numbers, and two rows for a finger or three for a mouse.
    double least_height(const Viewport& /*viewport*/) const override { return 115; }
    Node build(const Viewport& viewport, const Stage& stage, double width) override;

  private:
    Node cell(const study::TreeCell& place, Vec size);

    StudyView& view_;
    study::TreeView grid_;
};

}  // namespace gomoku::gui

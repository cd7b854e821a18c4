#pragma once

#include "gomoku/gui/board_view.hpp"
#include "gomoku/gui/scene.hpp"
#include "gomoku/gui/study/study_view.hpp"
#include "gomoku/study/drill.hpp"

namespace gomoku::gui {

/// Practises a study's tree from the position on show.
class DrillScene : public Scene {
  public:
    DrillScene(Context& context, const StudyView& view, Colour player);

    Node build(const Viewport& viewport) override;
    Wake update(Milliseconds elapsed) override;

  private:
    void begin(Colour player, bool asks_all);
    Node feedback(const Stage& stage) const;
    Command next_step();

    const StudyView& view_;
    BoardView board_{context()};
    std::optional<study::Drill> drill_;
    bool had_work_ = false;
    Milliseconds waited_{};
};

}  // namespace gomoku::gui

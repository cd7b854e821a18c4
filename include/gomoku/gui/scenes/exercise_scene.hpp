#pragma once

#include "gomoku/coach/exercise.hpp"
#include "gomoku/gui/board_view.hpp"
#include "gomoku/gui/scene.hpp"

namespace gomoku::gui {

/// A position with a task. By itself it is the review's "Try again"; puzzles and the lesson build on it.
class ExerciseScene : public Scene {
  public:
    ExerciseScene(Context& context, coach::Puzzle puzzle);

    Node build(const Viewport& viewport) override;
    Wake update(Milliseconds elapsed) override;
    std::vector<KeyHelp> keys() override { return {{tr("Tab, arrows, Space"), tr("Place a stone")}}; }

  protected:
    const coach::Exercise& exercise() const { return *exercise_; }
    bool is_solved() const { return exercise().state() == coach::Exercise::State::Solved; }
    void begin(coach::Puzzle puzzle) { exercise_ = std::make_unique<coach::Exercise>(std::move(puzzle)); }
    Node task() const;

    virtual Node heading();
    /// What stands below that.
    virtual Node introduction(const Stage& stage);
    /// The last button.
    virtual Command way_on();
    virtual std::string praise() const;
    /// What is said of a wrong move.
    virtual std::string criticism() const;

  private:
    BoardPicture picture() const;
    Node feedback(const Stage& stage) const;

    std::unique_ptr<coach::Exercise> exercise_;
    BoardView view_;
};

}  // namespace gomoku::gui

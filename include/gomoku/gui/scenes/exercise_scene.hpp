#pragma once

#include "gomoku/coach/exercise.hpp"
#include "gomoku/gui/board_view.hpp"
#include "gomoku/gui/scene.hpp"

namespace gomoku::gui {

/// A position with a task. By itself it is the review's "Try again"; puzzles and the lesson build on it.
class ExerciseScene : public Scene {
  public:
    ExerciseScene(Context& context, coach::Puzzle puzzle);

    void build(Page& page) override;
    Wake update(Milliseconds elapsed) override;

  protected:
    const coach::Exercise& exercise() const { return *exercise_; }
    bool is_solved() const { return exercise().state() == coach::Exercise::State::Solved; }
    void begin(coach::Puzzle puzzle) { exercise_ = std::make_unique<coach::Exercise>(std::move(puzzle)); }
    void add_task(Page& page, Box& panel) const;

    /// The top of the panel.
    virtual void add_introduction(Page& page, Box& panel);
    /// The bottom row of buttons.
    virtual std::vector<Button> ways_on();
    virtual std::string praise() const;
    /// What is said of a wrong move.
    virtual std::string criticism() const;

  private:
    BoardPicture picture() const;
    void add_feedback(Page& page, Box panel) const;

    std::unique_ptr<coach::Exercise> exercise_;
    BoardView view_;
};

}  // namespace gomoku::gui

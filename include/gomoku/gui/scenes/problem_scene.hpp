#pragma once

#include "gomoku/coach/classwork.hpp"
#include "gomoku/gui/coaching/exercise_view.hpp"
#include "gomoku/gui/scene.hpp"

namespace gomoku::gui {

/// The unfinished problems of a set that the player was given, from one of them on. They are not rated.
class ProblemScene : public Scene {
  public:
    ProblemScene(Context& context, coach::Assignment assignment, std::size_t problem);

    Node build(const Viewport& viewport) override;
    Wake update(Milliseconds elapsed) override;
    bool on_key(Key key) override { return view_.holds_escape(key, going_back()); }
    std::vector<KeyHelp> keys() override { return ExerciseView::keys(); }

  private:
    void record();
    std::optional<std::size_t> next() const;
    void go_on();

    coach::Assignment assignment_;
    std::size_t problem_;
    ExerciseView view_;
};

/// The coach judges each move, so it is help. If that is refused, the player is told why.
bool may_solve(Context& context, const coach::Puzzle& problem);

}  // namespace gomoku::gui

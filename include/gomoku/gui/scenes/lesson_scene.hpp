#pragma once

#include "gomoku/coach/debriefing.hpp"
#include "gomoku/gui/coaching/exercise_view.hpp"
#include "gomoku/gui/scene.hpp"

namespace gomoku::gui {

/// The lessons of one game, a page each, and then its best move. A lesson asks before it tells.
class LessonScene : public Scene {
  public:
    /// The lessons must be ready.
    LessonScene(Context& context, std::shared_ptr<const coach::Debriefing> debriefing, std::size_t page);

    Node build(const Viewport& viewport) override;
    Wake update(Milliseconds elapsed) override;
    bool on_key(Key key) override;
    std::vector<KeyHelp> keys() override;

  private:
    const coach::Lessons& lessons() const { return debriefing_->lessons().value(); }
    const coach::Lesson& lesson() const { return lessons().mistakes[page_]; }
    Namer namer() const { return context().namer(debriefing_->game().board()); }
    void turn_to(std::size_t page);
    LineWalk walk_after_the_mistake() const;
    void pose();
    void tell();
    std::string clue() const;
    ExercisePanel preview(const Stage& stage);
    Node heading(std::size_t move);
    Command way_on(bool is_done);
    Node question(const Stage& stage, ExerciseView& view);
    ExercisePanel answer(const Stage& stage);
    ExercisePanel best_move(const Stage& stage);

    std::shared_ptr<const coach::Debriefing> debriefing_;
    std::size_t page_ = 0;
    /// A long line is shown before the lesson asks.
    bool is_previewing_ = false;
    /// While the lesson asks.
    std::optional<ExerciseView> exercise_;
    LineWalk walk_;
    BoardView view_;
};

}  // namespace gomoku::gui

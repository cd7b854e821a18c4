#pragma once

#include "gomoku/coach/exercise.hpp"
#include "gomoku/gui/board_view.hpp"
#include "gomoku/gui/coaching/cards.hpp"
#include "gomoku/gui/coaching/line_walk.hpp"
#include "gomoku/gui/dialog.hpp"

namespace gomoku::gui {

/// A position to be solved on the board, with the coach's answer to each try.
class ExerciseView {
  public:
    ExerciseView(Context& context, coach::Puzzle puzzle);

    void begin(coach::Puzzle puzzle);
    Wake update(Milliseconds elapsed);

    const coach::Exercise& exercise() const { return *exercise_; }
    const coach::Puzzle& puzzle() const { return exercise().puzzle(); }
    bool is_solved() const { return exercise().state() == coach::Exercise::State::Solved; }
    bool is_wrong() const { return exercise().state() == coach::Exercise::State::Wrong; }
    /// No right move has been made.
    bool is_at_start() const { return exercise().last_steps().empty(); }

    /// `marks` are drawn on the first position.
    Node board(const std::vector<Mark>& marks = {});
    /// With the moves that a win still takes.
    Node task() const { return task_card(puzzle().game.to_move(), task_text()); }
    /// The task in a full sentence.
    std::string instruction() const;
    /// The rule, unless it is the usual one.
    Node terms(const Stage& stage) const;
    /// On the last move; absent before the first. `advice` follows the reason for a wrong one, and `praise`
    /// takes the place of the usual words at the end.
    Node feedback(const Stage& stage, const std::string& advice = {}, const std::string& praise = {});
    /// The refutation of a wrong move, or absent.
    Node line(const Stage& stage);

    /// Where a move that is being judged counts, leaving waits for the verdict. A second press does not.
    Callback once_judged(Callback way_out);
    /// Likewise for Escape. Returns whether it is held back.
    bool holds_escape(Key key, Callback way_out);
    /// For after each update, once the verdict has been noted.
    void leave_if_judged();

    Command hint();
    /// After a wrong move, the command that takes it back.
    Command take_back_or(Command other);
    static std::vector<KeyHelp> keys() { return {{tr("Tab, arrows, Space"), tr("Place a stone")}}; }

  private:
    Namer namer() const { return context_.namer(puzzle().game.board()); }
    std::string task_text() const;
    std::string usual_praise() const;
    Node encouragement(const Stage& stage);

    Context& context_;
    std::unique_ptr<coach::Exercise> exercise_;
    BoardView view_;
    LineWalk refutation_;
    Callback way_out_;
};

}  // namespace gomoku::gui

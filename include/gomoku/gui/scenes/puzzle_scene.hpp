#pragma once

#include <set>

#include "gomoku/gui/coaching/exercise_view.hpp"
#include "gomoku/gui/scene.hpp"

namespace gomoku::gui {

/// One puzzle after another: those that it is given, and then those that suit the filter and the player.
class PuzzleScene : public Scene {
  public:
    /// `filter` must admit some puzzle, unless `first` has one.
    PuzzleScene(Context& context, const coach::PuzzleFilter& filter, std::vector<coach::Puzzle> first = {});

    Node build(const Viewport& viewport) override;
    Wake update(Milliseconds elapsed) override;
    bool on_key(Key key) override { return view_.holds_escape(key, going_back()); }
    std::vector<KeyHelp> keys() override { return ExerciseView::keys(); }

  private:
    coach::Puzzle take_next();
    void go_on();
    void record();
    std::string title() const;
    std::string instruction() const;
    std::string stakes() const;
    Node standing(const Stage& stage) const;

    bool is_daily_ = false;
    coach::PuzzleFilter filter_;
    std::vector<coach::Puzzle> waiting_;
    std::multiset<std::string> seen_;
    bool is_recorded_ = false;
    /// Once a rated attempt has been recorded.
    std::optional<long> rating_change_;
    ExerciseView view_;
};

}  // namespace gomoku::gui

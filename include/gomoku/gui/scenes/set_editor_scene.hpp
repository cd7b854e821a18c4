#pragma once

#include <set>

#include "gomoku/coach/problem_set.hpp"
#include "gomoku/coach/set_check.hpp"
#include "gomoku/gui/row_selection.hpp"
#include "gomoku/gui/scene.hpp"
#include "gomoku/study/worksheet.hpp"
#include "gomoku/ui/text_field.hpp"

namespace gomoku::gui {

/// One of the player's own sets, with the solver's word on each problem. Every change is kept at once.
class SetEditorScene : public Scene {
  public:
    /// A key that no set has begins a new one.
    SetEditorScene(Context& context, std::uint32_t key, std::size_t shown = 0);

    Node build(const Viewport& viewport) override;
    Wake update(Milliseconds elapsed) override;
    bool on_key(Key key) override { return selection_.press(key, set_.problems.size()); }
    bool on_drop(const std::filesystem::path& file) override;
    void on_show() override { on_storage_change(); }
    void on_storage_change() override;

  private:
    /// Changes the stored set, which another window may have changed too. `change` may throw Error.
    void edit(const std::function<void(coach::ProblemSet&)>& change);
    void take_in_tasks();
    void check_next();
    std::size_t checked() const;
    void undo_removal();
    void add_puzzles();
    void print(study::Paper paper);
    void hand_out();
    std::pair<std::string, Tone> verdict_and_tone(const coach::Puzzle& problem);
    Node row(std::size_t index);
    Node commands(bool is_checked, double row_height);

    std::uint32_t key_;
    coach::ProblemSet set_;
    ui::TextField title_;
    /// What the field held when it was last stored or filled.
    std::string kept_title_;
    coach::SetCheck& check_;
    /// Each with the place that it had, for Undo.
    std::vector<std::pair<std::size_t, coach::Puzzle>> removed_;
    /// The ids of positions from a running game with a friend.
    std::set<std::string> refused_;
    RowSelection selection_;
};

}  // namespace gomoku::gui

#pragma once

#include "gomoku/coach/classwork.hpp"
#include "gomoku/gui/scene.hpp"
#include "gomoku/ui/text_field.hpp"

namespace gomoku::gui {

/// A set that the player was given: how far the work has come, and the line to hand in.
class AssignmentScene : public Scene {
  public:
    /// The set must have been taken on.
    AssignmentScene(Context& context, std::uint32_t id);

    Node build(const Viewport& viewport) override;
    Wake update(Milliseconds elapsed) override;
    void on_show() override { on_storage_change(); }
    void on_storage_change() override;

  private:
    void edit(const std::function<void(coach::HandIn&)>& change);
    void solve(std::size_t problem);
    void start_again();
    Node problems();
    Node hand_in();

    coach::Assignment assignment_;
    ui::TextField name_;
    /// What the field held when it was last stored or filled.
    std::string kept_name_;
    std::string copied_;
};

}  // namespace gomoku::gui

#pragma once

#include "gomoku/coach/course.hpp"
#include "gomoku/gui/coaching/exercise_view.hpp"
#include "gomoku/gui/scene.hpp"

namespace gomoku::gui {

/// The course, a page at a time, forwards and back.
class ChapterScene : public Scene {
  public:
    ChapterScene(Context& context, std::size_t chapter, std::size_t page);

    Node build(const Viewport& viewport) override;
    Wake update(Milliseconds elapsed) override;
    void on_show() override;
    std::vector<KeyHelp> keys() override { return ExerciseView::keys(); }

  private:
    const coach::Chapter& chapter() const { return coach::course()[chapter_]; }
    const coach::Page& page() const { return chapter().pages[page_]; }
    bool is_done() const;
    void turn_to(std::size_t chapter, std::size_t page);
    Node heading();
    Node answers(const Stage& stage);
    Node feedback(const Stage& stage);
    std::vector<Command> commands();

    std::size_t chapter_;
    std::size_t page_;
    ExerciseView view_;
    /// On a page with a question.
    const coach::Page::Answer* answer_ = nullptr;
    bool is_recorded_ = false;
};

}  // namespace gomoku::gui

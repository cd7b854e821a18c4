#pragma once

#include "gomoku/coach/lesson.hpp"
#include "gomoku/gui/scenes/exercise_scene.hpp"

namespace gomoku::gui {

/// How to play, a page at a time.
class LessonScene : public ExerciseScene {
  public:
    explicit LessonScene(Context& context, std::vector<coach::LessonPage> pages = coach::lesson_pages())
        : ExerciseScene(context, pages.front().puzzle), pages_(std::move(pages)) {}

    void on_show() override;

  private:
    Node heading() override;
    Node introduction(const Stage& stage) override;
    Command way_on() override;
    std::string praise() const override { return tr(pages_[index_].praise); }
    std::string criticism() const override { return tr(pages_[index_].advice); }

    std::vector<coach::LessonPage> pages_;
    std::size_t index_ = 0;
};

}  // namespace gomoku::gui

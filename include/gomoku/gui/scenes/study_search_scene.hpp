#pragma once

#include "gomoku/gui/row_selection.hpp"
#include "gomoku/gui/scene.hpp"
#include "gomoku/gui/study/study_view.hpp"
#include "gomoku/study/text_search.hpp"
#include "gomoku/ui/text_field.hpp"

namespace gomoku::gui {

/// Finds words in a study's comments and labels, and goes there.
class StudySearchScene : public Scene {
  public:
    StudySearchScene(Context& context, StudyView& view);

    Node build(const Viewport& viewport) override;
    Wake update(Milliseconds elapsed) override;
    bool on_key(Key key) override;

  private:
    void go_to(std::size_t match);
    Node matches();

    StudyView& view_;
    ui::TextField words_;
    study::TextSearch search_;
    RowSelection selection_;
};

}  // namespace gomoku::gui

#pragma once

#include "gomoku/gui/scene.hpp"
#include "gomoku/study/draft.hpp"

namespace gomoku::gui {

/// The ways to begin a study, and the ones that were left unsaved.
class StudyMenuScene : public Scene {
  public:
    using Scene::Scene;

    Node build(const Viewport& viewport) override;
    bool on_key(Key key) override;
    std::vector<KeyHelp> keys() override { return {{with_ctrl("O"), tr("Open a file…")}}; }
    bool on_drop(const std::filesystem::path& file) override;
    void on_show() override { drafts_ = study::list_drafts(context().folders.drafts()); }

  private:
    void show_the_proof();
    Node beginnings();
    Node draft_row(std::size_t index);

    std::vector<study::DraftSummary> drafts_;
};

}  // namespace gomoku::gui

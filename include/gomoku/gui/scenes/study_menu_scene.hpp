#pragma once

#include "gomoku/gui/scene.hpp"
#include "gomoku/study/draft.hpp"
#include "gomoku/study/saved_studies.hpp"

namespace gomoku::gui {

/// The ways to begin a study, the ones that were saved or left unsaved, and the databases.
class StudyMenuScene : public Scene {
  public:
    using Scene::Scene;

    Node build(const Viewport& viewport) override;
    Wake update(Milliseconds elapsed) override;
    bool on_key(Key key) override;
    std::vector<KeyHelp> keys() override { return {{with_ctrl("O"), tr("Open a file…")}}; }
    bool on_drop(const std::filesystem::path& file) override;
    void on_show() override;

  private:
    void show_the_proof();
    Node beginnings();
    Node draft_row(std::size_t index);
    Node study_row(std::size_t index);
    Node database_row(std::size_t index);

    std::vector<study::DraftSummary> drafts_;
    std::vector<study::SavedStudy> studies_;
    std::vector<study::Databases::Known> databases_;
    os::Job<std::vector<study::SavedStudy>> listing_;
};

}  // namespace gomoku::gui

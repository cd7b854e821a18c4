#pragma once

#include "gomoku/gui/scenes/save_scene.hpp"
#include "gomoku/gui/study/study_view.hpp"

namespace gomoku::gui {

/// Starts to save a study under another name. Its own scene sees that through.
class StudySaveScene : public SaveScene {
  public:
    /// Offers the study's own name, unless there is a `suggestion`.
    StudySaveScene(Context& context, StudyView& view, const std::filesystem::path& suggestion = {});

  private:
    std::string file_name() const override;
    std::optional<records::Verdict> write(const std::filesystem::path& file,
                                          const records::Verdict& accepted) override;
    std::string advice() const override;

    study::Study& study_;
};

}  // namespace gomoku::gui

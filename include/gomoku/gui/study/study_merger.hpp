#pragma once

#include "gomoku/gui/scene.hpp"
#include "gomoku/gui/study/study_view.hpp"
#include "gomoku/study/reading_job.hpp"

namespace gomoku::gui {

/// Brings other trees into a study, each as one edit.
class StudyMerger {
  public:
    StudyMerger(Scene& scene, StudyView& view) : scene_(scene), view_(view) {}

    /// The file is read in the background.
    void ask_for_file();
    /// Goes to the end of its main line. Throws Error.
    void merge(const study::edit::Merge& merge);
    Wake update();

  private:
    struct Read {
        study::edit::Merge merge;
        records::Notes notes;
    };

    Scene& scene_;
    StudyView& view_;
    std::filesystem::path file_;
    study::ReadingJob<Read> reading_;
};

}  // namespace gomoku::gui

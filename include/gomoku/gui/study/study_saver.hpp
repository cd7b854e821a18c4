#pragma once

#include "gomoku/gui/scene.hpp"
#include "gomoku/gui/study/study_view.hpp"

namespace gomoku::gui {

/// Sees a study's saves through, with the questions that they raise, and asks before unsaved work is left.
class StudySaver {
  public:
    StudySaver(Scene& scene, StudyView& view) : scene_(scene), view_(view) {}

    void save();
    void save_as();
    void leave();
    Wake update();

    /// Whether closing the study now would lose edits. Blocks until the draft is written.
    bool would_lose_edits() const;
    /// "Saved" and the like.
    Node status() const;

  private:
    void note_saved(const std::filesystem::path& file);
    void ask_about(const study::SaveResult& result);

    Scene& scene_;
    StudyView& view_;
    std::filesystem::path listed_file_ = view_.study->home().file();
    bool leaves_once_saved_ = false;
    std::string reported_failure_;
};

}  // namespace gomoku::gui

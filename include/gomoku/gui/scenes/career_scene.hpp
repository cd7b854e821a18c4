#pragma once

#include "gomoku/gui/scene.hpp"
#include "gomoku/study/reading_job.hpp"

namespace gomoku::gui {

/// Reviews all of the player's games, or those of one player in a file, and makes puzzles of the mistakes.
class CareerScene : public Scene {
  public:
    explicit CareerScene(Context& context);

    Node build(const Viewport& viewport) override;
    Wake update(Milliseconds elapsed) override;
    bool on_drop(const std::filesystem::path& file) override;

  private:
    /// An empty path stands for the player's own games.
    void read(const std::filesystem::path& file);
    void practise();
    Node findings() const;

    study::ReadingJob<study::Collection> reading_;
    std::filesystem::path file_;
};

}  // namespace gomoku::gui

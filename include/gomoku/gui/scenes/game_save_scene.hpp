#pragma once

#include "gomoku/gui/scenes/save_scene.hpp"
#include "gomoku/storage/library.hpp"

namespace gomoku::gui {

/// Saves the application's game.
class GameSaveScene : public SaveScene {
  public:
    explicit GameSaveScene(Context& context);

  private:
    std::string file_name() const override { return name().file; }
    std::optional<records::Verdict> write(const std::filesystem::path& file,
                                          const records::Verdict& accepted) override;
    std::string advice() const override;

    /// A companion is left only in the saves folder, where the list hides it.
    play::Companion companion() const;
    storage::SaveName name() const;

    const play::GameState& state_;
};

}  // namespace gomoku::gui

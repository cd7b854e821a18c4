#pragma once

#include "gomoku/gui/scene.hpp"
#include "gomoku/play/library.hpp"
#include "gomoku/ui/text_field.hpp"

namespace gomoku::gui {

/// Asks for a name and saves the application's game under it.
class SaveScene : public Scene {
  public:
    explicit SaveScene(Context& context);

    Node build(const Viewport& viewport) override;

  private:
    /// The chosen one; else the game's own while the name is its own; else the saves folder.
    std::filesystem::path folder() const;
    /// A companion is left only in the saves folder, where the list hides it.
    play::Companion companion() const;
    /// Throws Error.
    play::SaveName name() const;
    std::string advice() const;
    Node destination() const;
    void choose_folder();
    void submit();
    void write(const play::SaveName& name);
    void refuse(std::string reason);

    const play::GameState& state_;
    std::filesystem::path chosen_folder_;
    ui::TextField field_;
    std::string refusal_;
    std::string refused_text_;  ///< The refusal goes once the name is changed.
};

}  // namespace gomoku::gui

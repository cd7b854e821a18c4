#pragma once

#include "gomoku/gui/scene.hpp"

namespace gomoku::gui {

/// Waits for a file from the browser's own picker, in place of a FileDialogScene.
class PickerScene : public Scene {
  public:
    PickerScene(Context& context, ChooseFile choose);

    Node build(const Viewport& viewport) override;
    bool on_drop(const std::filesystem::path& file) override;

  private:
    ChooseFile choose_;
};

}  // namespace gomoku::gui

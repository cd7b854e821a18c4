#pragma once

#include "gomoku/coach/classwork.hpp"
#include "gomoku/gui/scene.hpp"

namespace gomoku::gui {

/// The way into problem sets: those that the player was given, and those that the player makes.
class SetsScene : public Scene {
  public:
    using Scene::Scene;

    Node build(const Viewport& viewport) override;
    bool on_key(Key key) override;
    std::vector<KeyHelp> keys() override { return {{with_ctrl("V"), tr("Paste a link")}}; }

  private:
    void paste();
    Node beginnings();
    Node given_row(std::size_t index);
    Node own_row(std::size_t index);
};

// Each shows the set above `scene`, to be solved, or says why it cannot.
void open_set_link(Scene& scene, std::string_view link);
/// One whose tasks are not all known opens to be edited. Throws Error.
void open_set_file(Scene& scene, const std::filesystem::path& file, const std::string& encoding);

}  // namespace gomoku::gui

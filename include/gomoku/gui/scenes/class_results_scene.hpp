#pragma once

#include "gomoku/coach/classwork.hpp"
#include "gomoku/gui/scene.hpp"

namespace gomoku::gui {

/// The lines that pupils have handed in, as a table for each set.
class ClassResultsScene : public Scene {
  public:
    using Scene::Scene;

    Node build(const Viewport& viewport) override;
    bool on_key(Key key) override;
    std::vector<KeyHelp> keys() override { return {{with_ctrl("V"), tr("Paste the lines")}}; }
    void on_show() override { on_storage_change(); }
    void on_storage_change() override;

  private:
    /// Its table as it is now stored, or else the first.
    void show(std::uint32_t set);
    void paste();
    void save();
    Command deletion(std::string id, const std::string& label, const std::vector<coach::HandIn>& lines);
    Node set_choice(double row_height);
    Node head(double row_height);

    std::vector<coach::ClassResults> tables_;
    std::size_t shown_ = 0;
    /// What came of the last paste.
    std::string news_;
    std::string fault_;
};

}  // namespace gomoku::gui

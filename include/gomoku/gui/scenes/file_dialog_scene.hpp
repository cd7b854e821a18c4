#pragma once

#include "gomoku/gui/row_selection.hpp"
#include "gomoku/gui/scene.hpp"
#include "gomoku/os/job.hpp"
#include "gomoku/ui/text_field.hpp"

namespace gomoku::gui {

/// Finds a game, a folder or a program anywhere on the disk. A typed name narrows the list, and a typed path
/// leads straight there.
class FileDialogScene : public Scene {
  public:
    FileDialogScene(Context& context, storage::Sought sought, ChooseFile choose)
        : Scene(context), sought_(sought), choose_(std::move(choose)), folder_(context.last_folder) {}

    Node build(const Viewport& viewport) override;
    Wake update(Milliseconds elapsed) override;
    bool on_key(Key key) override;
    std::vector<KeyHelp> keys() override;
    bool on_drop(const std::filesystem::path& file) override;

  private:
    std::filesystem::path typed() const;
    void filter();
    void enter(const std::filesystem::path& folder);
    void pick(const std::filesystem::path& path);
    void submit();
    Node places();
    Node entries(double row_height);

    storage::Sought sought_;
    ChooseFile choose_;
    std::filesystem::path folder_;
    ui::TextField field_;
    std::optional<std::string> followed_;  ///< What the field held when the list last followed it.
    std::string refusal_;

    /// The folder of what is typed.
    std::filesystem::path listed_;
    os::Job<std::vector<storage::FolderEntry>> listing_;
    std::vector<storage::FolderEntry> entries_;
    std::vector<const storage::FolderEntry*> shown_;
    std::string failure_;
    RowSelection selection_;
};

}  // namespace gomoku::gui

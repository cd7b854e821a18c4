#pragma once

#include "gomoku/gui/scenes/save_scene.hpp"
#include "gomoku/os/job.hpp"
#include "gomoku/storage/backup.hpp"

namespace gomoku::gui {

class BackupScene : public SaveScene {
  public:
    explicit BackupScene(Context& context);

  protected:
    std::string file_name() const override;
    std::optional<records::Verdict> write(const std::filesystem::path& file,
                                          const records::Verdict& accepted) override;
    std::string advice() const override;
    bool can_be_opened() const override { return false; }
};

/// Merges a backup into the player's things, says what came of it, and leaves.
class RestoreScene : public Scene {
  public:
    RestoreScene(Context& context, std::filesystem::path file);

    Node build(const Viewport& viewport) override;
    Wake update(Milliseconds elapsed) override;

  private:
    void begin_merging(storage::Backup backup);

    std::filesystem::path file_;
    os::Job<storage::Backup> reading_;
    os::Job<std::size_t> merging_;
};

/// Lets the player look for one to restore.
void choose_backup(Scene& scene);
/// To make one or restore one.
Node backup_choices(Scene& scene);
/// Absent where the player's things are safe.
Node storage_caution(const Context& context);

}  // namespace gomoku::gui

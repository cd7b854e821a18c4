#pragma once

#include "gomoku/gui/board_view.hpp"
#include "gomoku/gui/command_bar.hpp"
#include "gomoku/gui/scene.hpp"
#include "gomoku/gui/study/engine_pane.hpp"
#include "gomoku/gui/study/explorer_pane.hpp"
#include "gomoku/gui/study/notes_pane.hpp"
#include "gomoku/gui/study/study_merger.hpp"
#include "gomoku/gui/study/study_saver.hpp"
#include "gomoku/gui/study/tree_pane.hpp"
#include "gomoku/study/sources.hpp"

namespace gomoku::gui {

/// A board with a tree of variations, notes, an engine and the explorer. What has no room is behind a tab.
class StudyScene : public Scene {
  public:
    struct Start {
        Symmetry turn{};
        std::optional<ExplorerPane::Source> explores{};
        bool analyses = false;
        /// The side to drill at once.
        std::optional<Colour> drills{};
    };

    /// A folder of `study::list_drafts`.
    struct FromDraft {
        std::filesystem::path folder;
    };

    StudyScene(Context& context, study::OpenedStudy opened, const Start& start);
    StudyScene(Context& context, study::OpenedStudy opened)
        : StudyScene(context, std::move(opened), Start()) {}
    /// These read in the background.
    StudyScene(Context& context, const std::filesystem::path& file, const std::string& encoding,
               const Start& start);
    StudyScene(Context& context, const std::filesystem::path& file, const std::string& encoding)
        : StudyScene(context, file, encoding, Start()) {}
    StudyScene(Context& context, const FromDraft& draft);

    Node build(const Viewport& viewport) override;
    Wake update(Milliseconds elapsed) override;
    bool on_key(Key key) override;
    std::vector<KeyHelp> keys() override;
    void on_wheel(int rows) override;
    bool on_drop(const std::filesystem::path& file) override;
    std::optional<Dialog> question_before_leaving() const override;
    void on_hide() override;
    void study_file(const std::filesystem::path& file) override;
    void reopen(Scene& chooser, const std::filesystem::path& file, const std::string& encoding) override;

    /// Null until one is open.
    const study::Study* study() const { return desk_ ? desk_->view.study.get() : nullptr; }

  private:
    /// All that belongs to one study.
    struct Desk {
        Desk(StudyScene& scene, std::unique_ptr<study::Study> study)
            : view{scene.context(), std::move(study)},
              saver(scene, view),
              merger(scene, view),
              tree(view),
              notes(view),
              engine(view, [&scene] { scene.flip_engine(); }),
              explorer(scene, view) {}

        StudyView view;
        StudySaver saver;
        StudyMerger merger;
        TreePane tree;
        NotesPane notes;
        EnginePane engine;
        ExplorerPane explorer;
        /// The one that was last asked for comes first, and so has the first claim on room.
        std::vector<Pane*> by_use{&tree, &notes, &engine, &explorer};
        std::vector<Pane*> shown{};
        /// Set if that file has more games.
        std::filesystem::path collection{};
        std::optional<records::AssumedEncoding> assumed{};
    };

    bool is_at_desk() const { return desk_ && !reading_.is_active(); }
    bool may_close_desk();
    void read(const std::filesystem::path& file, const std::string& encoding);
    void take(study::OpenedStudy opened);
    void update_reading();
    void paste();
    bool is_shown(const Pane& pane) const;
    bool is_analysing() const { return desk_->engine.is_on() && is_shown(desk_->engine); }
    const Pane* front() const;
    void show(Pane& wanted);
    void flip_engine();

    Shortcut save_command();
    Shortcut prove_command();
    Shortcuts tabs();
    Shortcuts file_commands();
    Shortcuts others();
    Shortcuts all();
    Node heading();
    Node players() const;
    Node transposition();
    Node tree_buttons(const Viewport& viewport);
    Node panes(const Viewport& viewport, const Stage& stage, double height);
    Node board();

    BoardView board_{context()};
    std::optional<Desk> desk_;
    /// There is no room for the tree beside another pane, so it has a tab too.
    bool is_compact_ = false;
    bool shows_all_ = false;
    Start start_;
    std::filesystem::path file_;
    study::ReadingJob<study::OpenedStudy> reading_;
};

}  // namespace gomoku::gui

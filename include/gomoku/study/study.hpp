#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include "gomoku/records/writing.hpp"
#include "gomoku/study/draft.hpp"
#include "gomoku/study/editor.hpp"

namespace gomoku::study {

/// A browser's download replaces nothing. That of a study which has a file of its own is a mere copy, and
/// leaves its edits unsaved.
enum class Saving { Itself, Download, DownloadOfACopy };

/// How a save has ended.
struct SaveResult {
    std::filesystem::path file;
    Saving saving = Saving::Itself;
    /// If it was not written, the player must agree to the verdict first, unless it failed.
    records::WriteResult outcome{};
    std::string failure{};

    bool is_written() const { return outcome.written.has_value(); }
};

/// A tree that is being worked on. Its edits are kept in a draft, and its file changes only on `save`.
class Study {
  public:
    Study(records::Record record, Home home, std::unique_ptr<Draft> draft);
    Study(const Study&) = delete;
    Study& operator=(const Study&) = delete;
    ~Study();

    const Editor& editor() const { return editor_; }
    records::TreeCursor& cursor() { return editor_.cursor(); }
    const Home& home() const { return home_; }

    /// How its comments name points. It is saved with the study, and changes only when the player says so.
    Notation notation() const { return notation_.value_or(Notation::Tournament); }
    /// For a study that has none yet.
    void assume_notation(Notation notation) { notation_ = notation_.value_or(notation); }
    void change_notation(Notation notation);

    // As the editor's. They wait for a save that is under way.
    void apply(const Edit& edit);
    void undo();
    void redo();
    void replay(const Journal& journal);

    /// In the background: to its own file in that one's format, as RenLib if the name says so, or else as
    /// SGF.
    void save(const std::filesystem::path& file, Saving saving = Saving::Itself);
    /// It is not asked about again.
    void accept(records::Verdict verdict) { accepted_ = std::move(verdict); }
    bool is_saving() const { return saving_.is_active(); }
    /// Gives the result of each save once.
    std::optional<SaveResult> update();
    bool is_busy() const { return is_saving() || draft_->is_writing(); }

    /// Why the unsaved edits would not survive; empty if they would.
    const std::string& draft_failure() const { return draft_->failure(); }
    /// Blocks until they are written.
    void flush() { draft_->flush(); }
    /// Gives up the unsaved edits, for a study that is about to be closed.
    void discard() { draft_->keep(std::nullopt); }

  private:
    void finish_saving();
    void keep_draft();

    Editor editor_;
    Home home_;
    std::unique_ptr<Draft> draft_;
    std::optional<Notation> notation_;
    records::Verdict accepted_;
    std::uint64_t kept_revision_ = 0;
    std::optional<SaveResult> result_;

    os::Job<SaveResult> saving_;
};

}  // namespace gomoku::study

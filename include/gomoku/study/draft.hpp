#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "gomoku/os/files.hpp"
#include "gomoku/os/job.hpp"
#include "gomoku/records/reading.hpp"
#include "gomoku/rules/notation.hpp"
#include "gomoku/study/edit.hpp"

namespace gomoku::study {

/// Where a study came from, or was last saved.
struct Home {
    /// For the player; empty if it has none.
    std::string name{};
    records::Source source{};

    /// Where Save writes without asking for a name; empty unless the source is of a format for studies.
    std::filesystem::path file() const;
};

/// What a study was opened from.
struct Original {
    std::string bytes;
    /// SGF or RenLib.
    records::Format format = records::Format::Sgf;
    std::string encoding{};
};

/// What has been done to it since.
struct Journal {
    static constexpr int kVersion = 2;

    Home home{};
    std::vector<PlacedEdit> edits{};
    std::optional<std::size_t> saved_after{};
    std::optional<Notation> notation{};
    /// Version 1 knew its file by this, and not by a digest.
    std::optional<std::filesystem::file_time_type> file_time{};
};

/// A study's unsaved work, in a folder of its own: a copy of the original, which is written once, and the
/// journal. So an edit never rewrites the tree, and the draft outlives any change to the user's file.
class Draft {
  public:
    /// Nothing is written until there is something to keep.
    Draft(const std::filesystem::path& drafts, Original original);
    /// Takes over one that was left, and reads it. Throws Error.
    Draft(std::filesystem::path folder, Original& original, Journal& journal);
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    /// Writes what is left to write. A draft with no journal goes.
    ~Draft();

    /// In the background. Without a journal there is nothing unsaved.
    void keep(std::optional<Journal> journal);
    void update();
    bool is_writing() const { return writing_.is_active(); }
    void flush();
    /// Why the last write failed; empty if it did not.
    const std::string& failure() const { return failure_; }

  private:
    std::string write(const std::optional<Journal>& journal);

    std::filesystem::path folder_;
    std::optional<Journal> journal_;
    bool is_due_ = false;
    std::string failure_;
    // These are the job's while it runs.
    os::Claim claim_;
    Original original_;
    bool is_original_written_ = false;
    os::Job<std::string> writing_;
};

struct DraftSummary {
    std::filesystem::path folder;
    std::filesystem::file_time_type time;
    Home home{};
    std::size_t edits = 0;
    /// Why it cannot be read, if it cannot.
    std::string fault{};
};

/// Those that no window has open, newest first.
std::vector<DraftSummary> list_drafts(const std::filesystem::path& drafts);
/// How many those are, without reading them.
std::size_t count_drafts(const std::filesystem::path& drafts);

/// The draft that was left on this very game of this file, if there is one.
std::optional<std::filesystem::path> draft_of(const records::Source& source,
                                              const std::filesystem::path& drafts);

/// Throws Error if a window has it open.
void delete_draft(const std::filesystem::path& folder);

/// Throws Error, also for one from a newer version.
Journal read_journal(std::string_view text, Original& original);

}  // namespace gomoku::study

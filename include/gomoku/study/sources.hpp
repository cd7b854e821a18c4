#pragma once

#include <filesystem>
#include <memory>
#include <string>

#include "gomoku/study/study.hpp"

namespace gomoku::study {

// The ways in which a study begins. Each throws Error, and keeps its draft in the folder `drafts`.

struct OpenedStudy {
    std::unique_ptr<Study> study;
    records::Notes notes{};
    /// The reading that the notes tell of.
    std::optional<records::AssumedEncoding> assumed{};
};

/// A copy of a game, with the cursor at `at`.
OpenedStudy study_record(const records::Record& record, std::string name, const std::filesystem::path& drafts,
                         const Path& at = {});

// These two come with the unsaved edits that were left on this very version of the game, if there are any.

/// A game that has been read from a file, or from a list of them.
OpenedStudy study_document(records::Document document, std::string name, const std::filesystem::path& drafts);

OpenedStudy study_file(const std::filesystem::path& file, const std::filesystem::path& drafts,
                       const std::string& encoding = {}, const records::OnProgress& progress = {});

/// `file` is where its original is now, if that is known.
OpenedStudy resume_draft(const std::filesystem::path& folder, const records::OnProgress& progress = {},
                         const std::filesystem::path& file = {});

}  // namespace gomoku::study

#include "gomoku/study/sources.hpp"

#include <algorithm>

#include "gomoku/base/translation.hpp"
#include "gomoku/records/renlib.hpp"
#include "gomoku/records/sgf.hpp"

namespace gomoku::study {

namespace fs = std::filesystem;
using records::Format;

namespace {

records::Document read_original(const Original& original, const records::OnProgress& progress = {}) {
    return records::read_game(original.bytes, {.hint = original.format,
                                               .encoding = original.encoding,
                                               .limits = records::kLibraryLimits,
                                               .progress = progress});
}

std::unique_ptr<Study> new_study(records::Record record, Home home, Original original,
                                 const fs::path& drafts) {
    return std::make_unique<Study>(std::move(record), std::move(home),
                                   std::make_unique<Draft>(drafts, std::move(original)));
}

/// The study with the edits that were left on the document. Otherwise a note says so if there are some.
std::optional<OpenedStudy> resume_edits(records::Document& document, const std::string& name,
                                        const fs::path& drafts, const records::OnProgress& progress) {
    const records::Source& source = document.source;
    try {
        if (const auto draft = draft_of(source, drafts)) return resume_draft(*draft, progress, source.file);
    } catch (const Error& error) {
        document.notes.push_back(
            tr("Your unsaved edits cannot be restored: {cause}. They are left as they are.",
               {{"cause", error.what()}}));
        return std::nullopt;
    }
    const std::vector<DraftSummary> left = list_drafts(drafts);
    if (std::any_of(left.begin(), left.end(), [&](const DraftSummary& draft) {
            return os::is_same_file(draft.home.source.file, source.file) &&
                   (source.games == 1 || draft.home.name == name);
        }))
        document.notes.push_back(tr(
            "The file has changed since you left unsaved edits to it. They wait under Study in the menu."));
    return std::nullopt;
}

/// Without an `original`, the record is written out as one.
OpenedStudy begin_study(records::Document document, std::string name, std::optional<Original> original,
                        const fs::path& drafts) {
    if (!original) {
        original = Original{records::write_sgf(document.record)};
        document.record = read_original(*original).record;
    }
    const auto start = document.record.tree.first_with(records::kStartProperty);
    OpenedStudy opened{new_study(std::move(document.record), {std::move(name), document.source},
                                 std::move(*original), drafts),
                       std::move(document.notes), document.source.encoding};
    if (start) opened.study->cursor().look_at(*start);
    return opened;
}

}  // namespace

OpenedStudy study_record(const records::Record& record, std::string name, const fs::path& drafts,
                         const Path& at) {
    OpenedStudy opened = begin_study({record}, std::move(name), std::nullopt, drafts);
    try {
        opened.study->cursor().look_at(node_at(opened.study->editor().tree(), at));
    } catch (const Error&) {  // SGF drops a node that says nothing; the start will do then.
    }
    return opened;
}

OpenedStudy study_document(records::Document document, std::string name, const fs::path& drafts) {
    if (auto resumed = resume_edits(document, name, drafts, {})) return std::move(*resumed);
    return begin_study(std::move(document), std::move(name), std::nullopt, drafts);
}

OpenedStudy study_file(const fs::path& file, const fs::path& drafts, const std::string& encoding,
                       const records::OnProgress& progress) {
    std::string bytes = os::read_file(file, records::kLibraryLimits.bytes);
    records::Document document = records::read_game_of(
        file, bytes, {.encoding = encoding, .limits = records::kLibraryLimits, .progress = progress});
    if (auto resumed = encoding.empty() ? resume_edits(document, file.filename().string(), drafts, progress)
                                        : std::nullopt)
        return std::move(*resumed);
    const records::Source& source = document.source;
    std::optional<Original> original;
    if (source.games == 1 && (source.format == Format::Sgf || source.format == Format::RenLib))
        original = Original{std::move(bytes), source.format, source.encoding ? source.encoding->name : ""};
    return begin_study(std::move(document), file.filename().string(), std::move(original), drafts);
}

OpenedStudy resume_draft(const fs::path& folder, const records::OnProgress& progress, const fs::path& file) {
    Original original;
    Journal journal;
    auto draft = std::make_unique<Draft>(folder, original, journal);
    if (!file.empty() && !os::is_same_file(file, journal.home.source.file)) {
        journal.home.source.file = file;
        if (journal.home.source.games == 1) journal.home.name = file.filename().string();
    }
    records::Document document = read_original(original, progress);
    auto study = std::make_unique<Study>(std::move(document.record), journal.home, std::move(draft));
    study->replay(journal);
    // The notes were shown when it was first opened, unless an older release read it. A reading may yet be
    // wrong.
    const auto assumed = journal.home.source.encoding ? document.source.encoding : std::nullopt;
    return {std::move(study), journal.file_time || assumed ? std::move(document.notes) : records::Notes(),
            assumed};
}

}  // namespace gomoku::study

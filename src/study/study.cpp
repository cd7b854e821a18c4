#include "gomoku/study/study.hpp"

#include "gomoku/records/sgf.hpp"
#include "gomoku/storage/folders.hpp"

namespace gomoku::study {

namespace fs = std::filesystem;
using records::Format;

Study::Study(records::Record record, Home home, std::unique_ptr<Draft> draft)
    : editor_(std::move(record)),
      home_(std::move(home)),
      draft_(std::move(draft)),
      notation_(notation_named(
          editor_.tree().text_of(records::GameTree::kRoot, records::kNotationProperty).value_or(""))) {}

Study::~Study() {
    finish_saving();
}

void Study::keep_draft() {
    if (kept_revision_ == editor_.revision()) return;
    kept_revision_ = editor_.revision();
    if (!editor_.is_modified()) return draft_->keep(std::nullopt);
    draft_->keep(Journal{home_, editor_.edits(), editor_.saved_after(), notation_});
}

void Study::apply(const Edit& edit) {
    finish_saving();
    editor_.apply(edit);
    keep_draft();
}

void Study::change_notation(Notation notation) {
    finish_saving();
    notation_ = notation;
    editor_.mark_unsaved();
    keep_draft();
}

void Study::undo() {
    finish_saving();
    editor_.undo();
    keep_draft();
}

void Study::redo() {
    finish_saving();
    editor_.redo();
    keep_draft();
}

void Study::replay(const Journal& journal) {
    editor_.replay(journal.edits, journal.saved_after);
    if (journal.notation) notation_ = journal.notation;
    kept_revision_ = editor_.revision();
    if (!editor_.is_modified()) discard();
}

void Study::save(const fs::path& file, Saving saving) {
    finish_saving();
    if (notation_) editor_.state_notation(*notation_);
    saving_.start([this, file, saving, accepted = accepted_](const std::stop_token&) {
        Format format = records::format_of(file).value_or(Format::Sgf);
        if (!records::holds_a_tree(format)) format = Format::Sgf;
        if (file == home_.file()) format = home_.source.format;
        try {
            storage::prepare(file.parent_path());
            const records::Write write{.record = editor_.record(),
                                       .source = home_.source,
                                       .file = file,
                                       .format = format,
                                       .is_download = saving != Saving::Itself,
                                       .is_edited = true};
            return SaveResult{file, saving,
                              records::write_document(write, [&](const records::Verdict& verdict) {
                                  return verdict.is_covered_by(accepted);
                              })};
        } catch (const Error& error) {
            return SaveResult{.file = file, .saving = saving, .failure = error.what()};
        }
    });
}

void Study::finish_saving() {
    if (!is_saving()) return;
    saving_.wait();
    result_ = saving_.poll();
    if (!result_->is_written() || result_->saving == Saving::DownloadOfACopy) return;
    accepted_ = {.left_out = accepted_.left_out};
    home_.source = *result_->outcome.written;
    if (home_.source.games == 1) home_.name = result_->file.filename().string();
    editor_.mark_saved();
    keep_draft();
}

std::optional<SaveResult> Study::update() {
    if (saving_.is_ready()) finish_saving();
    draft_->update();
    return std::exchange(result_, std::nullopt);
}

}  // namespace gomoku::study

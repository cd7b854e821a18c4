#include "gomoku/gui/study/study_saver.hpp"

#include "gomoku/gui/scenes/study_save_scene.hpp"
#include "gomoku/gui/write_question.hpp"
#include "gomoku/study/repertoire.hpp"

namespace gomoku::gui {

void StudySaver::save_as() {
    scene_.push<StudySaveScene>(view_);
}

void StudySaver::save() {
    study::Study& study = *view_.study;
    if (study.is_saving()) return;
    const std::filesystem::path file = study.home().file();
    if (file.empty()) return save_as();
    if (view_.context.platform.is_download(file)) return study.save(file, study::Saving::Download);
    if (view_.editor().is_modified() || records::has_changed(study.home().source)) study.save(file);
}

void StudySaver::ask_about(const study::SaveResult& result) {
    const auto anyway = [this, result] {
        view_.study->accept(result.outcome.verdict);
        view_.study->save(result.file, result.saving);
    };
    scene_.ask(write_question(
        result.outcome.verdict, result.file, anyway,
        [this](const std::filesystem::path& other) { scene_.push<StudySaveScene>(view_, other); }));
}

bool StudySaver::would_lose_edits() const {
    view_.study->flush();
    return view_.editor().is_modified() && !view_.study->draft_failure().empty();
}

void StudySaver::leave() {
    leaves_once_saved_ = view_.study->is_saving();
    if (leaves_once_saved_) return;
    if (!view_.editor().is_modified()) return scene_.pop();
    const auto discard = [this] {
        view_.study->discard();
        scene_.pop();
    };
    const auto save_first = [this] {
        leaves_once_saved_ = true;
        save();
    };
    Dialog question{
        tr("Save this study?"),
        {},
        {{"discard", tr("Discard"), discard}, {"save-first", tr("Save"), save_first, {}, Emphasis::Primary}}};
    if (!would_lose_edits()) {
        question.text = tr("If you keep your edits for later, they wait under Study in the menu.");
        question.buttons.insert(question.buttons.begin() + 1,
                                {"later", tr("Keep for later"), scene_.going_back()});
    }
    scene_.ask(std::move(question));
}

/// So that Study can list it, with what is due.
void StudySaver::note_saved(const std::filesystem::path& file) {
    if (view_.study->home().source.games > 1) return;
    // Walking a whole library takes a moment, so an ordinary save of one does without.
    if (file != listed_file_ || view_.editor().tree().size() <= study::Repertoire::kMostPositions)
        view_.claim_drilled_moves();
    listed_file_ = file;
    view_.add_to_study_list();
}

Wake StudySaver::update() {
    study::Study& study = *view_.study;
    if (const auto result = study.update(); result && !result->failure.empty()) {
        view_.context.problems.push_back(tr("Not saved: {cause}.", {{"cause", result->failure}}));
    } else if (result && !result->is_written()) {
        ask_about(*result);
    } else if (result) {
        if (view_.context.platform.is_download(result->file))
            view_.tell(tr("Downloaded as {file}", {{"file", result->file.filename().string()}}));
        if (result->saving == study::Saving::Itself) note_saved(result->file);
        if (leaves_once_saved_) leave();
    }
    if (!study.is_saving() && !scene_.dialog() && !scene_.is_leaving()) leaves_once_saved_ = false;
    if (reported_failure_ != study.draft_failure() && !study.draft_failure().empty())
        view_.context.problems.push_back(
            tr("Your edits are not being kept automatically: {cause}. Save them yourself.",
               {{"cause", study.draft_failure()}}));
    reported_failure_ = study.draft_failure();
    return study.is_busy() ? kNextFrame : kNever;
}

Node StudySaver::status() const {
    const study::Study& study = *view_.study;
    if (study.is_saving()) return ui::text(tr("Saving…"), ui::kSmall);
    if (view_.editor().is_modified())
        return ui::text(tr("Unsaved changes"),
                        ui::kSmall.in(study.draft_failure().empty() ? Tone::Caution : Tone::Bad));
    return ui::text(study.home().file().empty() ? tr("No changes") : tr_in("a file's state", "Saved"),
                    ui::kSmall);
}

}  // namespace gomoku::gui

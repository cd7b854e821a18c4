#include "gomoku/gui/study/study_merger.hpp"

namespace gomoku::gui {

void StudyMerger::ask_for_file() {
    scene_.ask_for_game_file([this](Scene& chooser, const std::filesystem::path& file) {
        file_ = file;
        reading_.start([file](const records::OnProgress& progress) {
            records::Document document =
                records::load_game(file, {.limits = records::kLibraryLimits, .progress = progress});
            return Read{study::edit::Merge::of(std::move(document.record)), std::move(document.notes)};
        });
        chooser.pop();
    });
}

void StudyMerger::merge(const study::edit::Merge& merge) {
    const records::Record& other = *merge.other;
    const std::size_t before = view_.editor().tree().size();
    const std::uint64_t revision = view_.editor().revision();
    view_.study->apply(merge);
    const std::vector<study::Twin> ends = view_.editor().find(study::key_at(other, other.tree.main_end()));
    const std::vector<Move> moves = other.tree.moves_to(other.tree.main_end());
    const auto likeness = [&](const study::Twin& end) {
        return std::pair(view_.editor().tree().moves_to(end.node) == moves, end.turn == Symmetry());
    };
    const auto end = std::ranges::max_element(ends, {}, likeness);
    const bool is_turned = end != ends.end() && end->turn != Symmetry();
    if (end != ends.end()) view_.study->cursor().look_at(end->node);
    std::string words =
        revision == view_.editor().revision()
            ? tr("The study has all of that already.")
            : tr("Merged. New moves: {number}", {{"number", view_.editor().tree().size() - before}});
    if (is_turned && other.tree.has_comments())
        words += '\n' + tr("It was turned to fit.") + ' ' + tr("The comments are not rewritten.");
    if (other.rule != view_.editor().record().rule && other.tree.text_of(records::GameTree::kRoot, "RU"))
        words += '\n' + tr("Its own rule was {rule}.", {{"rule", label_of(other.rule)}});
    view_.tell(std::move(words));
}

Wake StudyMerger::update() {
    try {
        if (const auto read = view_.study->is_saving() ? std::nullopt : reading_.poll()) {
            merge(read->merge);
            scene_.tell(read->notes, {}, {});
        }
    } catch (const Error& error) {
        view_.tell({});
        scene_.report(file_, Error(error.what()));
    }
    if (!reading_.is_active()) return kNever;
    view_.tell(tr("Reading…"));
    return kSoon;
}

}  // namespace gomoku::gui

#include "gomoku/gui/study/study_view.hpp"

#include "gomoku/play/words.hpp"

namespace gomoku::gui {

BoardPicture StudyView::picture_at(records::GameTree::Node node, const Shown& shown) const {
    const records::GameTree& tree = editor().tree();
    const Game game = editor().record().position_at(node);
    BoardPicture picture = BoardPicture::of(game, notation());
    picture.turn = turn;
    if (shown.numbers) picture.number_moves(game);
    const auto replies = shown.replies ? tree.replies(node) : std::vector<records::GameTree::Node>();
    for (const records::GameTree::Node reply : replies) {
        const Point point = tree.move(reply).value();
        picture.marks.push_back({.kind = Mark::Kind::Reply, .point = point, .stone = game.to_move()});
        if (replies.size() > 1 && editor().cursor().is_on_line(reply))
            picture.marks.push_back({Mark::Kind::Halo, point});
    }
    if (shown.markup) picture.show_markup(records::markup_in(tree.properties(node), game.board()));
    return picture;
}

analysis::Fact StudyView::known_at(records::GameTree::Node node) const {
    const Game game = editor().record().position_at(node);
    analysis::Fact fact = context.analysis.store().peek(game);
    return fact == analysis::Fact() || context.help.is_harmless(game.board()) ? fact : analysis::Fact();
}

std::optional<Foul> StudyView::foul_at(records::GameTree::Node node) const {
    const records::Record& record = editor().record();
    const Move move = record.tree.move(node);
    if (!move || !has_fouls(record.rule, opponent(record.to_move_at(node)))) return std::nullopt;
    return record.position_at(record.tree.parent(node)).foul(*move);
}

std::string StudyView::ending() const {
    const auto outcome = editor().game().outcome();
    if (!outcome) return {};
    const auto foul = foul_at(editor().node());
    return play::result_title(*outcome) + " · " +
           (foul ? play::why_forbidden(*foul, namer()(editor().tree().move(editor().node())))
                 : play::result_reason(*outcome));
}

bool StudyView::is_being_saved() {
    if (study->is_saving()) tell(tr("Wait until it is saved."));
    return study->is_saving();
}

void StudyView::apply(const study::Edit& edit, std::string confirmation) {
    if (is_being_saved()) return;
    study->apply(edit);
    tell(std::move(confirmation));
}

Callback StudyView::applying(study::Edit edit, std::string confirmation) {
    return
        [this, edit = std::move(edit), confirmation = std::move(confirmation)] { apply(edit, confirmation); };
}

void StudyView::play(Move move) {
    const Game game = editor().game();
    if (const auto reply = editor().tree().reply_with(editor().node(), move))
        return study->cursor().look_at(*reply);
    if (move && !game.board().is_free(*move)) return;
    if (game.outcome())
        return tell(foul_at(editor().node()) ? play::result_reason(*game.outcome())
                                             : tr("The game is over here."));
    apply(study::edit::AddLine{{move}});
}

void StudyView::tell(std::string sentence) {
    notice = std::move(sentence);
    notice_left = Milliseconds(3'000 + 40 * notice.size());
    notice_revision = editor().revision();
}

Wake StudyView::age_notice(Milliseconds elapsed) {
    notice_left -= elapsed;
    if (notice_left <= Milliseconds(0) || notice_revision != editor().revision()) notice.clear();
    return notice.empty() ? kNever : notice_left;
}

}  // namespace gomoku::gui

#include "gomoku/gui/study/study_view.hpp"

#include "gomoku/play/words.hpp"
#include "gomoku/study/repertoire.hpp"
#include "gomoku/study/saved_studies.hpp"

namespace gomoku::gui {

BoardPicture StudyView::picture_at(records::GameTree::Node node, const Shown& shown) const {
    const records::GameTree& tree = editor().tree();
    const Game game = editor().record().position_at(node);
    BoardPicture picture = BoardPicture::of(game, notation());
    picture.turn = turn;
    if (shown.numbers) picture.number_moves(game);
    const study::PositionNotes notes(editor(), node);
    for (const Decision& decision : tree.decisions(node)) {
        if (const auto* offer = std::get_if<action::Offer>(&decision);
            offer != nullptr && shown.replies && game.board().is_free(offer->point))
            picture.marks.push_back({Mark::Kind::Ghost, offer->point, {}, "", Colour::Black});
    }
    for (const study::KnownMove& known : notes.moves) {
        if (!shown.replies || !known.move) continue;
        picture.marks.push_back(
            {.kind = Mark::Kind::Reply,
             .point = *known.move,
             .text = study::is_marked_bad(editor(), notes.key.after(known.move)) ? "?" : "",
             .stone = game.to_move()});
        if (notes.moves.size() > 1 && editor().cursor().is_on_line(known.next.node))
            picture.marks.push_back({Mark::Kind::Halo, *known.move});
    }
    if (shown.markup) picture.show_markup(notes.markup);
    return picture;
}

std::string StudyView::way_to(records::GameTree::Node node) const {
    constexpr std::size_t kMostShown = 8;
    const std::vector<Move> moves = editor().tree().moves_to(node);
    if (moves.empty()) return tr_in("position", "Start");
    const std::size_t first = moves.size() - std::min(moves.size(), kMostShown);
    std::string way = std::to_string(first + 1) + '.';
    for (std::size_t index = first; index < moves.size(); ++index) way += ' ' + namer().label(moves[index]);
    return way;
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

void StudyView::go_to(const study::Twin& twin) {
    study->cursor().look_at(twin.node);
    turn = twin.turn.then(turn);
    tell(twin.turn == Symmetry() ? tr("The study has this position by another order of moves.")
                                 : tr("The study has this position turned, so the board is turned too."));
}

void StudyView::play(Move move) {
    const Game game = editor().game();
    if (const auto reply = editor().tree().reply_with(editor().node(), move))
        return study->cursor().look_at(*reply);
    if (move && !game.board().is_free(*move)) return;
    if (const auto known =
            move ? study::PositionNotes(editor(), editor().node()).move_like(*move) : std::nullopt)
        return go_to(known->next);
    if (game.outcome())
        return tell(foul_at(editor().node()) ? play::result_reason(*game.outcome())
                                             : tr("The game is over here."));
    apply(study::edit::AddLine{{move}});
}

Callback StudyView::way_on_elsewhere() {
    if (!editor().tree().children(editor().node()).empty()) return {};
    const std::vector<study::KnownMove> moves = study::PositionNotes(editor(), editor().node()).moves;
    if (moves.empty()) return {};
    return [this, next = moves.front().next] { go_to(next); };
}

std::string StudyView::name_in_progress() const {
    return study::name_in_progress(study->home().file(), context.folders.saves());
}

void StudyView::claim_drilled_moves() const {
    const std::string name = name_in_progress();
    if (name.empty() || context.progress->drilled.empty()) return;
    context.progress.change([&](coach::Progress& progress) { study::claim_cards(progress, editor(), name); });
}

void StudyView::add_to_study_list() const {
    static constexpr std::size_t kMostListed = 30;
    const std::filesystem::path file = study->home().file();
    if (file.empty() || study->home().source.games > 1 || os::is_inside(file, context.folders.saves()))
        return;
    context.settings.change([path = std::filesystem::absolute(file).string()](storage::Settings& settings) {
        std::erase(settings.studies, path);
        settings.studies.insert(settings.studies.begin(), path);
        settings.studies.resize(std::min(settings.studies.size(), kMostListed));
    });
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

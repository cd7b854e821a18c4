#include "gomoku/gui/scenes/repertoire_check_scene.hpp"

#include "gomoku/gui/board_view.hpp"
#include "gomoku/gui/prospects.hpp"
#include "gomoku/gui/section_list.hpp"
#include "gomoku/gui/study/game_row.hpp"
#include "gomoku/gui/study/place_row.hpp"

namespace gomoku::gui {

RepertoireCheckScene::RepertoireCheckScene(Context& context, StudyView& view)
    : Scene(context), view_(view), repertoire_(view.editor(), records::GameTree::kRoot, std::nullopt) {
    reading_.start([folders = context.folders](const records::OnProgress& progress) {
        return study::Collection::of_player(folders, progress);
    });
}

void RepertoireCheckScene::compare(const study::Collection& games) {
    constexpr std::size_t kMostGames = 200;
    const records::Record& record = view_.editor().record();
    std::vector<Game> positions;
    for (const study::Repertoire::Position& position : repertoire_.positions())
        positions.push_back(record.position_at(position.node));
    for (std::size_t number = 0; number < games.size() && games_.size() < kMostGames; ++number) {
        const records::ListedGame& listed = games.game(number);
        if (listed.rule != record.rule || listed.size != record.start.size()) continue;
        const Game game = listed.document().record.game();
        const auto departure = study::departure_of(view_.editor(), game);
        if (!departure || !context().help.is_harmless(game.board())) continue;
        games_.push_back({title_of_game(games, number) + (listed.date.empty() ? "" : " · " + listed.date),
                          game, *departure});
        for (std::size_t count = 0; count <= game.moves().size(); ++count)
            positions.push_back(game.up_to(count));
    }
    recalled_ =
        context().analysis.store().recall(std::move(positions), analysis::BackgroundStore::Reach::Itself);
}

/// It is proved to lose, and the position before it is not.
bool RepertoireCheckScene::throws_away(analysis::Knowledge& knowledge, const Game& game, Move move) const {
    const Colour other = opponent(game.to_move());
    return move && game.is_legal(*move) && knowledge.of_move(game, *move).is_won_by(other) &&
           !knowledge.of(game).is_won_by(other) && context().help.is_harmless(game.board());
}

void RepertoireCheckScene::find_lost_moves(analysis::Knowledge& knowledge) {
    const records::Record& record = view_.editor().record();
    for (const study::Repertoire::Position& position : repertoire_.positions()) {
        if (position.steps.empty()) continue;
        const Game game = record.position_at(position.node);
        const study::PositionNotes notes(view_.editor(), position.node);
        for (const study::KnownMove& known : notes.moves) {
            if (!throws_away(knowledge, game, known.move) ||
                study::is_marked_bad(view_.editor(), notes.key.after(known.move)))
                continue;
            lost_moves_.push_back({view_.way_to(known.next.node),
                                   proof_in_words(knowledge.of_move(game, known.move.value()).proof.value()),
                                   {known.next.node}});
        }
    }
}

void RepertoireCheckScene::describe_games(analysis::Knowledge& knowledge) {
    for (const auto& [title, game, departure] : games_) {
        const auto name_of_move = [&, &game = game](std::size_t index) {
            return std::to_string(index + 1) + ". " + view_.namer().label(game.moves()[index]);
        };
        std::string words = tr("It followed the study to its end.");
        if (departure.moves < game.moves().size() && !departure.is_at_its_end) {
            const Argument move{"move", name_of_move(departure.moves)};
            words = game.up_to(departure.moves).to_move() == Colour::Black
                        ? tr("Black left the study with {move}.", {move})
                        : tr("White left the study with {move}.", {move});
        }
        for (std::size_t index = 0; index < game.moves().size(); ++index) {
            if (throws_away(knowledge, game.up_to(index), game.moves()[index]))
                words += '\n' + tr("{move} is proved to lose.", {{"move", name_of_move(index)}});
        }
        departures_.push_back({title, words, departure.last});
    }
}

Wake RepertoireCheckScene::update(Milliseconds /*elapsed*/) {
    if (const auto games = reading_.poll()) compare(*games);
    if (!is_ready_ && context().analysis.store().has_answered(recalled_)) {
        analysis::Knowledge knowledge(recalled_->value());
        find_lost_moves(knowledge);
        describe_games(knowledge);
        is_ready_ = true;
    }
    return reading_.is_active() || (recalled_ && !is_ready_) ? kSoon : kNever;
}

Node RepertoireCheckScene::row(const Finding& finding, bool is_game, std::size_t index) {
    const auto go = [this, &finding, is_game] {
        view_.study->cursor().look_at(finding.place.node);
        if (is_game) view_.turn = finding.place.turn.inverse();
        pop();
    };
    return place_row((is_game ? "game." : "lost.") + std::to_string(index + 1), finding.title,
                     finding.details, go, is_game ? Tone::Text : Tone::Bad);
}

Node RepertoireCheckScene::findings() {
    SectionList list;
    list.add_caption(lost_moves_.empty() ? tr("No move of this study is proved to lose.")
                                         : tr("Moves that are proved to lose"));
    list.add([] { return ui::text(tr("Only what has been analysed can be proved."), ui::kSmall); });
    if (!repertoire_.is_whole())
        list.add_caption(tr("Only the first {number} positions were checked.",
                            {{"number", study::Repertoire::kMostPositions}}));
    list.add({}, lost_moves_.size(),
             [this](std::size_t index) { return row(lost_moves_[index], false, index); });
    list.add_caption(departures_.empty() ? tr("None of your finished games began like this study.")
                                         : tr("My games"));
    list.add({}, departures_.size(),
             [this](std::size_t index) { return row(departures_[index], true, index); });
    return list.node("findings", 4);
}

Node RepertoireCheckScene::build(const Viewport& viewport) {
    const Stage stage(viewport, {.width = 400, .height = 560, .may_crop = true});
    Node body = is_ready_ ? findings() : reading_progress(reading_.share(), going_back());
    return stage.assemble(BoardView::still(context(), view_.picture()),
                          stage.form(going_back(), tr("Check the repertoire"), std::move(body), {}));
}

}  // namespace gomoku::gui

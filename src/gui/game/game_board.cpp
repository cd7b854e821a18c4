#include "gomoku/gui/game/game_board.hpp"

#include "gomoku/play/opening_words.hpp"
#include "gomoku/play/words.hpp"
#include "gomoku/rules/symmetry.hpp"

namespace gomoku::gui {

namespace {

bool takes_a_stone(const GameView& view) {
    if (view.cursor.is_off_tip()) return !view.cursor.game().outcome() && !view.game.is_refereed();
    if (!view.game.is_asked()) return false;
    const Task task = view.cursor.match().prompt().value().task;
    return task == Task::Place || task == Task::Offer;
}

void mark_opening(BoardPicture& picture, const Match& match, bool is_analysing) {
    const auto prompt = match.prompt();
    if (!prompt) return;
    picture.zone = prompt->zone;
    int number = 0;
    for (const Point offer : match.offers()) {
        // Beside the analysis, a number would be taken for a chance.
        picture.marks.push_back(
            {Mark::Kind::Ghost, offer, {}, is_analysing ? "" : std::to_string(++number), Colour::Black});
    }
    if (prompt->task != Task::Offer || match.offers().empty()) return;
    const Twins twins(picture.board);
    for (const Point point : picture.board.free_points()) {
        const auto is_twin = [&](Point offer) { return offer != point && twins.are(offer, point); };
        if (std::any_of(match.offers().begin(), match.offers().end(), is_twin))
            picture.marks.push_back({Mark::Kind::Barred, point, kGridInk});
    }
}

BoardPicture picture_of(const GameView& view, Move pointed) {
    const Game& shown = view.cursor.game();
    const storage::Settings& settings = *view.context.settings;
    BoardPicture picture = BoardPicture::of(shown, settings.notation);
    picture.is_triumph = picture.five && view.state().seat_of(opponent(shown.to_move())).is_human() &&
                         view.game.you() != view.cursor.match().holder_of(shown.to_move());
    if (const auto sent = view.game.connection().action_under_way) {
        if (const auto* place = std::get_if<action::Place>(&*sent))
            picture.marks.push_back({Mark::Kind::Ghost, place->point, {}, "", shown.to_move()});
    }
    if (settings.move_numbers) picture.number_moves(shown);
    if (takes_a_stone(view)) picture.in_hand = shown.to_move();
    mark_opening(picture, view.cursor.match(), view.assistant.is_analysing());
    for (const coach::Threat& threat : view.assistant.threats()) {
        const Rgba tint = threat.owner == shown.to_move() ? kAdviceInk : kDangerInk;
        picture.outline(threat.stones, tint);
        if (threat.kind == coach::Threat::Kind::Four) picture.outline(threat.next, tint);
    }
    if (const auto& warning = view.assistant.warning()) {
        picture.add_sign(warning->point, Sign::fault("?"));
        picture.outline(warning->reason.stones, kDangerInk);
        picture.marks.push_back(
            {Mark::Kind::Ghost, warning->reason.line.front(), {}, "1", opponent(shown.to_move())});
    } else if (view.assistant.is_analysing()) {
        if (!view.lines.preview(picture, pointed)) view.lines.mark(picture);
    } else if (const Move hint = view.assistant.hint()) {
        picture.hint = hint;
        picture.add_sign(*hint, Sign::advice());
    }
    return picture;
}

/// Empty where the board itself shows why.
std::string words_for(Refusal refusal, const GameView& view, Point point) {
    if (refusal == Refusal::Foul)
        return play::why_forbidden(view.cursor.game().foul(point).value(), view.namer()(point));
    return play::objection_to(point, refusal, view.cursor.match(), view.namer());
}

}  // namespace

Node game_board(GameView& view, BoardView& board) {
    return board.node(picture_of(view, board.pointed()), [&view](Point point) {
        if (const auto refusal = view.assistant.place(point))
            view.context.notice = words_for(*refusal, view, point);
    });
}

}  // namespace gomoku::gui

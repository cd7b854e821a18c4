#include "gomoku/gui/game/game_board.hpp"

#include "gomoku/gui/game/analysis_view.hpp"
#include "gomoku/play/opening_words.hpp"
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
        if (is_analysing) picture.marks.push_back({Mark::Kind::Halo, offer, ui::kBlack});
    }
    if (prompt->task != Task::Offer || match.offers().empty()) return;
    const Twins twins(picture.board);
    for (const Point point : picture.board.free_points()) {
        const auto is_twin = [&](Point offer) { return offer != point && twins.are(offer, point); };
        if (std::any_of(match.offers().begin(), match.offers().end(), is_twin))
            picture.marks.push_back({Mark::Kind::Cross, point, kGridInk});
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
        picture.marks.push_back({Mark::Kind::Badge, warning->point, kDangerInk, "?"});
        picture.outline(warning->reason.stones, kDangerInk);
        picture.show_line(std::span(warning->reason.line).first(1), opponent(shown.to_move()));
    } else {
        mark_analysis(picture, view, pointed);
    }
    return picture;
}

std::string words_for(Foul foul, const std::string& point) {
    switch (foul) {
        case Foul::Overline:
            return tr("{point} is forbidden to Black: it makes an overline.", {{"point", point}});
        case Foul::DoubleFour:
            return tr("{point} is forbidden to Black: it makes a double four.", {{"point", point}});
        case Foul::DoubleThree: break;
    }
    return tr("{point} is forbidden: it makes a double three.", {{"point", point}});
}

/// Empty where the board itself shows why.
std::string words_for(Refusal refusal, const GameView& view, Point point) {
    if (refusal == Refusal::Foul)
        return words_for(view.cursor.game().foul(point).value(), view.namer()(point));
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

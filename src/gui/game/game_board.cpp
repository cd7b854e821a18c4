#include "gomoku/gui/game/game_board.hpp"

#include <fmt/format.h>

#include "gomoku/gui/game/analysis_view.hpp"
#include "gomoku/gui/widgets.hpp"
#include "gomoku/play/words.hpp"

namespace gomoku::gui {

namespace {

bool takes_a_stone(const GameView& view) {
    if (view.cursor.is_browsing()) return !view.cursor.game().outcome();
    return view.state().awaits_human() && view.cursor.match().prompt().value().task == Task::Place;
}

BoardPicture picture_of(const GameView& view, Move hovered) {
    const Game& shown = view.cursor.game();
    const play::Settings& settings = *view.context.settings;
    BoardPicture picture = BoardPicture::of(shown, settings.notation);
    if (settings.move_numbers) picture.number_moves(shown);
    if (takes_a_stone(view)) picture.in_hand = shown.to_move();
    for (const coach::Threat& threat : view.assistant.threats()) {
        const Rgba tint = threat.owner == shown.to_move() ? palette::kAdvice : palette::kDanger;
        picture.outline(threat.stones, tint);
        if (threat.kind == coach::Threat::Kind::Four) picture.outline(threat.next, tint);
    }
    if (const auto& warning = view.assistant.warning()) {
        picture.marks.push_back({Mark::Kind::Badge, warning->point, palette::kDanger, "?"});
        picture.outline(warning->reason.stones, palette::kDanger);
        picture.show_line(warning->reason.line, opponent(shown.to_move()));
    } else {
        mark_analysis(picture, view, hovered);
    }
    return picture;
}

/// Over the board's top margin, so that no stone is hidden.
void add_banner(Page& page, Box board, const Outcome& outcome) {
    const std::string text =
        fmt::format("{} · {}", play::result_title(outcome), play::result_reason(outcome));
    constexpr TextStyle kStyle{19, palette::kAccent, true, Align::Centre};
    const Box box =
        Box::around({board.centre().x, board.y + 7}, page.canvas().width_of(text, kStyle) + 56, 42);
    page.paint([box](Canvas& canvas) {
        canvas.rounded(box, 21, palette::kWell);
        canvas.frame(box, 21, 1.5, palette::kAccent);
    });
    add_label(page, box, text, kStyle);
}

/// Empty where the board itself shows why.
std::string words_for(Refusal refusal, const GameView& view, Point point) {
    switch (refusal) {
        case Refusal::Foul: {
            const Foul foul = view.cursor.game().foul(point).value();
            return fmt::format("{} is forbidden to Black: it makes {} {}.", view.namer()(point),
                               foul == Foul::Overline ? "an" : "a", name_of(foul));
        }
        case Refusal::ChoiceDue: return "Choose a colour first.";
        case Refusal::AnswerDue: return "Answer the draw offer first.";
        case Refusal::GameOver:
        case Refusal::NotYourTurn:
        case Refusal::OffBoard:
        case Refusal::Taken:
        case Refusal::NotAllowedNow: break;
    }
    return {};
}

}  // namespace

void add_game_board(Page& page, Box room, GameView& view, BoardView& board) {
    board.add_to(page, room, picture_of(view, board.hovered()), [&view](Point point) {
        if (const auto refusal = view.assistant.place(point))
            view.context.toast = words_for(*refusal, view, point);
    });
    if (const auto outcome = view.cursor.match().outcome()) add_banner(page, room, *outcome);
}

}  // namespace gomoku::gui

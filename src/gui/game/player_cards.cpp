#include "gomoku/gui/game/player_cards.hpp"

#include <cmath>

#include "gomoku/gui/widgets.hpp"
#include "gomoku/play/words.hpp"

namespace gomoku::gui {

namespace {

void draw_thinking(Canvas& canvas, Vec start, Milliseconds age) {
    for (int dot = 0; dot < 3; ++dot) {
        const double pulse = 0.5 + 0.5 * std::sin(static_cast<double>(age.count()) / 160 - dot);
        canvas.disc(start + Vec{9.0 * dot, 0}, 5, palette::kAccent.faded(0.3 + 0.7 * pulse));
    }
}

std::string status_of(const GameView& view, Player player) {
    const Match& match = view.cursor.match();
    const Colour colour = match.colour_of(player);
    if (const auto outcome = match.outcome())
        return !outcome->winner            ? "Draw"
               : outcome->winner == colour ? "Winner"
                                           : std::string(name_of(colour));
    const Prompt prompt = match.prompt().value();
    if (player != prompt.actor) return match.is_in_opening() ? "Waiting" : std::string(name_of(colour));
    const bool live = !view.cursor.is_browsing();
    if (live && view.game.failure()) return "Stopped";
    if (live && view.game.is_thinking()) return "Thinking";
    switch (prompt.task) {
        case Task::Choose: return "To choose";
        case Task::AnswerDraw: return "To answer";
        case Task::Place: break;
    }
    return live && view.state().lone_human() ? "Your move" : "To move";
}

void add_clock(Page& page, Box box, const play::GameState& state, Player player) {
    const Milliseconds left = state.time_left(player);
    const bool runs = state.is_timed() && state.match().on_turn() == player;
    const Rgba tint = left < std::chrono::seconds(20) ? palette::kBad
                      : runs                          ? palette::kText
                                                      : palette::kMuted;
    add_label(page, box, play::clock_text(left), {20, tint, true, Align::Right});
}

void add_player_card(Page& page, Box box, const GameView& view, Player player, Milliseconds age) {
    const Match& match = view.cursor.match();
    const Colour colour = match.colour_of(player);
    const auto outcome = match.outcome();
    const bool active = outcome ? outcome->winner == colour : match.prompt().value().actor == player;
    const std::string status = status_of(view, player);
    const TextStyle status_style{14, active ? palette::kAccent : palette::kMuted, active};
    Box rest = box.inset(10, 8);
    const Vec stone = rest.cut_left(34, 10).centre();
    const Vec dots{rest.x + page.canvas().width_of(status, status_style) + 10, rest.bottom() - 8};
    page.paint([=, thinking = active && !view.cursor.is_browsing() && view.game.is_thinking(),
                undecided = match.is_in_opening() && !outcome](Canvas& canvas) {
        canvas.rounded(box, kRadius, active ? palette::kRaised : palette::kWell);
        if (active) canvas.frame(box, kRadius, 1.5, palette::kAccent);
        canvas.disc(stone, 33, palette::kMuted.faded(0.35));
        if (undecided) {
            canvas.text("?", Box::around(stone, 30, 30), style::kStrong.centred());
        } else {
            canvas.stone(stone, 31, colour);
        }
        if (thinking) draw_thinking(canvas, dots, age);
    });
    Box lower = rest;
    if (view.state().options().time.is_on()) add_clock(page, rest.cut_right(62, 2), view.state(), player);
    add_label(page, rest.cut_top(21), play::player_name(view.state(), player), {15, palette::kText, true});
    add_label(page, lower.cut_bottom(19), status, status_style);
}

}  // namespace

void add_player_cards(Page& page, Box& panel, const GameView& view, Milliseconds age) {
    Box heading = panel.cut_top(18, 12);
    const bool rated = view.state().is_rated();
    const std::string rating = rated ? "Rated" : "Unrated";
    const TextStyle rating_style{13, rated ? palette::kAccent : palette::kMuted, true, Align::Right};
    add_label(page, heading.cut_right(page.canvas().width_of(rating, rating_style) + 1, 4), rating,
              rating_style);
    add_label(page, heading, play::rules_in_force(view.state().options()), {13, palette::kMuted});
    add_player_card(page, panel.cut_top(56, 6), view, Player::First, age);
    add_player_card(page, panel.cut_top(56, 12), view, Player::Second, age);
}

}  // namespace gomoku::gui

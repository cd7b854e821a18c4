#include "gomoku/rules/match.hpp"

#include <utility>

namespace gomoku {

std::optional<Refusal> refusal_at(const Game& game, Point point) {
    if (game.outcome()) return Refusal::GameOver;
    if (!game.board().contains(point)) return Refusal::OffBoard;
    if (!game.board().is_free(point)) return Refusal::Taken;
    if (game.foul(point)) return Refusal::Foul;
    return std::nullopt;
}

Action action_for(Move move) {
    if (!move) return action::Pass{};
    return action::Place{.point = *move, .even_if_foul = true};
}

Match::Match(Game start, Opening opening) : game_(std::move(start)), steps_(opening_rule(opening).steps) {}

std::optional<Prompt> Match::prompt() const {
    if (outcome()) return std::nullopt;
    if (draw_offered_) return Prompt{opponent(on_turn()), Task::AnswerDraw};
    if (!is_in_opening()) return Prompt{on_turn(), Task::Place};
    const OpeningStep& step = steps_.front();
    return Prompt{on_turn(), step.task, step.stones - game_.moves().size(), step.instruction, step.deferral};
}

std::vector<Choice> Match::choices() const {
    std::vector<Choice> choices;
    for (const Event& event : history_) {
        if (const auto* choose = std::get_if<action::Choose>(&event.action))
            choices.push_back(choose->choice);
    }
    return choices;
}

std::optional<Refusal> Match::apply(Player player, const Action& action) {
    if (outcome()) return Refusal::GameOver;
    return std::visit([&](const auto& kind) { return perform(player, kind); }, action);
}

std::optional<Refusal> Match::refusal_of(Player player, Task task) const {
    const Prompt due = prompt().value();
    if (player != due.actor) return Refusal::NotYourTurn;
    if (task == due.task) return std::nullopt;
    switch (due.task) {
        case Task::Choose: return Refusal::ChoiceDue;
        case Task::AnswerDraw: return Refusal::AnswerDue;
        case Task::Place: break;
    }
    return Refusal::NotAllowedNow;
}

std::optional<Refusal> Match::perform(Player player, const action::Place& place) {
    if (const auto refusal = refusal_of(player, Task::Place)) return refusal;
    const auto refusal = refusal_at(game_, place.point);
    if (refusal && !(refusal == Refusal::Foul && place.even_if_foul)) return refusal;
    game_.play(place.point);
    history_.push_back({player, place});
    if (is_in_opening() && ++opening_stones_ == steps_.front().stones) steps_ = steps_.subspan(1);
    return std::nullopt;
}

std::optional<Refusal> Match::perform(Player player, action::Pass) {
    if (const auto refusal = refusal_of(player, Task::Place)) return refusal;
    if (is_in_opening()) return Refusal::NotAllowedNow;
    game_.play(Move());
    history_.push_back({player, action::Pass{}});
    return std::nullopt;
}

std::optional<Refusal> Match::perform(Player player, action::Choose choose) {
    if (const auto refusal = refusal_of(player, Task::Choose)) return refusal;
    if (choose.choice == Choice::Defer) {
        if (steps_.front().deferral.empty()) return Refusal::NotAllowedNow;
        steps_ = steps_.subspan(1);
    } else {
        black_ = choose.choice == Choice::Black ? player : opponent(player);
        steps_ = {};
    }
    history_.push_back({player, choose});
    return std::nullopt;
}

std::optional<Refusal> Match::perform(Player player, action::Resign) {
    declared_ = Outcome{opponent(colour_of(player)), Ending::Resignation};
    return std::nullopt;
}

std::optional<Refusal> Match::perform(Player player, action::RunOutOfTime) {
    declared_ = Outcome{opponent(colour_of(player)), Ending::Time};
    return std::nullopt;
}

/// Only on one's own turn, so that offers cannot be used to waste the opponent's time.
std::optional<Refusal> Match::perform(Player player, action::OfferDraw) {
    if (const auto refusal = refusal_of(player, Task::Place)) return refusal;
    if (is_in_opening()) return Refusal::NotAllowedNow;
    draw_offered_ = true;
    return std::nullopt;
}

std::optional<Refusal> Match::perform(Player player, action::AnswerDraw answer) {
    if (const auto refusal = refusal_of(player, Task::AnswerDraw)) return refusal;
    draw_offered_ = false;
    if (answer.accepts) declared_ = Outcome{std::nullopt, Ending::Agreement};
    return std::nullopt;
}

}  // namespace gomoku

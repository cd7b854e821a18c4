#include "gomoku/coach/reason.hpp"

#include <algorithm>

#include "gomoku/coach/combination.hpp"

namespace gomoku::coach {

using Kind = Reason::Kind;

namespace {

std::optional<Reason::Choice> choice_of(const Game& game, Move move) {
    if (!move) return std::nullopt;
    return Reason::Choice{*move, effect_of(game, *move)};
}

bool is_a_plain_four(const std::optional<Reason::Choice>& choice) {
    return choice && choice->effect.makes.shape == Shape::Four && !choice->effect.blocks;
}

Reason::Principle principle_for(const Board& board, Point played, Point better) {
    constexpr int kEarly = 5;
    if (board.stone_count() > kEarly) return Reason::Principle::None;
    if (board.stone_count() == 0)
        return distance(played, board.centre()) > distance(better, board.centre()) ? Reason::Principle::Centre
                                                                                   : Reason::Principle::None;
    const auto touches = [&](Point point) {
        return std::ranges::any_of(kColours, [&](Colour colour) {
            return std::ranges::any_of(board.points_with(colour),
                                       [&](Point stone) { return distance(stone, point) == 1; });
        });
    };
    return touches(better) && !touches(played) ? Reason::Principle::Contact : Reason::Principle::None;
}

/// The open three that both the played move and the better one block.
std::optional<Threat> three_blocked_by_both(const Reason& reason) {
    if (!reason.played || !reason.better) return std::nullopt;
    const auto& first = reason.played->effect.blocks;
    const auto& second = reason.better->effect.blocks;
    const bool is_same =
        first && second && first->kind == Threat::Kind::OpenThree && first->stones == second->stones;
    return is_same ? first : std::nullopt;
}

/// The threat of the side to move that a stone on `point` carries on.
std::optional<Threat> threat_leading_to(const Game& game, Point point) {
    for (Threat& threat : threats_of(game.board(), game.rule(), game.to_move())) {
        if (std::find(threat.next.begin(), threat.next.end(), point) != threat.next.end())
            return std::move(threat);
    }
    return std::nullopt;
}

void explain_loss(Reason& reason, const Game& after, bool needs_a_four) {
    reason.kind = Kind::Allows;
    reason.motif = reason.combination = motif_of(after, reason.line);
    const Formation first = effect_of(after, reason.line.front()).makes;
    reason.stones = first.stones;
    const auto left = threat_leading_to(after, reason.line.front());
    const bool forced_it = reason.played && has_four(reason.played->effect.makes.shape) && reason.moves() > 1;
    if (forced_it) {
        reason.motif = has_four(first.shape) ? Motif::CounterFour : Motif::WastedFour;
    } else if (left && reason.moves() <= 2) {
        reason.motif = left->kind == Threat::Kind::Four ? Motif::UnblockedFour : Motif::UnblockedThree;
        reason.stones = left->stones;
    } else if (reason.combination == Motif::FoulTrap) {
        reason.motif = Motif::ForbiddenBlock;
    } else if (const auto three = three_blocked_by_both(reason)) {
        reason.motif = Motif::WrongEnd;
        reason.stones = three->stones;
    } else if (needs_a_four) {
        reason.motif = Motif::CounterFour;
    }
}

}  // namespace

Reason find_reason(const Game& before, Move move, const Evidence& evidence) {
    Reason reason{.kind = Kind::Worse, .played = choice_of(before, move)};
    if (evidence.better != move) reason.better = choice_of(before, evidence.better);
    if (evidence.had.size() != 1 && move && before.foul(*move)) {
        reason.kind = Kind::Foul;
        reason.motif = reason.played.value().effect.blocks ? Motif::ForbiddenBlock : Motif::Foul;
    } else if (!evidence.had.empty()) {
        reason.kind = Kind::Missed;
        reason.line = evidence.had;
        reason.motif = reason.combination = motif_of(before, reason.line);
        reason.better = choice_of(before, reason.line.front());
        reason.stones = reason.better.value().effect.makes.stones;
    } else if (!evidence.gets.empty()) {
        const Game after = before.after(move);
        reason.line = without_delays(after, evidence.gets);
        explain_loss(reason, after, evidence.needs_a_four);
    } else if (const auto three = three_blocked_by_both(reason)) {
        reason.motif = Motif::WrongEnd;
        reason.stones = three->stones;
    } else if (is_a_plain_four(reason.played) && !is_a_plain_four(reason.better)) {
        reason.motif = Motif::WastedFour;
        reason.stones = reason.played.value().effect.makes.stones;
    } else if (move) {
        const auto answer = choice_of(before.after(move), evidence.answer);
        if (answer && !answer->effect.blocks && answer->effect.makes.shape >= Shape::TwoLines &&
            answer->effect.makes.shape <= Shape::OpenThree)
            reason.answer = answer;
    }
    if (move && reason.better && !reason.is_missed_win())
        reason.principle = principle_for(before.board(), *move, reason.better->point);
    return reason;
}

}  // namespace gomoku::coach

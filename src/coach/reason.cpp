#include "gomoku/coach/reason.hpp"

#include <algorithm>
#include <tuple>

#include "gomoku/coach/threats.hpp"
#include "gomoku/rules/translation.hpp"

namespace gomoku::coach {

using Kind = Reason::Kind;

namespace {

/// Whether every attacking move before the five is a four.
bool is_all_fours(Game game, const std::vector<Point>& line) {
    const Colour attacker = game.to_move();
    for (const Point point : line) {
        if (game.to_move() != attacker) {
            const auto threats = threats_of(game.board(), game.rule(), attacker);
            if (threats.empty() || threats.front().kind != Threat::Kind::Four) return false;
        }
        game.play(point);
    }
    return true;
}

/// The threat of `owner` that a stone on `point` carries on.
std::optional<Threat> threat_leading_to(const Game& game, Colour owner, Point point) {
    for (Threat& threat : threats_of(game.board(), game.rule(), owner)) {
        if (std::find(threat.next.begin(), threat.next.end(), point) != threat.next.end())
            return std::move(threat);
    }
    return std::nullopt;
}

/// "d4-f6": the end with the earlier letter first, in either notation.
std::string span_of(const std::vector<Point>& stones, const Namer& namer) {
    if (stones.empty()) return {};
    std::array ends{namer(stones.front()), namer(stones.back())};
    const auto order = [](const std::string& name) { return std::tuple(name[0], name.size(), name); };
    if (order(ends[1]) < order(ends[0])) std::swap(ends[0], ends[1]);
    return ends[0] + '-' + ends[1];
}

/// English spells small numbers out. A language in which they would have to agree can give digits.
std::string number_of_fours(std::size_t fours) {
    switch (fours) {
        case 2: return tr_in("number of fours", "two");
        case 3: return tr_in("number of fours", "three");
        case 4: return tr_in("number of fours", "four");
        case 5: return tr_in("number of fours", "five");
        case 6: return tr_in("number of fours", "six");
        case 7: return tr_in("number of fours", "seven");
        case 8: return tr_in("number of fours", "eight");
        case 9: return tr_in("number of fours", "nine");
        default: return std::to_string(fours);
    }
}

/// Whom a sentence is about. Each has a sentence of their own, since other words may have to agree.
enum class Who : std::uint8_t { You, Black, White };

Who who_is(Colour colour, const Voice& voice) {
    if (voice.you == colour) return Who::You;
    return colour == Colour::Black ? Who::Black : Who::White;
}

std::string missed_five(Who who, Arguments arguments) {
    if (who == Who::You) return tr("You could have made five at {point}.", arguments);
    if (who == Who::Black) return tr("Black could have made five at {point}.", arguments);
    return tr("White could have made five at {point}.", arguments);
}

std::string missed_four(Who who, Arguments arguments) {
    if (who == Who::You) return tr("You had a win with an unstoppable four, starting at {point}.", arguments);
    if (who == Who::Black)
        return tr("Black had a win with an unstoppable four, starting at {point}.", arguments);
    return tr("White had a win with an unstoppable four, starting at {point}.", arguments);
}

std::string missed_fours(Who who, std::size_t fours, Arguments arguments) {
    if (who == Who::You)
        return tr_n("You had a win with {number} four, starting at {point}.",
                    "You had a win with {number} fours, starting at {point}.", fours, arguments);
    if (who == Who::Black)
        return tr_n("Black had a win with {number} four, starting at {point}.",
                    "Black had a win with {number} fours, starting at {point}.", fours, arguments);
    return tr_n("White had a win with {number} four, starting at {point}.",
                "White had a win with {number} fours, starting at {point}.", fours, arguments);
}

std::string missed_threats(Who who, Arguments arguments) {
    if (who == Who::You) return tr("You had a forced win by threats, starting at {point}.", arguments);
    if (who == Who::Black) return tr("Black had a forced win by threats, starting at {point}.", arguments);
    return tr("White had a forced win by threats, starting at {point}.", arguments);
}

std::string allows_four(Who who, Arguments arguments) {
    if (who == Who::You)
        return tr("This lets you win with an unstoppable four, starting at {point}.", arguments);
    if (who == Who::Black)
        return tr("This lets Black win with an unstoppable four, starting at {point}.", arguments);
    return tr("This lets White win with an unstoppable four, starting at {point}.", arguments);
}

std::string allows_fours(Who who, std::size_t fours, Arguments arguments) {
    if (who == Who::You)
        return tr_n("This lets you win with {number} four, starting at {point}.",
                    "This lets you win with {number} fours, starting at {point}.", fours, arguments);
    if (who == Who::Black)
        return tr_n("This lets Black win with {number} four, starting at {point}.",
                    "This lets Black win with {number} fours, starting at {point}.", fours, arguments);
    return tr_n("This lets White win with {number} four, starting at {point}.",
                "This lets White win with {number} fours, starting at {point}.", fours, arguments);
}

std::string allows_threats(Who who, Arguments arguments) {
    if (who == Who::You) return tr("This lets you force a win by threats, starting at {point}.", arguments);
    if (who == Who::Black)
        return tr("This lets Black force a win by threats, starting at {point}.", arguments);
    return tr("This lets White force a win by threats, starting at {point}.", arguments);
}

}  // namespace

Reason find_reason(const Game& before, Move move, const std::vector<Point>& had,
                   const std::vector<Point>& gets, int loss) {
    const Colour mover = before.to_move();
    if (move && before.foul(*move)) return {Kind::Foul, {*move}, {}, loss};
    if (had.size() == 1)
        return {Kind::MissedFive, threat_leading_to(before, mover, had[0]).value().stones, had, loss};
    if (!had.empty())
        return {is_all_fours(before, had) ? Kind::MissedFours : Kind::MissedThreats, {}, had, loss};
    if (gets.empty()) return {Kind::Worse, {}, {}, loss};
    Game after = before;
    after.play(move);
    if (const auto left = threat_leading_to(after, opponent(mover), gets[0]); left && gets.size() <= 3) {
        return {left->kind == Threat::Kind::Four ? Kind::LeftFour : Kind::LeftThree, left->stones, gets,
                loss};
    }
    return {is_all_fours(after, gets) ? Kind::AllowsFours : Kind::AllowsThreats, {}, gets, loss};
}

std::string sentence(const Reason& reason, Colour mover, const Voice& voice) {
    const Who who = who_is(mover, voice);
    const Who rival = who_is(opponent(mover), voice);
    const Argument start{"point", reason.line.empty() ? "" : voice.namer(reason.line.front())};
    const Argument span{"span", span_of(reason.stones, voice.namer)};
    const std::size_t fours = reason.line.size() / 2;
    const Argument number{"number", number_of_fours(fours)};
    switch (reason.kind) {
        case Kind::None: return {};
        case Kind::Foul: return tr("This point is forbidden to Black, so the move loses at once.");
        case Kind::MissedFive: return missed_five(who, {start});
        case Kind::LeftFour: return tr("This leaves the four {span} unblocked.", {span});
        case Kind::LeftThree: return tr("This leaves the open three {span} unblocked.", {span});
        case Kind::MissedFours:
            return fours == 1 ? missed_four(who, {start}) : missed_fours(who, fours, {number, start});
        case Kind::MissedThreats: return missed_threats(who, {start});
        case Kind::AllowsFours:
            return fours == 1 ? allows_four(rival, {start}) : allows_fours(rival, fours, {number, start});
        case Kind::AllowsThreats: return allows_threats(rival, {start});
        case Kind::Worse: break;
    }
    return tr_n("No tactic explains it: the position just got worse, by {count} point of win chance.",
                "No tactic explains it: the position just got worse, by {count} points of win chance.",
                static_cast<std::size_t>(reason.loss));
}

}  // namespace gomoku::coach

#include "gomoku/coach/reason.hpp"

#include <algorithm>
#include <tuple>

#include <fmt/format.h>

#include "gomoku/coach/threats.hpp"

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

std::string fours_in_words(const std::vector<Point>& line) {
    constexpr std::array<std::string_view, 10> kNumbers{"no",   "one", "two",   "three", "four",
                                                        "five", "six", "seven", "eight", "nine"};
    const std::size_t fours = line.size() / 2;
    if (fours == 1) return "an unstoppable four";
    return fmt::format("{} fours",
                       fours < kNumbers.size() ? std::string(kNumbers[fours]) : std::to_string(fours));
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
    const std::string_view who = voice.you == mover ? "You" : name_of(mover);
    const std::string_view rival = voice.you == opponent(mover) ? "you" : name_of(opponent(mover));
    const std::string start = reason.line.empty() ? "" : voice.namer(reason.line.front());
    const std::string span = span_of(reason.stones, voice.namer);
    switch (reason.kind) {
        case Kind::None: return {};
        case Kind::Foul: return "This point is forbidden to Black, so the move loses at once.";
        case Kind::MissedFive: return fmt::format("{} could have made five at {}.", who, start);
        case Kind::LeftFour: return fmt::format("This leaves the four {} unblocked.", span);
        case Kind::LeftThree: return fmt::format("This leaves the open three {} unblocked.", span);
        case Kind::MissedFours:
            return fmt::format("{} had a win with {}, starting at {}.", who, fours_in_words(reason.line),
                               start);
        case Kind::MissedThreats:
            return fmt::format("{} had a forced win by threats, starting at {}.", who, start);
        case Kind::AllowsFours:
            return fmt::format("This lets {} win with {}, starting at {}.", rival,
                               fours_in_words(reason.line), start);
        case Kind::AllowsThreats:
            return fmt::format("This lets {} force a win by threats, starting at {}.", rival, start);
        case Kind::Worse: break;
    }
    return fmt::format("No tactic explains it: the position just got worse, by {} points of win chance.",
                       reason.loss);
}

}  // namespace gomoku::coach

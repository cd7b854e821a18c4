#include "gomoku/rules/fouls.hpp"

#include <algorithm>
#include <utility>

#include "gomoku/rules/lines.hpp"

namespace gomoku {

namespace {

/// Tries stones of a colour that has fouls, on a board of its own.
class FoulJudge {
  public:
    FoulJudge(Board board, Colour colour, Rule rule)
        : board_(std::move(board)), colour_(colour), rule_(rule) {}

    std::optional<Foul> foul_at(Point point) {
        if (five_through(board_, point, colour_, rule_)) return std::nullopt;
        const bool as_in_renju = forbidden_to(rule_, colour_) == Forbidden::AsInRenju;
        if (as_in_renju && makes_overline(board_, point, colour_)) return Foul::Overline;
        board_.set(point, colour_);
        int fours = 0;
        int threes = 0;
        for (const Point step : kDirections) {
            const Chain chain = chain_at(point, step);
            const int found = fours_in(chain);
            fours += found;
            if (found == 0 && is_real_three(chain)) ++threes;
        }
        board_.set(point, std::nullopt);
        if (as_in_renju && fours >= 2) return Foul::DoubleFour;
        if (threes >= 2) return Foul::DoubleThree;
        return std::nullopt;
    }

  private:
    Chain chain_at(Point point, Point step) const { return chain_through(board_, point, step, colour_); }

    /// How many free ends of `chain` would make it exactly five.
    int ends_that_make_five(const Chain& chain) const {
        int count = 0;
        for (const Point end : {chain.before(), chain.after()}) {
            if (board_.is_free(end) && chain_at(end, chain.step).length == 5) ++count;
        }
        return count;
    }

    int fours_in(const Chain& chain) const {
        const int ends = ends_that_make_five(chain);
        return chain.length == 4 ? std::min(ends, 1) : ends;  // A straight four counts once.
    }

    /// Whether one more legal stone, which makes no five, turns `chain` into a straight four.
    bool is_real_three(const Chain& chain) {
        for (const Point end : {chain.before(), chain.after()}) {
            if (!board_.is_free(end)) continue;
            const Chain longer = chain_at(end, chain.step);
            if (longer.length != 4) continue;
            board_.set(end, colour_);
            const bool straight = ends_that_make_five(longer) == 2;
            board_.set(end, std::nullopt);
            if (straight && !five_through(board_, end, colour_, rule_) && !foul_at(end)) return true;
        }
        return false;
    }

    Board board_;
    Colour colour_;
    Rule rule_;
};

}  // namespace

std::string_view name_of(Foul foul) {
    constexpr std::array<std::string_view, 3> kNames{"overline", "double four", "double three"};
    return kNames.at(static_cast<std::size_t>(foul));
}

std::optional<Foul> foul_at(const Board& board, Point point, Colour colour, Rule rule) {
    return has_fouls(rule, colour) ? FoulJudge(board, colour, rule).foul_at(point) : std::nullopt;
}

std::vector<Point> forbidden_points(const Board& board, Colour colour, Rule rule) {
    if (!has_fouls(rule, colour)) return {};
    FoulJudge judge(board, colour, rule);
    std::vector<Point> points = board.free_points();
    std::erase_if(points, [&](Point point) { return !judge.foul_at(point); });
    return points;
}

}  // namespace gomoku

#include "gomoku/coach/effect.hpp"

#include <algorithm>

namespace gomoku::coach {

namespace {

/// Tries stones of one colour along one line through a stone of theirs.
class LineReader {
  public:
    LineReader(Board board, Rule rule, Colour colour, Point stone, Point step)
        : board_(std::move(board)), rule_(rule), colour_(colour), stone_(stone), step_(step) {
        board_.set(stone_, colour_);
    }

    /// The best shape that is at most `more` stones short of a four, with the points of its fives.
    Formation read(int more) {
        if (const Chain chain = chain_here(); is_five(board_, chain, colour_, rule_))
            return {Shape::Five, chain.points()};
        if (Formation four = read_four(); four.shape != Shape::None || more == 0) return four;
        Formation best;
        for (const Point point : free_points()) {
            const bool is_foul = more == 1 && foul_at(board_, point, colour_, rule_);
            board_.set(point, colour_);
            Formation next = is_foul ? Formation() : read(0);
            if (more > 1 && next.shape == Shape::None) next = read(1);
            board_.set(point, std::nullopt);
            next.shape = one_stone_short_of(next.shape);
            if (next.shape > best.shape) best = std::move(next);
        }
        return best;
    }

  private:
    static Shape one_stone_short_of(Shape shape) {
        if (shape == Shape::OpenFour) return Shape::OpenThree;
        if (shape == Shape::OpenThree) return Shape::OpenTwo;
        return has_four(shape) ? Shape::ClosedThree : Shape::None;
    }

    Chain chain_here() const { return chain_through(board_, stone_, step_, colour_); }

    /// Those that can share a five with the stone.
    std::vector<Point> free_points() const {
        std::vector<Point> points;
        for (int offset = -4; offset <= 4; ++offset) {
            if (const Point point = stone_ + step_ * offset; board_.is_free(point)) points.push_back(point);
        }
        return points;
    }

    Formation read_four() const {
        Formation four;
        const Chain own = chain_here();
        for (const Point end : {own.before(), own.after()}) {
            const Chain chain = chain_through(board_, end, step_, colour_);
            if (!board_.is_free(end) || !is_five(board_, chain, colour_, rule_)) continue;
            four.shape = four.shape == Shape::None || !wins_at_both_ends(board_, own, colour_, rule_)
                             ? Shape::Four
                         : own.length == 4 ? Shape::OpenFour
                                           : Shape::DoubleFour;
            for (const Point point : chain.points()) four.stones.push_back(point);
        }
        return four;
    }

    Board board_;
    Rule rule_;
    Colour colour_;
    Point stone_;
    Point step_;
};

/// The shape of a stone whose two best lines are these.
std::optional<Shape> combined(Shape first, Shape second) {
    if (first == Shape::Four && second == Shape::Four) return Shape::DoubleFour;
    if (first == Shape::Four && second == Shape::OpenThree) return Shape::FourThree;
    if (first == Shape::OpenThree && second == Shape::OpenThree) return Shape::DoubleThree;
    if (first < Shape::OpenThree && second != Shape::None) return Shape::TwoLines;
    return std::nullopt;
}

std::optional<Threat> threat_blocked(const Game& game, Point point) {
    const Colour rival = opponent(game.to_move());
    Board after = game.board();
    after.set(point, game.to_move());
    const std::vector<Threat> left = threats_of(after, game.rule(), rival);
    for (Threat& threat : threats_of(game.board(), game.rule(), rival)) {
        if (std::none_of(left.begin(), left.end(),
                         [&](const Threat& other) { return other.stones == threat.stones; }))
            return std::move(threat);
    }
    return std::nullopt;
}

}  // namespace

Formation formation_at(const Board& board, Rule rule, Colour colour, Point point) {
    if (foul_at(board, point, colour, rule)) return {};
    std::vector<Formation> lines;
    lines.reserve(kDirections.size());
    for (const Point step : kDirections)
        lines.push_back(LineReader(board, rule, colour, point, step).read(2));
    std::stable_sort(lines.begin(), lines.end(),
                     [](const Formation& a, const Formation& b) { return a.shape > b.shape; });
    Formation whole = lines[0];
    if (const auto both = combined(lines[0].shape, lines[1].shape)) {
        whole.shape = *both;
        whole.stones.insert(whole.stones.end(), lines[1].stones.begin(), lines[1].stones.end());
    }
    std::erase_if(whole.stones, [&](Point stone) { return board.at(stone) != colour; });
    std::sort(whole.stones.begin(), whole.stones.end());
    whole.stones.erase(std::unique(whole.stones.begin(), whole.stones.end()), whole.stones.end());
    return whole;
}

Effect effect_of(const Game& game, Point point) {
    return {formation_at(game.board(), game.rule(), game.to_move(), point), threat_blocked(game, point),
            formation_at(game.board(), game.rule(), opponent(game.to_move()), point)};
}

}  // namespace gomoku::coach

#include "gomoku/bots/strategy.hpp"

#include <algorithm>

#include "gomoku/base/bytes.hpp"
#include "gomoku/engine/engine.hpp"
#include "gomoku/rules/symmetry.hpp"

namespace gomoku::bots {

namespace {

/// Black's answer to one defence.
struct Reply {
    Point defence;
    int moves = 0;
    /// Where its node lies; 0 if the solver takes over.
    std::size_t place = 0;
};

/// A quiet move of Black's, in the points of the game.
struct QuietMove {
    QuietMove(std::string_view strategy, std::size_t place, Symmetry node_turn) : turn(node_turn) {
        std::string_view bytes = strategy.substr(place);
        const auto take_point = [&] {
            const int byte = take_number<std::uint8_t>(bytes);
            return turn({byte / kClassicSize, byte % kClassicSize}, kClassicSize);
        };
        const auto take_reply = [&] {
            const Point defence = take_point();
            const unsigned moves = take_number<std::uint8_t>(bytes);
            std::string_view next = take_bytes(bytes, (moves & kStrategyGoesOn) != 0 ? 3 : 0);
            return Reply{defence, static_cast<int>(moves & ~kStrategyGoesOn),
                         take_number<std::uint32_t>(next)};
        };
        move = take_point();
        otherwise = take_reply();
        listed.resize(take_number<std::uint8_t>(bytes));
        std::ranges::generate(listed, take_reply);
    }

    Symmetry turn;
    Point move;
    /// Its point is Black's own next move.
    Reply otherwise;
    std::vector<Reply> listed;
};

/// What Black is to play, and the node that applies after it.
struct Step {
    Move move;
    int moves;
    std::size_t place;
    Symmetry turn;
};

class Follower {
  public:
    explicit Follower(std::string_view strategy) : strategy_(strategy) {}

    StrategyAdvice follow(const Game& game) {
        std::vector<Step> steps{step_for({{}, static_cast<unsigned char>(strategy_.front()), 1}, {})};
        for (std::size_t index = 0; index < game.moves().size(); index += 2) {
            const Move own = game.moves()[index];
            const auto taken = std::ranges::find(steps, own, &Step::move);
            if (taken == steps.end())
                return {.is_for_the_solver = std::ranges::count(steps, 0U, &Step::place) > 0};
            if (index + 1 == game.moves().size()) return {};
            game_.play(own);
            steps = answers_to(game.moves()[index + 1].value(), Step(*taken));
        }
        StrategyAdvice advice;
        for (const Step& step : steps) advice.wins.push_back({line_from(step), step.moves});
        advice.is_for_the_solver = std::ranges::count(steps, 0U, &Step::place) > 0;
        return advice;
    }

  private:
    Step step_for(const Reply& reply, Symmetry turn) const {
        if (reply.place == 0) return {Move(), reply.moves, 0, turn};
        return {QuietMove(strategy_, reply.place, turn).move, reply.moves, reply.place, turn};
    }

    /// Plays the defence. The rules are those of any proof, and a symmetric position may leave a choice.
    std::vector<Step> answers_to(Point defence, const Step& last) {
        const Board before = game_.board();
        game_.play(defence);
        if (engine::tactics_of(game_, Colour::Black).four) return {{Move(), 1, 0, {}}};
        std::vector<Step> steps;
        for (const Symmetry mirror : symmetries_of(before)) {
            const QuietMove node(strategy_, last.place, last.turn.then(mirror));
            const auto listed = std::ranges::find(node.listed, defence, &Reply::defence);
            if (listed != node.listed.end()) steps.push_back(step_for(*listed, node.turn));
        }
        if (!steps.empty()) return steps;
        const Reply otherwise = QuietMove(strategy_, last.place, last.turn).otherwise;
        if (engine::tactics_of(game_, Colour::White).four) {
            const Point block = engine::by_policy(game_, engine::Candidates::Sensible).at(0);
            if (block != otherwise.defence) return {{block, otherwise.moves, last.place, last.turn}};
        }
        return {step_for(otherwise, last.turn)};
    }

    std::vector<Point> line_from(Step step) const {
        std::vector<Point> line;
        const auto is_free = [&](Point point) {
            return game_.board().is_free(point) && std::ranges::count(line, point) == 0;
        };
        while (step.move && is_free(*step.move)) {
            line.push_back(*step.move);
            QuietMove node(strategy_, step.place, step.turn);
            std::erase_if(node.listed, [&](const Reply& reply) { return !is_free(reply.defence); });
            if (node.listed.empty()) break;
            const Reply longest = std::ranges::max(node.listed, {}, &Reply::moves);
            line.push_back(longest.defence);
            step = step_for(longest, step.turn);
        }
        return line;
    }

    std::string_view strategy_;
    Game game_;
};

}  // namespace

bool may_follow_strategy(const Game& game) {
    const Board& board = game.board();
    const std::vector<Move>& moves = game.moves();
    return game.rule() == Rule::Freestyle && board.size() == kClassicSize && !game.outcome() &&
           std::ssize(moves) == board.stone_count() && std::ranges::count(moves, Move()) == 0 &&
           (game.to_move() == Colour::Black) == (moves.size() % 2 == 0) &&
           (moves.empty() || moves.front() == board.centre());
}

StrategyAdvice follow_strategy(std::string_view strategy, const Game& game) {
    return strategy.empty() || !may_follow_strategy(game) ? StrategyAdvice()
                                                          : Follower(strategy).follow(game);
}

}  // namespace gomoku::bots

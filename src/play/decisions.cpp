#include "gomoku/play/decisions.hpp"

#include <algorithm>
#include <cstdlib>

namespace gomoku::play {

namespace {

constexpr engine::Score kClearlyBetter = 40;

engine::Score score_for(Colour colour, const Game& game, const std::stop_token& stop) {
    const engine::Score score = engine::assess(game, 20'000, stop).score();
    return colour == game.to_move() ? score : -score;
}

std::vector<Point> random_stones(Game& game, int count, Random& random) {
    const Board& board = game.board();
    const auto black = board.points_with(Colour::Black);
    // Near the centre Black's lead is too great, so a new opening starts anywhere.
    const Point middle = black.empty()
                             ? Point{random.between(1, board.size() - 2), random.between(1, board.size() - 2)}
                             : random.pick(black);
    std::vector<Point> points = board.free_points();
    random.shuffle(points);
    std::stable_partition(points.begin(), points.end(),
                          [&](Point point) { return distance(point, middle) <= 3; });
    points.resize(static_cast<std::size_t>(count));
    for (const Point point : points) game.play(point);
    return points;
}

}  // namespace

std::vector<Point> even_stones(Game game, int count, engine::Engine& engine, const engine::Limits& limits,
                               Random& random, const std::stop_token& stop) {
    constexpr int kTries = 40;
    engine::Limits share{.needs_score = true};
    if (limits.time) share.time = *limits.time / (kTries + 10);
    if (limits.nodes) share.nodes = *limits.nodes / kTries;
    const auto start = std::chrono::steady_clock::now();
    std::vector<Point> best;
    engine::Score least = engine::kInfinite;
    for (int tried = 0; tried < kTries; ++tried) {
        const std::vector<Point> stones = random_stones(game, count, random);
        if (const engine::Score lead = std::abs(engine.search(game, share, stop).score()); lead < least) {
            least = lead;
            best = stones;
        }
        for (int i = 0; i < count; ++i) game.undo();
        if (stop.stop_requested() ||
            (limits.time && std::chrono::steady_clock::now() - start >= *limits.time * 9 / 10))
            break;
    }
    return best;
}

Choice choice_for(engine::Score score, bool may_defer) {
    // A position too close to call is probably one that the opener has studied.
    constexpr engine::Score kTooClose = 15;
    if (may_defer && std::abs(score) < kTooClose) return Choice::Defer;
    return score >= 0 ? Choice::White : Choice::Black;
}

bool stands_better(const Game& game, Colour colour, const std::stop_token& stop) {
    return score_for(colour, game, stop) >= kClearlyBetter;
}

bool is_past_hope(const Game& game, const std::stop_token& stop) {
    return engine::solve_vct(game, opponent(game.to_move()), {.nodes = 20'000, .stop = stop, .most_moves = 4})
        .wins();
}

bool accepts_draw(const Game& game, Colour colour, const std::stop_token& stop) {
    constexpr int kLongGame = 60;
    constexpr engine::Score kClearlyWorse = -200;
    const Board& board = game.board();
    if (!has_room_for_five(board)) return true;
    if (board.stone_count() < std::min(kLongGame, board.size() * board.size() / 3)) return false;
    const engine::Score score = score_for(colour, game, stop);
    return score > kClearlyWorse && score < kClearlyBetter;
}

}  // namespace gomoku::play

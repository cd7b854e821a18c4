#include "gomoku/bots/decisions.hpp"

#include <algorithm>
#include <cstdlib>

namespace gomoku::bots {

namespace {

constexpr engine::Score kClearlyBetter = 40;

engine::Score score_for(Colour colour, const Game& game, const std::stop_token& stop) {
    const engine::Score score = engine::assess(game, 20'000, stop).score();
    return colour == game.to_move() ? score : -score;
}

}  // namespace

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

}  // namespace gomoku::bots

#include "gomoku/rules/game.hpp"

#include <utility>

#include "gomoku/base/error.hpp"
#include "gomoku/base/translation.hpp"

namespace gomoku {

Game::Game(Rule rule, Board start, Colour first) : rule_(rule), board_(std::move(start)), to_move_(first) {
    if (board_.is_full()) outcome_ = Outcome{std::nullopt, Ending::FullBoard};
    for (const Colour colour : kColours) {
        if (const auto five = find_five(board_, colour, rule_))
            outcome_ = Outcome{colour, Ending::Five, five};
    }
}

std::optional<Foul> Game::foul(Point point) const {
    return foul_at(board_, point, to_move_, rule_);
}

bool Game::is_legal(Point point) const {
    return !outcome_ && board_.is_free(point) && !foul(point);
}

void Game::play(Move move) {
    if (outcome_) throw Error(tr("the game is over"));
    if (move) {
        if (!board_.contains(*move)) throw Error(tr("that point is off the board"));
        if (!board_.is_free(*move)) throw Error(tr("that point is taken"));
        const bool fouled = foul(*move).has_value();
        board_.set(*move, to_move_);
        if (const auto five = five_through(board_, *move, to_move_, rule_)) {
            outcome_ = Outcome{to_move_, Ending::Five, five};
        } else if (fouled) {
            outcome_ = Outcome{opponent(to_move_), Ending::Foul};
        } else if (board_.is_full()) {
            outcome_ = Outcome{std::nullopt, Ending::FullBoard};
        }
    }
    moves_.push_back(move);
    to_move_ = opponent(to_move_);
}

void Game::undo() {
    if (moves_.empty()) return;
    if (const Move move = moves_.back()) board_.set(*move, std::nullopt);
    moves_.pop_back();
    to_move_ = opponent(to_move_);
    outcome_.reset();
}

Game Game::after(Move move) const {
    Game game = *this;
    game.play(move);
    return game;
}

Game Game::up_to(std::size_t count) const {
    Game game = *this;
    while (game.moves_.size() > count) game.undo();
    return game;
}

}  // namespace gomoku

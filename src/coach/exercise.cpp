#include "gomoku/coach/exercise.hpp"

namespace gomoku::coach {

void Exercise::attempt(Point point) {
    if (state_ != State::Waiting || !game_.is_legal(point)) return;
    hinting_.cancel();
    hint_.reset();
    judging_.start([goal = puzzle_.goal, game = game_, point](const std::stop_token& stop) {
        return respond(goal, game, point, stop);
    });
    game_.play(point);
    state_ = State::Judging;
    waited_ = {};
}

void Exercise::ask_for_hint() {
    try_again();
    if (state_ != State::Waiting) return;
    flawless_ = false;
    hinting_.start([goal = puzzle_.goal, game = game_](const std::stop_token& stop) {
        return right_move(goal, game, stop);
    });
}

void Exercise::try_again() {
    if (state_ != State::Wrong) return;
    game_.undo();
    reason_ = {};
    state_ = State::Waiting;
}

void Exercise::update(play::Milliseconds elapsed) {
    if (const auto hint = hinting_.poll()) hint_ = *hint;
    waited_ += elapsed;
    if (waited_ < play::Milliseconds(350)) return;
    const auto response = judging_.poll();
    if (!response) return;
    if (response->kind == Response::Kind::GoOn) game_.play(response->reply);
    // A reply that fills the board leaves nothing to defend against.
    state_ = response->kind == Response::Kind::Wrong                       ? State::Wrong
             : response->kind == Response::Kind::Solved || game_.outcome() ? State::Solved
                                                                           : State::Waiting;
    reason_ = response->reason;
    flawless_ = flawless_ && state_ != State::Wrong;
}

}  // namespace gomoku::coach

#include "gomoku/coach/exercise.hpp"

#include "gomoku/bots/packing.hpp"

namespace gomoku::coach {

void Exercise::attempt(Point point) {
    if (state_ != State::Waiting || !game().board().is_free(point)) return;
    hinting_.cancel();
    hint_.reset();
    judging_.start<bots::Calling<respond>>(now_, point);
    now_.game.play(point);
    state_ = State::Judging;
    waited_ = {};
}

void Exercise::ask_for_hint() {
    try_again();
    if (state_ != State::Waiting) return;
    was_hinted_ = true;
    hinting_.start<bots::Calling<right_move>>(now_);
}

void Exercise::try_again() {
    if (state_ != State::Wrong) return;
    now_.game.undo();
    reason_ = {};
    state_ = State::Waiting;
}

void Exercise::restart() {
    judging_.cancel();
    hinting_.cancel();
    now_ = puzzle_;
    state_ = State::Waiting;
    reason_ = {};
    last_steps_.clear();
    hint_.reset();
    is_slower_ = false;
}

void Exercise::accept(const Response& response) {
    std::vector<Point> moves{game().last_move().value()};
    if (response.reply) moves.push_back(*response.reply);
    now_.game.undo();
    now_.refuted.clear();
    last_steps_ = steps_of(game(), moves, game().to_move());
    for (const Point move : moves) now_.game.play(move);
    if (now_.goal == Puzzle::Goal::Win && response.kind == Response::Kind::GoOn) {
        is_slower_ = is_slower_ || response.moves_left >= now_.length;
        now_.length = response.moves_left;
    }
    state_ = response.kind == Response::Kind::Solved ? State::Solved : State::Waiting;
}

void Exercise::update(Milliseconds elapsed) {
    if (const auto hint = hinting_.poll()) hint_ = *hint;
    waited_ += elapsed;
    if (waited_ < Milliseconds(350)) return;
    const auto response = judging_.poll();
    if (!response) return;
    if (response->kind != Response::Kind::Wrong) return accept(*response);
    state_ = State::Wrong;
    reason_ = response->reason;
    // A game would have refused the foul, at no cost.
    has_erred_ = has_erred_ || reason_.kind != Reason::Kind::Foul;
}

}  // namespace gomoku::coach

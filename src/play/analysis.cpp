#include "gomoku/play/analysis.hpp"

#include "gomoku/play/balance.hpp"

namespace gomoku::play {

void Analysis::follow(const Game& game, const engine::Limits& limits, Aim aim) {
    if (game_ && game_->board() == game.board() && game_->to_move() == game.to_move() &&
        limits_.lines == limits.lines && limits_.among == limits.among && aim_ == aim)
        return;
    stop();
    game_ = game;
    limits_ = limits;
    aim_ = aim;
    job_.start([this, game, limits, aim](const std::stop_token& stop) {
        if (!engine_) engine_.emplace();
        const auto post = [this](const engine::Report& report) { interim_.post(report); };
        return aim == Aim::Even ? even_moves(game, *engine_, limits, stop, post)
                                : engine_->search(game, limits, stop, post);
    });
}

void Analysis::stop() {
    job_.cancel();
    interim_.take();
    game_.reset();
    report_ = {};
}

void Analysis::update() {
    if (auto report = interim_.take()) report_ = std::move(*report);
    if (auto report = job_.poll()) {
        report_ = std::move(*report);
        interim_.take();
    }
}

}  // namespace gomoku::play

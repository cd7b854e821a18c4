#include "gomoku/play/analysis.hpp"

namespace gomoku::play {

void Analysis::follow(const Game& game, const engine::Limits& limits) {
    if (game_ && game_->board() == game.board() && game_->to_move() == game.to_move() &&
        lines_ == limits.lines)
        return;
    stop();
    game_ = game;
    lines_ = limits.lines;
    job_.start([this, game, limits](const std::stop_token& stop) {
        if (!engine_) engine_.emplace();
        return engine_->search(game, limits, stop,
                               [this](const engine::Report& report) { interim_.post(report); });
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

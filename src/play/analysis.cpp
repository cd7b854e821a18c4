#include "gomoku/play/analysis.hpp"

#include "gomoku/bots/balance.hpp"
#include "gomoku/bots/packing.hpp"

namespace gomoku::play {

namespace {

struct Analyser {
    engine::Engine engine;

    engine::Report operator()(const Game& game, const engine::Limits& limits, Analysis::Aim aim,
                              const std::stop_token& stop, const engine::ReportListener& tell) {
        return aim == Analysis::Aim::Even ? bots::even_moves(game, engine, limits, stop, tell)
                                          : engine.search(game, limits, stop, tell);
    }
};

}  // namespace

void Analysis::follow(const Game& game, const engine::Limits& limits, Aim aim) {
    if (game_ && game_->board() == game.board() && game_->to_move() == game.to_move() &&
        limits_.lines == limits.lines && limits_.among == limits.among && aim_ == aim)
        return;
    stop();
    game_ = game;
    limits_ = limits;
    aim_ = aim;
    job_.start<Analyser>(game, limits, aim);
}

void Analysis::stop() {
    job_.cancel();
    game_.reset();
    report_ = {};
}

void Analysis::update() {
    if (auto report = job_.take_interim()) report_ = std::move(*report);
    if (auto report = job_.poll()) report_ = std::move(*report);
}

}  // namespace gomoku::play

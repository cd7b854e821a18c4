#include "gomoku/play/outside_engine.hpp"

#include <thread>

#include <fmt/format.h>

#include "gomoku/rules/error.hpp"
#include "gomoku/rules/text.hpp"

namespace gomoku::play {

namespace {

using Clock = std::chrono::steady_clock;

std::optional<Point> point_in(std::string_view line) {
    const auto numbers = to_integers(line, ",");
    if (!numbers || numbers->size() != 2) return std::nullopt;
    return Point{(*numbers)[1], (*numbers)[0]};
}

/// Set-up stones alternate as far as they can, and the moves follow in order, which Renju engines need.
std::string board_command(const Game& game) {
    PerColour<std::vector<Point>> stones;
    Game start = game;
    while (!start.moves().empty()) start.undo();
    for (const Colour colour : kColours) stones[colour] = start.board().points_with(colour);
    for (const Move& move : game.moves()) {
        if (move) stones[game.board().at(*move).value()].push_back(*move);
    }
    std::string text = "BOARD\n";
    for (std::size_t turn = 0; turn < std::max(stones[Colour::Black].size(), stones[Colour::White].size());
         ++turn) {
        for (const Colour colour : kColours) {
            if (turn >= stones[colour].size()) continue;
            text += fmt::format("{},{},{}\n", stones[colour][turn].column, stones[colour][turn].row,
                                colour == game.to_move() ? 1 : 2);
        }
    }
    return text + "DONE";
}

}  // namespace

OutsideEngine::OutsideEngine(std::filesystem::path program, Milliseconds patience,
                             std::vector<std::string> settings)
    : program_(std::move(program)), patience_(patience), settings_(std::move(settings)) {}

OutsideEngine::~OutsideEngine() {
    dismiss();
}

void OutsideEngine::dismiss() {
    try {
        if (process_) process_->say("END");
    } catch (const Error&) {  // It has gone already.
    }
    process_.reset();
    known_.reset();
}

Move OutsideEngine::choose(const Game& game, const engine::TimeBudget& budget, const std::stop_token& stop) {
    try {
        const Move move = ask(game, budget, stop);
        if (!move) dismiss();  // Its late answer must not be taken for the next one.
        return move;
    } catch (const Error& error) {
        dismiss();
        throw Error(fmt::format("{} {}", program_.filename().string(), error.what()));
    }
}

/// The next "OK" or move; engines print much else. Nothing after a stop request.
std::optional<std::string> OutsideEngine::reply(Milliseconds time, const std::stop_token& stop) {
    const auto deadline = Clock::now() + time + patience_;
    while (const auto heard = process_->hear(deadline, stop)) {
        const std::string line = lower_case(trimmed(*heard));
        if (line.starts_with("error")) throw Error("reported " + excerpt(*heard));
        if (line == "ok" || point_in(line)) return line;
    }
    if (stop.stop_requested()) return std::nullopt;
    throw Error("did not answer in time");
}

void OutsideEngine::start(const Game& game, const std::stop_token& stop) {
    process_.emplace(program_);
    process_->say(fmt::format("START {}", game.board().size()));
    if (reply(patience_, stop).value_or("ok") != "ok") throw Error("did not answer START with OK");
    process_->say(
        fmt::format("INFO rule {}\nINFO max_memory {}", rule_set(game.rule()).protocol_number, 350 << 20));
    for (const std::string& setting : settings_) process_->say("INFO " + setting);
}

Move OutsideEngine::ask(const Game& game, const engine::TimeBudget& budget, const std::stop_token& stop) {
    if (!process_) start(game, stop);
    // Some engines drop a command that arrives just after their own move.
    std::this_thread::sleep_for(Milliseconds(10));
    constexpr Milliseconds kUnlimited{2'147'483'647};
    const Milliseconds time = budget.for_move.value_or(Milliseconds(2'000));
    if (!known_)
        process_->say(fmt::format("INFO timeout_turn {}\nINFO timeout_match {}", time.count(),
                                  budget.on_clock.value_or(Milliseconds(0)).count()));
    process_->say(fmt::format("INFO time_left {}", budget.on_clock.value_or(kUnlimited).count()));

    const Move last = game.last_move();
    const bool follows = known_ && last && known_->is_free(*last);
    if (follows) known_->set(*last, opponent(game.to_move()));
    const auto asked = Clock::now();
    process_->say(follows && known_ == game.board() ? fmt::format("TURN {},{}", last->column, last->row)
                                                    : board_command(game));
    const auto answer = reply(time, stop);
    last_time_ = std::chrono::duration_cast<Milliseconds>(Clock::now() - asked);
    if (!answer) return std::nullopt;
    const auto point = point_in(*answer);
    if (!point || !game.board().is_free(*point)) throw Error("played the illegal move " + excerpt(*answer));
    known_ = game.board();
    known_->set(*point, game.to_move());
    return point;
}

}  // namespace gomoku::play

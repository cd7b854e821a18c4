#include "gomoku/bots/outside_engine.hpp"

#include <algorithm>
#include <deque>
#include <thread>

#include <fmt/format.h>

#include "gomoku/base/error.hpp"
#include "gomoku/base/text.hpp"
#include "gomoku/base/translation.hpp"
#include "gomoku/base/unicode.hpp"
#include "gomoku/os/system_reason.hpp"

namespace gomoku::bots {

namespace {

using SteadyClock = std::chrono::steady_clock;

std::optional<Point> point_in(std::string_view line) {
    const auto numbers = to_integers(line, ",");
    if (!numbers || numbers->size() != 2) return std::nullopt;
    return Point{(*numbers)[1], (*numbers)[0]};
}

/// Engines take the side to move from the last stone, and some take every colour from the order. So the
/// stones alternate backwards from an opponent's, which for an ordinary game is the order in which they were
/// played.
std::string board_command(const Game& game) {
    PerColour<std::vector<Point>> left;
    const Game start = game.up_to(0);
    for (const Colour colour : kColours) left[colour] = start.board().points_with(colour);
    for (const Move& move : game.moves()) {
        if (move) left[game.board().at(*move).value()].push_back(*move);
    }
    std::deque<Point> stones;
    for (Colour colour = opponent(game.to_move()); std::ssize(stones) < game.board().stone_count();
         colour = opponent(colour)) {
        if (left[colour].empty()) continue;
        stones.push_front(left[colour].back());
        left[colour].pop_back();
    }
    // Where the colours matter, the first stone tells which is Black.
    const auto black = std::find_if(stones.begin(), stones.end(),
                                    [&](Point point) { return game.board().at(point) == Colour::Black; });
    if (game.rule() == Rule::Renju && stones.end() - black > 1) std::rotate(stones.begin(), black, black + 1);
    std::string text = "BOARD\n";
    for (const Point point : stones)
        text += fmt::format("{},{},{}\n", point.column, point.row,
                            game.board().at(point) == game.to_move() ? 1 : 2);
    return text + "DONE";
}

std::string words_on(const os::ProcessError& error, const std::string& engine) {
    using Kind = os::ProcessError::Kind;
    switch (error.kind) {
        case Kind::NotStarted:
            return tr("{engine} could not be started: {cause}",
                      {{"engine", engine}, {"cause", os::system_reason(error.code)}});
        case Kind::NotReading: return tr("{engine} has ended or stopped reading", {{"engine", engine}});
        case Kind::EndlessLine: return tr("{engine} sent an endless line", {{"engine", engine}});
        case Kind::Ended: break;
    }
    return tr("{engine} ended unexpectedly", {{"engine", engine}});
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
    } catch (const os::ProcessError& error) {
        dismiss();
        throw Error(words_on(error, file_name()));
    } catch (const Error&) {
        dismiss();
        throw;
    }
}

/// The next "ok", "unknown" or move; engines print much else. Nothing after a stop request.
std::optional<std::string> OutsideEngine::reply(Milliseconds time, const std::stop_token& stop,
                                                bool takes_unknown) {
    const auto deadline = SteadyClock::now() + time + patience_;
    while (const auto heard = process_->hear(deadline, stop)) {
        std::string line = lower_case(trimmed(*heard));
        if (line.starts_with("error"))
            throw Error(tr("{engine} reported {text}", {{"engine", file_name()}, {"text", excerpt(*heard)}}));
        if (line == "ok" || point_in(line)) return line;
        constexpr std::string_view kMessage = "message ";
        if (line.starts_with(kMessage))
            last_message_ = printable(trimmed(*heard).substr(kMessage.size(), 300));
        if (takes_unknown && line.starts_with("unknown")) return "unknown";
        constexpr std::string_view kSuggest = "suggest ";
        if (const auto point =
                line.starts_with(kSuggest) ? point_in(line.substr(kSuggest.size())) : std::nullopt)
            process_->say(
                fmt::format("PLAY {},{}", point->column, point->row));  // It answers with that move.
    }
    if (stop.stop_requested()) return std::nullopt;
    throw Error(tr("{engine} did not answer in time", {{"engine", file_name()}}));
}

void OutsideEngine::start(const Game& game, const std::stop_token& stop) {
    const auto rule = rule_set(game.rule()).protocol_number;
    if (!rule)
        throw Error(tr("an outside engine cannot be told to play by the {rule} rule",
                       {{"rule", label_of(game.rule())}}));
    process_.emplace(program_);
    process_->say(fmt::format("START {}", game.board().size()));
    if (reply(patience_, stop).value_or("ok") != "ok")
        throw Error(tr("{engine} did not answer START with OK", {{"engine", file_name()}}));
    process_->say(fmt::format("INFO rule {}\nINFO max_memory {}", *rule, 350 << 20));
    for (const std::string& setting : settings_) process_->say("INFO " + setting);
}

/// Some engines add a BOARD's stones to those that they have. One that knows no RESTART is started again.
void OutsideEngine::restart(const Game& game, const std::stop_token& stop) {
    try {
        process_->say("RESTART");
        if (reply({}, stop, true).value_or("ok") == "ok") return;
    } catch (const Error&) {  // It refuses, or says nothing.
    }
    dismiss();
    start(game, stop);
}

Move OutsideEngine::ask(const Game& game, const engine::TimeBudget& budget, const std::stop_token& stop) {
    if (!process_) start(game, stop);
    // Some engines drop a command that arrives just after their own move.
    std::this_thread::sleep_for(Milliseconds(10));
    const Move last = game.last_move();
    bool follows = known_ && last && known_->is_free(*last) && colour_ == game.to_move();
    if (follows) known_->set(*last, opponent(game.to_move()));
    follows = follows && known_ == game.board();
    if (known_ && !follows) restart(game, stop);

    constexpr Milliseconds kUnlimited{2'147'483'647};
    const Milliseconds time = std::min(budget.for_move.value_or(kUsualEngineTime),
                                       budget.deadline.value_or(Milliseconds::max()) / 2);
    if (!follows || time != time_told_) process_->say(fmt::format("INFO timeout_turn {}", time.count()));
    if (!follows)
        process_->say(
            fmt::format("INFO timeout_match {}", budget.on_clock.value_or(Milliseconds(0)).count()));
    process_->say(fmt::format("INFO time_left {}", budget.on_clock.value_or(kUnlimited).count()));
    time_told_ = time;
    colour_ = game.to_move();

    last_message_.clear();
    const auto asked = SteadyClock::now();
    process_->say(follows ? fmt::format("TURN {},{}", last->column, last->row) : board_command(game));
    const auto answer = reply(time, stop);
    last_time_ = std::chrono::duration_cast<Milliseconds>(SteadyClock::now() - asked);
    if (!answer) return std::nullopt;
    const auto point = point_in(*answer);
    if (!point || !game.board().is_free(*point))
        throw Error(tr("{engine} played the illegal move {text}",
                       {{"engine", file_name()}, {"text", excerpt(*answer)}}));
    known_ = game.board();
    known_->set(*point, game.to_move());
    return point;
}

}  // namespace gomoku::bots

#include "gomoku/terminal/gomocup_server.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "gomoku/base/error.hpp"
#include "gomoku/base/text.hpp"
#include "gomoku/bots/balance.hpp"
#include "gomoku/engine/engine.hpp"
#include "gomoku/rules/notation.hpp"
#include "gomoku/rules/symmetry.hpp"
#include "gomoku/terminal/report_text.hpp"

namespace gomoku::terminal {

namespace {

/// For a game that our rules hold to be over, or in which every point is a foul: the manager still needs a
/// move.
Point any_move(const Game& game) {
    if (game.board().is_full()) throw Error("the board is full");
    const std::vector<Point> moves = engine::by_policy(game, engine::Candidates::Sensible);
    return moves.empty() ? game.board().free_points().front() : moves.front();
}

}  // namespace

void GomocupServer::reply(std::string_view line) {
    out_ << line << std::endl;
}

GomocupBoard& GomocupServer::board() {
    if (!board_) throw Error("START must come first");
    return *board_;
}

void GomocupServer::obey(const Command& command) {
    const std::string line = lower_case(trimmed(command.line));
    if (line.empty()) return;
    try {
        if (skips_a_line_) {
            skips_a_line_ = false;
        } else if (list_command_.empty()) {
            const std::size_t end = std::min(line.find_first_of(" \t"), line.size());
            dispatch(line.substr(0, end), trimmed(std::string_view(line).substr(end)), command);
        } else if (line == "done") {
            finish_list(command);
        } else if (list_.size() <=
                   kLargestSize * kLargestSize) {  // One more than fits is enough for an error.
            list_.push_back(line);
        }
    } catch (const Error& error) {
        reply(fmt::format("ERROR {}", error.what()));
    } catch (const std::bad_alloc&) {
        reply("ERROR out of memory");
    }
}

void GomocupServer::dispatch(const std::string& word, std::string_view rest, const Command& command) {
    if (word.starts_with("yx")) settings_.notice_yixin_board();
    if (word == "info") {
        if (const auto words = split(rest); words.size() == 2) settings_.set(words[0], words[1]);
    } else if (word == "start" || word == "rectstart") {
        start(rest);
    } else if (word == "restart") {
        start(std::to_string(board().size()));
    } else if (word == "begin" || word == "turn") {
        if (word == "turn") board().add(protocol_point(rest), false);
        play(command);
    } else if (word == "board" || word == "yxboard" || word == "swap2board") {
        list_command_ = word;
        list_argument_ = rest;
    } else if (word == "takeback") {
        board().remove(protocol_point(rest));
        reply("OK");
    } else if (word == "play") {
        board().add(protocol_point(rest), true);
        reply(protocol_text(protocol_point(rest)));
    } else if (word == "about") {
        reply(R"(name="Gomoku", version=")" GOMOKU_VERSION R"(", author="The Gomoku project")");
    } else if (!dispatch_yixin(word, rest, command)) {
        reply("UNKNOWN command " + excerpt(word));
    }
}

void GomocupServer::start(std::string_view sizes) {
    const auto sides = to_integers(sizes, ", \t");
    if (!sides || sides->empty() || sides->size() > 2) throw Error(excerpt(sizes) + " is not a board size");
    if (sides->front() != sides->back()) throw Error("only square boards are supported");
    board_ = GomocupBoard(sides->front());
    settings_.begin_game();
    engine::preload(settings_.rule());
    reply("OK");
}

void GomocupServer::finish_list(const Command& command) {
    const std::string word = std::exchange(list_command_, {});
    const std::vector<std::string> lines = std::exchange(list_, {});
    if (word == "swap2board") return answer_swap2(protocol_points(lines), command);
    if (word.starts_with("yx") && word != "yxboard") return finish_yixin_list(word, lines, command);
    GomocupBoard position(board().size());
    for (const std::string& line : lines) {
        const auto numbers = to_integers(line, ", \t").value_or(std::vector<int>{});
        if (numbers.size() != 3 || numbers[2] < 1 || numbers[2] > 3)
            throw Error(excerpt(line) + " is not a stone such as 7,8,1");
        if (numbers[2] == 3) throw Error("the dead stones of a continuous game are not supported");
        position.add({numbers[1], numbers[0]}, numbers[2] == 1);
    }
    board_ = position;
    if (word == "board") play(command);
}

engine::Limits GomocupServer::prepare(const Game& game, const Command& command) {
    engine::preload(game.rule());
    const std::size_t bytes =
        settings_.table_bytes(table_bytes_, settings_.limits(game.board(), command.age()).time.value());
    if (bytes != table_bytes_) {
        table_bytes_ = 0;  // In case there is no memory for it.
        engine_.emplace(bytes);
        table_bytes_ = bytes;
    }
    const std::string remark = settings_.remark_on_rule();
    if (std::exchange(remark_on_rule_, remark) != remark && !remark.empty()) reply("MESSAGE " + remark);
    return settings_.limits(game.board(), command.age());
}

void GomocupServer::play(const Command& command, int lines) {
    const Game game = board().game(settings_.rule());
    engine::Limits limits = prepare(game, command);
    limits.lines = lines;
    if (lines > 1 && game.board().stone_count() == 4) limits.among = bots::different_moves(game);
    limits.among = without_blocked(game, limits.among);
    const engine::Report report = engine_.value().search(game, limits, command.stop);
    const Move best = report.best_move();
    const Point move = best ? *best : any_move(game);
    board().add(move, true);
    tell(game, report);
    try {
        queries_.keep(game, report, limits.among.empty());
    } catch (const Error& error) {
        reply(fmt::format("MESSAGE The result is not stored: {}", error.what()));
    }
    reply(protocol_text(move));
    settings_.spend(command.age());
}

void GomocupServer::tell(const Game& game, const engine::Report& report) {
    for (engine::Line line : report.lines) {
        // Yixin-Board sends the row first.
        if (settings_.is_yixin_board())
            std::ranges::transform(line.moves, line.moves.begin(), Symmetry{.transposes = true});
        reply("MESSAGE " + report_text(report, line, game.board().size()));
    }
}

OpeningAnswers GomocupServer::opening_answers(Rule rule, const Command& command) {
    const Game empty(rule, Board(board().size()));
    const engine::Limits limits = prepare(empty, command);
    return {empty, engine_.value(), limits, random_, command.stop};
}

void GomocupServer::answer_swap2(const std::vector<Point>& stones, const Command& command) {
    auto [added, takes_white] = opening_answers(settings_.rule(), command).swap2(stones);
    Game game(settings_.rule(), Board(board().size()));
    for (const Point stone : stones) game.play(stone);
    if (takes_white)
        added = {engine_.value()
                     .search(game, settings_.limits(game.board(), command.age()), command.stop)
                     .best_move()
                     .value()};
    std::vector<std::string> names;
    for (const Point point : added) {
        game.play(point);
        names.push_back(protocol_text(point));
    }
    // If the opponent is still to choose, a BOARD follows where that leaves the brain with White.
    board_ = GomocupBoard(game.board().size());
    for (const Move& move : game.moves())
        board().add(move.value(), (game.board().at(*move) == Colour::White) == takes_white);
    reply(added.empty() ? "SWAP" : fmt::format("{}", fmt::join(names, " ")));
    settings_.spend(command.age());
}

}  // namespace gomoku::terminal

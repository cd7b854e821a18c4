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

constexpr std::string_view kSwap2Step = "yxswap2step";
constexpr std::string_view kSoosorvStep = "yxsoosorvstep";

/// The number, up to `most`, that follows `name` in `word`; 0 for any other word.
int step_of(std::string_view word, std::string_view name, int most) {
    const long long step = word.starts_with(name) ? to_integer(word.substr(name.size())).value_or(0) : 0;
    return step >= 1 && step <= most ? static_cast<int>(step) : 0;
}

std::vector<Point> points_in(const std::vector<std::string>& lines) {
    std::vector<Point> points;
    points.reserve(lines.size());
    for (const std::string& line : lines) points.push_back(protocol_point(line));
    return points;
}

Milliseconds since(const Command& command) {
    return std::chrono::duration_cast<Milliseconds>(std::chrono::steady_clock::now() - command.received);
}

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
        if (list_command_.empty()) {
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
    } else if (word == "board" || word == "yxboard" || word == "swap2board" ||
               step_of(word, kSoosorvStep, 6) > 1) {
        list_command_ = word;
        list_argument_ = rest;
    } else if (step_of(word, kSoosorvStep, 1) == 1) {
        answer_yixin(word, {}, command);
    } else if (step_of(word, kSwap2Step, 3) > 0) {
        answer_yixin(word, board().points(), command);
    } else if (word == "yxnbest") {
        play(command, static_cast<int>(std::clamp(to_integer(rest).value_or(1), 1LL, 100LL)));
    } else if (word == "takeback") {
        board().remove(protocol_point(rest));
        reply("OK");
    } else if (word == "play") {
        board().add(protocol_point(rest), true);
        reply(protocol_text(protocol_point(rest)));
    } else if (word == "about") {
        reply(R"(name="Gomoku", version=")" GOMOKU_VERSION R"(", author="The Gomoku project")");
    } else if (word == "yxshowforbid") {
        show_forbidden();
    } else if (word == "yxhashclear") {
        if (engine_) engine_->clear_table();
    } else {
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
    if (word == "swap2board") return answer_swap2(points_in(lines), command);
    if (word.starts_with(kSoosorvStep)) return answer_yixin(word, points_in(lines), command);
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
        settings_.table_bytes(table_bytes_, settings_.limits(game.board(), since(command)).time.value());
    if (bytes != table_bytes_) {
        table_bytes_ = 0;  // In case there is no memory for it.
        engine_.emplace(bytes);
        table_bytes_ = bytes;
    }
    const std::string remark = settings_.remark_on_rule();
    if (std::exchange(remark_on_rule_, remark) != remark && !remark.empty()) reply("MESSAGE " + remark);
    return settings_.limits(game.board(), since(command));
}

void GomocupServer::play(const Command& command, int lines) {
    const Game game = board().game(settings_.rule());
    engine::Limits limits = prepare(game, command);
    limits.lines = lines;
    if (lines > 1 && game.board().stone_count() == 4) limits.among = bots::different_moves(game);
    const engine::Report report = engine_.value().search(game, limits, command.stop);
    const Move best = report.best_move();
    const Point move = best ? *best : any_move(game);
    board().add(move, true);
    for (engine::Line line : report.lines) {
        // Yixin-Board sends the row first, and its user picks among the moves by their names.
        if (lines > 1)
            std::transform(line.moves.begin(), line.moves.end(), line.moves.begin(),
                           Symmetry{.transposes = true});
        reply("MESSAGE " + report_text(report, line, game.board().size()));
    }
    reply(protocol_text(move));
    settings_.spend(since(command));
}

OpeningAnswers GomocupServer::opening_answers(Rule rule, const Command& command) {
    const Game empty(rule, Board(board().size()));
    const engine::Limits limits = prepare(empty, command);
    return {empty, engine_.value(), limits, random_, command.stop};
}

void GomocupServer::answer_yixin(const std::string& word, const std::vector<Point>& stones,
                                 const Command& command) {
    const auto fifths = static_cast<int>(std::clamp(to_integer(list_argument_).value_or(0), 0LL, 100LL));
    const int swap2_step = step_of(word, kSwap2Step, 3);
    for (const std::string& line :
         swap2_step > 0 ? opening_answers(settings_.rule(), command).yixin_swap2(swap2_step, stones)
                        : opening_answers(Rule::Renju, command)
                              .yixin_soosorv(step_of(word, kSoosorvStep, 6), fifths, stones))
        reply(line);
    settings_.spend(since(command));
}

void GomocupServer::answer_swap2(const std::vector<Point>& stones, const Command& command) {
    auto [added, takes_white] = opening_answers(settings_.rule(), command).swap2(stones);
    Game game(settings_.rule(), Board(board().size()));
    for (const Point stone : stones) game.play(stone);
    if (takes_white)
        added = {engine_.value()
                     .search(game, settings_.limits(game.board(), since(command)), command.stop)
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
    settings_.spend(since(command));
}

void GomocupServer::show_forbidden() {
    std::string text = "FORBID ";
    if (settings_.rule() == Rule::Renju || settings_.rule() == Rule::Omok) {
        const Game game = board().game(settings_.rule());
        const Colour colour = game.rule() == Rule::Renju ? Colour::Black
                              : board().has_just_moved() ? opponent(game.to_move())
                                                         : game.to_move();
        for (const Point point : forbidden_points(game.board(), colour, game.rule()))
            text += fmt::format("{:02}{:02}", point.column, point.row);
    }
    reply(text + '.');
}

}  // namespace gomoku::terminal

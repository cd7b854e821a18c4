#include "gomoku/terminal/gomocup_server.hpp"

#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "gomoku/engine/engine.hpp"
#include "gomoku/play/decisions.hpp"
#include "gomoku/rules/error.hpp"
#include "gomoku/rules/notation.hpp"
#include "gomoku/rules/text.hpp"
#include "gomoku/terminal/report_text.hpp"

namespace gomoku::terminal {

namespace {

engine::Milliseconds since(const Command& command) {
    return std::chrono::duration_cast<engine::Milliseconds>(std::chrono::steady_clock::now() -
                                                            command.received);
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
    if (word == "swap2board") return answer_swap2(lines, command);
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
    if (!settings_.knows_rule() && !rule_warning_given_) {
        rule_warning_given_ = true;
        reply(
            fmt::format("MESSAGE this rule is not supported; playing by the {} rule", name_of(game.rule())));
    }
    return settings_.limits(game.board(), since(command));
}

void GomocupServer::play(const Command& command) {
    const Game game = board().game(settings_.rule());
    const engine::Limits limits = prepare(game, command);
    const engine::Report report = engine_.value().search(game, limits, command.stop);
    const Move best = report.best_move();
    const Point move = best ? *best : any_move(game);
    board().add(move, true);
    if (best) reply("MESSAGE " + report_text(report, report.lines.front(), game.board().size()));
    reply(protocol_text(move));
    settings_.spend(since(command));
}

void GomocupServer::answer_swap2(const std::vector<std::string>& lines, const Command& command) {
    if (!lines.empty() && lines.size() != 3 && lines.size() != 5)
        throw Error("SWAP2BOARD takes 0, 3 or 5 stones");
    Game game(settings_.rule(), Board(board().size()));
    for (const std::string& line : lines) game.play(protocol_point(line));
    engine::Limits limits = prepare(game, command);
    limits.needs_score = true;
    engine::Engine& engine = engine_.value();

    std::vector<Point> added;
    bool takes_white = false;
    if (lines.empty()) {
        added = play::even_stones(game, 3, engine, limits, random_, command.stop);
    } else {
        if (limits.time && lines.size() == 3) *limits.time /= 2;  // The other half is for two more stones.
        const engine::Report report = engine.search(game, limits, command.stop);
        const Choice choice = play::choice_for(report.score(), lines.size() == 3);
        takes_white = choice == Choice::White;
        if (takes_white) added = {report.best_move().value()};
        if (choice == Choice::Defer)
            added = play::even_stones(game, 2, engine, limits, random_, command.stop);
    }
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
    if (has_fouls(settings_.rule(), Colour::Black)) {
        for (const Point point : forbidden_points(board().game(settings_.rule()).board()))
            text += fmt::format("{:02}{:02}", point.column, point.row);
    }
    reply(text + '.');
}

}  // namespace gomoku::terminal

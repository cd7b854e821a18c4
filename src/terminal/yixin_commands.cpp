// The commands that Yixin-Board adds to the Gomocup protocol.

#include <algorithm>

#include <fmt/format.h>

#include "gomoku/base/error.hpp"
#include "gomoku/base/text.hpp"
#include "gomoku/bots/balance.hpp"
#include "gomoku/terminal/gomocup_server.hpp"

namespace gomoku::terminal {

namespace {

constexpr std::string_view kSwap2Step = "yxswap2step";
constexpr std::string_view kSoosorvStep = "yxsoosorvstep";

/// The number, up to `most`, that follows `name` in `word`; 0 for any other word.
int step_of(std::string_view word, std::string_view name, int most) {
    const long long step = word.starts_with(name) ? to_integer(word.substr(name.size())).value_or(0) : 0;
    return step >= 1 && step <= most ? static_cast<int>(step) : 0;
}

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::count(words, word) > 0;
}

bool changes_a_record(std::string_view word) {
    return word.starts_with("yxedit") || word.starts_with("yxdeletedatabase");
}

/// Its path is on the next line.
bool names_a_file(std::string_view word) {
    return is_one_of(word, {"yxsetdatabase", "yxdbtotxt", "yxdbtotxtall", "yxlibtodb", "yxdbtolib",
                            "yxdbsplit", "yxdbmerge"});
}

constexpr std::string_view kOwnDatabase =
    "MESSAGE This engine keeps its own database, which the board cannot change. Gomoku's study opens .db "
    "files.";

}  // namespace

/// Returns whether it knows the command.
bool GomocupServer::dispatch_yixin(const std::string& word, std::string_view rest, const Command& command) {
    if (step_of(word, kSoosorvStep, 6) > 1 || changes_a_record(word) ||
        is_one_of(word, {"yxblock", "yxblockundo", "yxquerydatabaseall", "yxquerydatabaseallt",
                         "yxquerydatabaseone", "yxquerydatabasetext"})) {
        list_command_ = word;
        list_argument_ = rest;
    } else if (step_of(word, kSoosorvStep, 1) == 1) {
        answer_yixin(word, {}, command);
    } else if (step_of(word, kSwap2Step, 3) > 0) {
        answer_yixin(word, board().points(), command);
    } else if (word == "yxnbest") {
        play(command, static_cast<int>(std::clamp(to_integer(rest).value_or(1), 1LL, 100LL)));
    } else if (word == "yxbalanceone" || word == "yxbalancetwo") {
        balance(word == "yxbalanceone" ? 1 : 2, rest, command);
    } else if (word == "yxblockreset") {
        blocked_.clear();
    } else if (word == "yxshowinfo") {
        reply("MESSAGE Gomoku " GOMOKU_VERSION);
        reply(fmt::format("MESSAGE INFO MAX_THREAD_NUM {}", GomocupSettings::kMostThreads));
        reply(fmt::format("MESSAGE INFO MAX_HASH_SIZE {}", GomocupSettings::kTableBits));
    } else if (word == "yxshowforbid") {
        show_forbidden();
    } else if (word == "yxhashclear") {
        if (engine_) engine_->clear_table();
    } else if (word == "yxsavedatabase") {
        reply("MESSAGE Each result is saved as it is found.");
    } else if (names_a_file(word)) {
        skips_a_line_ = rest.empty();
        reply(kOwnDatabase);
    } else {
        return false;
    }
    return true;
}

void GomocupServer::finish_yixin_list(const std::string& word, const std::vector<std::string>& lines,
                                      const Command& command) {
    if (changes_a_record(word)) return reply(kOwnDatabase);
    const std::vector<Point> points = protocol_points(lines);
    if (word.starts_with(kSoosorvStep)) return answer_yixin(word, points, command);
    if (word.starts_with("yxblock")) {
        for (const Point point : points) {
            if (word == "yxblockundo") blocked_.erase(point);
            if (word == "yxblock" && Board(kLargestSize).contains(point)) blocked_.insert(point);
        }
        return;
    }
    Game game(settings_.rule(), Board(board().size()));
    // The board lets its user play on after the end.
    for (const Point point : points) {
        if (!game.outcome()) game.play(point == Point{-1, -1} ? Move() : point);
    }
    for (const std::string& line : queries_.answer(word, game)) reply("MESSAGE " + line);
}

/// `moves` may be empty, for all of them. So is the result if nothing is blocked.
std::vector<Point> GomocupServer::without_blocked(const Game& game, std::vector<Point> moves) const {
    if (blocked_.empty()) return moves;
    const auto is_blocked = [this](Point point) { return blocked_.contains(point); };
    std::erase_if(moves, is_blocked);
    for (const auto candidates :
         {engine::Candidates::Sensible, engine::Candidates::Nearby, engine::Candidates::Legal}) {
        if (moves.empty()) moves = engine::by_policy(game, candidates);
        std::erase_if(moves, is_blocked);
    }
    if (moves.empty() && !game.outcome()) throw Error("every move is blocked");
    return moves;
}

/// Plays `moves` that leave the side to move with a score near `bias`.
void GomocupServer::balance(int moves, std::string_view bias, const Command& command) {
    Game game = board().game(settings_.rule());
    const Colour own = game.to_move();
    const auto target = static_cast<engine::Score>(std::clamp<long long>(
        to_integer(bias).value_or(0), -engine::kLargestEstimate, engine::kLargestEstimate));
    std::string answer;
    for (int left = moves; left > 0; --left) {
        engine::Limits limits = prepare(game, command);
        limits.time = limits.time.value() / left;
        limits.among = without_blocked(game, engine::by_policy(game));
        const engine::Report report = bots::even_moves(game, engine_.value(), limits, command.stop, {},
                                                       game.to_move() == own ? target : -target);
        const Move move = report.best_move();
        if (!move) throw Error("there is no move to make");
        tell(game, report);
        board().add(*move, game.to_move() == own);
        game.play(move);
        answer += (answer.empty() ? "" : " ") + protocol_text(*move);
    }
    reply(answer);
    settings_.spend(command.age());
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
    settings_.spend(command.age());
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

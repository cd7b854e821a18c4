#include "gomoku/lab/self_play.hpp"

#include <algorithm>
#include <fstream>

#include <fmt/format.h>

#include "gomoku/base/error.hpp"
#include "gomoku/base/text.hpp"
#include "gomoku/engine/moves.hpp"
#include "gomoku/engine/tuning.hpp"
#include "gomoku/lab/match.hpp"
#include "gomoku/lab/openings.hpp"
#include "gomoku/os/parallel.hpp"

namespace gomoku::lab {

namespace {

/// Games this long are mostly draws, and teach little. Most are finished in haste, for their result alone.
constexpr std::size_t kLongGame = 90;
constexpr int kPercentFinishedWithCare = 25;

constexpr int kPercentRough = 75;

constexpr int kGomocupSize = 20;

std::int16_t stored(Point point) {
    return static_cast<std::int16_t>(engine::cell_of(point));
}

OpeningKind random_kind(std::uint64_t nodes, Random& random) {
    const int rule = random.between(1, 100);
    const int size = random.between(1, 100);
    return {rule <= 54   ? Rule::Freestyle
            : rule <= 68 ? Rule::Standard
            : rule <= 86 ? Rule::Renju
            : rule <= 95 ? Rule::Omok
                         : Rule::Caro,
            size <= 84   ? kClassicSize
            : size <= 96 ? kGomocupSize
                         : random.between(9, 13),
            random.chance(75) ? 100 : 300, nodes};
}

/// The best of a few moves, so that games also reach positions that best play avoids.
Point side_step(engine::Engine& engine, const Game& game, Random& random) {
    const std::vector<Point> moves = engine::by_policy(game, engine::Candidates::Sensible);
    engine::Limits limits{.nodes = 300};
    for (int i = 0; i < 12; ++i) limits.among.push_back(random.pick(moves));
    return engine.search(game, limits).best_move().value();
}

/// A move that looks good, as most in a search's tree do. The network would otherwise learn that the last
/// move can be trusted, since a search chose it.
Point likely_move(const Game& game, Random& random) {
    const std::vector<Point> moves = engine::by_policy(game, engine::Candidates::Sensible);
    std::size_t rank = 0;
    while (rank + 1 < moves.size() && random.chance(60)) ++rank;
    return moves.at(rank);
}

std::string to_line(const TrainingGame& game) {
    std::string line = fmt::format("{} {} {}", rule_set(game.rule).key, game.size, game.black_result);
    for (const Turn& turn : game.turns) line += fmt::format(" {},{},{}", turn.played, turn.best, turn.score);
    return line + ".\n";
}

TrainingGame from_line(std::string_view line) {
    const std::string_view key = line.substr(0, line.find(' '));
    const auto rule = rule_named(key);
    const auto numbers = to_integers(line.substr(key.size()), " ,.").value_or(std::vector<int>{});
    if (!rule || numbers.size() % 3 != 2 || numbers[1] < -1 || numbers[1] > 1)
        throw Error("this is no training game");
    TrainingGame game{*rule, numbers[0], numbers[1], {}};
    Board board(game.size);
    const auto is_free = [&](int cell) { return cell > 0 && board.is_free(engine::point_of(cell)); };
    for (std::size_t i = 2; i < numbers.size(); i += 3) {
        const int played = numbers[i];
        const int best = numbers[i + 1];
        const int score = numbers[i + 2];
        if (!is_free(played) || (best != engine::kNoCell && !is_free(best)) || score < -engine::kInfinite ||
            score > engine::kInfinite)
            throw Error(fmt::format("turn {} is impossible", i / 3 + 1));
        board.set(engine::point_of(played), Colour::Black);
        game.turns.push_back({static_cast<std::int16_t>(played), static_cast<std::int16_t>(best),
                              static_cast<std::int16_t>(score)});
    }
    return game;
}

}  // namespace

bool TrainingGame::is_rough() const {
    const auto searched =
        std::ranges::count_if(turns, [](const Turn& turn) { return turn.best != engine::kNoCell; });
    const auto aside = std::ranges::count_if(
        turns, [](const Turn& turn) { return turn.best != engine::kNoCell && turn.played != turn.best; });
    return 8 * aside > searched;
}

TrainingGame self_play_game(engine::Engine& engine, const SelfPlayPlan& plan, Random& random) {
    const std::uint64_t nodes = plan.nodes;
    Game game = balanced_opening(random_kind(nodes, random), engine, random);
    TrainingGame record{game.rule(), game.board().size(), 0, {}};
    for (const Move& move : game.moves()) record.turns.push_back({stored(move.value())});
    const std::size_t explore_until = game.moves().size() + 8;
    const std::size_t teaches_until =
        plan.is_careful || random.chance(kPercentFinishedWithCare) ? kLongestGame : kLongGame;
    const bool is_rough = random.chance(kPercentRough);
    while (goes_on(game)) {
        engine::Position position(game);
        if (const int plies = engine::proven_plies(position); plies != 0) {
            record.black_result = (plies > 0) == (game.to_move() == Colour::Black) ? 1 : -1;
            break;
        }
        const bool teaches =
            game.moves().size() < teaches_until && !position.has(opponent(game.to_move()), engine::kFive);
        const engine::Report report =
            engine.search(game, {.nodes = teaches ? nodes : nodes / 6, .needs_score = teaches});
        const Move best = report.best_move();
        if (!best) break;
        Point move = *best;
        const bool explores = teaches && !plan.is_careful;
        if (explores && random.chance(game.moves().size() < explore_until ? 5 : 2)) {
            move = side_step(engine, game, random);
        } else if (explores && is_rough && !engine::is_decided(report.score())) {
            // Mostly by the side that is ahead, which keeps the game going.
            if (random.chance(report.score() > 0 ? 60 : 25)) move = likely_move(game, random);
        }
        record.turns.push_back(
            teaches ? Turn{stored(move), stored(*best), static_cast<std::int16_t>(report.score())}
                    : Turn{stored(move)});
        game.play(move);
    }
    return record;
}

void self_play(const engine::Network& network, const SelfPlayPlan& plan, const std::filesystem::path& file,
               std::ostream& log) {
    int done = static_cast<int>(read_games(file).size());
    const int first = done;
    std::ofstream out(file, std::ios::app);
    out << '\n';
    std::mutex mutex;
    os::run_jobs(plan.games - first, plan.threads, [&](int index) {
        Random random(Random(plan.seed).next() + static_cast<std::uint64_t>(first + index) * 0x1234567U);
        engine::Engine engine(plan.nodes * 64, network, {});
        const std::string line = to_line(self_play_game(engine, plan, random));
        const std::scoped_lock lock(mutex);
        if (!(out << line << std::flush)) throw Error("cannot write " + file.string());
        if (++done % 1000 == 0)
            log << fmt::format("self-play: {} of {} games\n", done, plan.games) << std::flush;
        return true;
    });
}

std::vector<TrainingGame> read_games(const std::filesystem::path& file) {
    std::vector<TrainingGame> games;
    std::ifstream in(file, std::ios::binary);
    int number = 0;
    for (std::string line; std::getline(in, line);) {
        ++number;
        if (!trimmed(line).ends_with('.')) continue;
        try {
            games.push_back(from_line(trimmed(line)));
        } catch (const Error& error) {
            throw Error(fmt::format("{}, line {}: {}", file.string(), number, error.what()));
        }
    }
    return games;
}

}  // namespace gomoku::lab

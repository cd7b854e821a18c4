#include "gomoku/lab/puzzle_maker.hpp"

#include <algorithm>
#include <map>

#include "gomoku/engine/intuition.hpp"
#include "gomoku/engine/moves.hpp"
#include "gomoku/engine/solver.hpp"
#include "gomoku/lab/parallel.hpp"
#include "gomoku/lab/self_play.hpp"

namespace gomoku::lab {

using coach::Puzzle;

namespace {

constexpr int kShortest = 2;
constexpr int kLongest = 10;
constexpr int kMostStones = 48;
const engine::Effort kQuickProof{.nodes = 30'000};

/// A move that the eye passes over makes a puzzle harder.
int surprise(const Game& game, Point answer) {
    engine::Position position(game);
    engine::Cells moves;
    engine::nearby_moves(position, moves);
    const auto sight = engine::at_first_sight(position, moves);
    const auto place = std::find_if(sight.begin(), sight.end(),
                                    [&](const auto& move) { return move.cell == engine::cell_of(answer); });
    return 40 * static_cast<int>(std::min<std::ptrdiff_t>(place - sight.begin(), 6)) +
           3 * game.board().stone_count() - 60;
}

std::optional<Puzzle> win_puzzle(const Game& game, int length, engine::Engine& engine) {
    const engine::Solution proof = engine::solve_threats(game, game.to_move(), kQuickProof);
    if (!proof.wins() || std::ssize(proof.line) != 2 * length - 1) return std::nullopt;
    // The stated length must be the shortest that a longer search knows.
    if (engine.search(game, {.nodes = 100'000, .needs_score = true}).score() !=
        engine::win_in(2 * length - 1))
        return std::nullopt;
    return Puzzle{Puzzle::Goal::Win, length,
                  coach::rating_for_length(length) + surprise(game, proof.line.front()), game};
}

/// The opponent threatens a forced win, and only a few moves stop it; the solver shows that `answer` does.
std::optional<Puzzle> defence_puzzle(const Game& game, Point answer) {
    const Colour attacker = opponent(game.to_move());
    const auto attack_after = [&](Move move, std::uint64_t nodes) {
        Game after = game;
        after.play(move);
        return engine::solve_threats(after, attacker, {.nodes = nodes});
    };
    const engine::Solution threat = attack_after(Move(), 1'000);
    if (threat.line.size() < 3 || attack_after(answer, 5'000).verdict != engine::Verdict::None)
        return std::nullopt;
    int saving = 0;
    for (const Point point : game.board().free_points()) {
        if (!attack_after(point, 10'000).wins() && ++saving > (threat.line.size() == 3 ? 2 : 4))
            return std::nullopt;
    }
    if (coach::respond(Puzzle::Goal::Defend, game, coach::right_move(Puzzle::Goal::Defend, game).value())
            .kind != coach::Response::Kind::Solved)
        return std::nullopt;
    const int length = static_cast<int>(threat.line.size() + 1) / 2;
    return Puzzle{Puzzle::Goal::Defend, length,
                  coach::rating_for_length(length) + 400 - 70 * saving + surprise(game, answer), game};
}

/// The positions of a game with their turns, the plain wins at its end included.
std::vector<std::pair<Game, Turn>> positions_of(const TrainingGame& played, engine::Engine& engine) {
    std::vector<std::pair<Game, Turn>> positions;
    Game game;
    for (std::size_t index = 0; !game.outcome() && game.board().stone_count() <= kMostStones; ++index) {
        Turn turn = index < played.turns.size() ? played.turns[index] : Turn{};
        if (turn.played == engine::kNoCell) {
            const engine::Report report = engine.search(game, {.nodes = 1'000});
            turn.played = turn.best = static_cast<std::int16_t>(engine::cell_of(report.best_move().value()));
            turn.score = static_cast<std::int16_t>(report.score());
        }
        if (turn.best != engine::kNoCell)
            positions.emplace_back(Game(game.rule(), game.board(), game.to_move()), turn);
        game.play(engine::point_of(turn.played));
    }
    return positions;
}

}  // namespace

std::vector<Puzzle> make_puzzles(int wins_per_length, int defences, int threads, std::ostream& log) {
    std::vector<Puzzle> puzzles;
    std::map<int, int> wanted{{0, defences}};  // By length; 0 for a defence.
    for (int length = kShortest; length <= kLongest; ++length) wanted[length] = wins_per_length;
    const int total = defences + wins_per_length * (kLongest - kShortest + 1);
    std::mutex mutex;
    run_jobs(200 * total, threads, [&](int index) {
        Random random(Random(static_cast<std::uint64_t>(index)).next());
        engine::Engine engine(std::size_t{1} << 20U);
        const TrainingGame played = self_play_game(engine, 1'500, random);
        if (played.rule != Rule::Freestyle || played.size != kClassicSize) return true;
        auto positions = positions_of(played, engine);
        random.shuffle(positions);
        for (const auto& [game, turn] : positions) {
            const int kind = engine::is_win(turn.score) ? (engine::plies_to_five(turn.score) + 1) / 2 : 0;
            std::unique_lock lock(mutex);
            if (engine::is_loss(turn.score) || wanted[kind] <= 0) continue;
            lock.unlock();
            const auto puzzle = kind == 0 ? defence_puzzle(game, engine::point_of(turn.best))
                                          : win_puzzle(game, kind, engine);
            lock.lock();
            if (!puzzle || wanted[kind]-- <= 0) continue;
            puzzles.push_back(*puzzle);
            if (puzzles.size() % 50 == 0) log << puzzles.size() << " of " << total << " puzzles" << std::endl;
            break;
        }
        const std::scoped_lock lock(mutex);
        return std::ssize(puzzles) < total;
    });
    std::stable_sort(puzzles.begin(), puzzles.end(),
                     [](const Puzzle& a, const Puzzle& b) { return a.rating < b.rating; });
    return puzzles;
}

}  // namespace gomoku::lab

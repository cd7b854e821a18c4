#include "gomoku/lab/puzzle_maker.hpp"

#include <algorithm>
#include <map>

#include "gomoku/coach/puzzle.hpp"
#include "gomoku/engine/engine.hpp"
#include "gomoku/lab/parallel.hpp"
#include "gomoku/lab/self_play.hpp"
#include "gomoku/os/files.hpp"

namespace gomoku::lab {

using coach::Puzzle;
using Goal = Puzzle::Goal;

namespace {

constexpr int kShortest = 2;
constexpr int kLongestWin = 10;
constexpr int kLongDefence = 6;  // Longer ones are rare, and count as this.
constexpr int kMostStones = 48;
const engine::SolverLimits kQuickProof{.nodes = 30'000};

/// A move that the eye passes over makes a puzzle harder.
int surprise(const Game& game, Point answer) {
    const std::vector<Point> order = engine::by_policy(game);
    const auto place = std::find(order.begin(), order.end(), answer);
    return 40 * static_cast<int>(std::min<std::ptrdiff_t>(place - order.begin(), 6)) +
           3 * game.board().stone_count() - 60;
}

std::optional<Puzzle> win_puzzle(const Game& game, int length, engine::Engine& engine) {
    const engine::Solution proof = engine::solve_vct(game, game.to_move(), kQuickProof);
    if (!proof.wins() || std::ssize(proof.line) != 2 * length - 1) return std::nullopt;
    // The stated length must be the shortest that a longer search knows.
    if (engine.search(game, {.nodes = 100'000, .needs_score = true}).score() !=
        engine::win_in(2 * length - 1))
        return std::nullopt;
    return Puzzle{Goal::Win, length, coach::rating_for_length(length) + surprise(game, proof.line.front()),
                  game};
}

engine::Solution attack_after(Game game, Move move, std::uint64_t nodes) {
    game.play(move);
    return engine::solve_vct(game, game.to_move(), {.nodes = nodes});
}

/// The opponent threatens a win in `length`, and only a few moves stop it; the solver shows that `answer`
/// does.
std::optional<Puzzle> defence_puzzle(const Game& game, int length, Point answer) {
    if (attack_after(game, answer, 5'000).verdict != engine::Verdict::None) return std::nullopt;
    int saving = 0;
    for (const Point point : engine::by_policy(game)) {
        if (!attack_after(game, point, 10'000).wins() && ++saving > (length == kShortest ? 2 : 4))
            return std::nullopt;
    }
    if (coach::respond(Goal::Defend, game, coach::right_move(Goal::Defend, game).value()).kind !=
        coach::Response::Kind::Solved)
        return std::nullopt;
    return Puzzle{Goal::Defend, length,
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

std::string collection_text(std::vector<Puzzle> puzzles) {
    std::stable_sort(puzzles.begin(), puzzles.end(),
                     [](const Puzzle& a, const Puzzle& b) { return a.rating < b.rating; });
    std::string text = "# Made by `gomoku-lab puzzles`: goal length rating rule size mover black white\n";
    for (const Puzzle& puzzle : puzzles) text += to_line(puzzle) + '\n';
    return text;
}

/// The puzzles so far, shared by all threads.
class Collection {
  public:
    Collection(std::filesystem::path file, const PuzzleQuota& quota) : file_(std::move(file)) {
        for (int length = kShortest; length <= kLongestWin; ++length)
            missing_[{Goal::Win, length}] = quota.wins;
        for (int length = kShortest; length <= kLongDefence; ++length)
            missing_[{Goal::Defend, length}] = quota.defences;
        if (os::is_present(file_)) puzzles_ = coach::puzzles_from(os::read_file(file_));
        for (const Puzzle& puzzle : puzzles_) --missing_[kind_of(puzzle.goal, puzzle.length)];
    }

    std::size_t size() const { return puzzles_.size(); }

    bool is_full() {
        const std::scoped_lock lock(mutex_);
        return std::none_of(missing_.begin(), missing_.end(),
                            [](const auto& kind) { return kind.second > 0; });
    }

    bool wants(Goal goal, int length) {
        const std::scoped_lock lock(mutex_);
        return missing_[kind_of(goal, length)] > 0;
    }

    void offer(const Puzzle& puzzle, std::ostream& log) {
        const std::scoped_lock lock(mutex_);
        const bool known = std::any_of(puzzles_.begin(), puzzles_.end(), [&](const Puzzle& other) {
            return other.game.board() == puzzle.game.board();
        });
        if (known || missing_[kind_of(puzzle.goal, puzzle.length)]-- <= 0) return;
        puzzles_.push_back(puzzle);
        os::write_file(file_, collection_text(puzzles_));
        log << "puzzle " << puzzles_.size() << ": " << to_line(puzzle) << std::endl;
    }

  private:
    using Kind = std::pair<Goal, int>;

    static Kind kind_of(Goal goal, int length) {
        return {goal, goal == Goal::Defend ? std::min(length, kLongDefence) : length};
    }

    std::filesystem::path file_;
    std::vector<Puzzle> puzzles_;
    std::map<Kind, int> missing_;
    std::mutex mutex_;
};

std::optional<Puzzle> wanted_puzzle(const Game& game, const Turn& turn, engine::Engine& engine,
                                    Collection& collection) {
    if (engine::is_loss(turn.score)) return std::nullopt;
    if (engine::is_win(turn.score)) {
        const int length = (engine::plies_to_five(turn.score) + 1) / 2;
        return collection.wants(Goal::Win, length) ? win_puzzle(game, length, engine) : std::nullopt;
    }
    const int length = static_cast<int>(attack_after(game, Move(), 1'000).line.size() + 1) / 2;
    return collection.wants(Goal::Defend, length) ? defence_puzzle(game, length, engine::point_of(turn.best))
                                                  : std::nullopt;
}

}  // namespace

void extend_puzzles(const std::filesystem::path& file, const PuzzleQuota& quota, int threads,
                    std::ostream& log) {
    constexpr int kMostGames = 1'000'000;
    Collection collection(file, quota);
    const std::uint64_t seed = Random(collection.size()).next();  // A resumed run plays other games.
    run_jobs(kMostGames, threads, [&](int index) {
        if (collection.is_full()) return false;
        Random random(Random(seed + static_cast<std::uint64_t>(index)).next());
        engine::Engine engine(std::size_t{1} << 20U);
        const TrainingGame played = self_play_game(engine, 1'500, random);
        if (played.rule != Rule::Freestyle || played.size != kClassicSize) return true;
        auto positions = positions_of(played, engine);
        random.shuffle(positions);
        for (const auto& [game, turn] : positions) {
            if (const auto puzzle = wanted_puzzle(game, turn, engine, collection)) {
                collection.offer(*puzzle, log);
                break;
            }
        }
        return true;
    });
}

}  // namespace gomoku::lab

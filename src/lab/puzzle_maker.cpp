#include "gomoku/lab/puzzle_maker.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "gomoku/bots/levels.hpp"
#include "gomoku/lab/puzzle_finder.hpp"
#include "gomoku/os/files.hpp"
#include "gomoku/os/parallel.hpp"

namespace gomoku::lab {

using coach::Motif;
using coach::Puzzle;

namespace {

struct Quota {
    Puzzle::Goal goal;
    Motif motif;
    /// Under each rule that has the motif.
    int count;
    /// If not given, any.
    int length = 0;
};

constexpr std::array<Quota, 22> kQuotas{{
    {Puzzle::Goal::Win, Motif::Five, 15},
    {Puzzle::Goal::Win, Motif::OpenFour, 25},
    {Puzzle::Goal::Win, Motif::DoubleFour, 15},
    {Puzzle::Goal::Win, Motif::FourThree, 130},
    {Puzzle::Goal::Win, Motif::DoubleThree, 40},
    {Puzzle::Goal::Win, Motif::Fours, 60, 4},
    {Puzzle::Goal::Win, Motif::Fours, 35, 5},
    {Puzzle::Goal::Win, Motif::Fours, 12, 6},
    {Puzzle::Goal::Win, Motif::Fours, 6, 7},
    {Puzzle::Goal::Win, Motif::Threats, 70, 4},
    {Puzzle::Goal::Win, Motif::Threats, 55, 5},
    {Puzzle::Goal::Win, Motif::Threats, 40, 6},
    {Puzzle::Goal::Win, Motif::Threats, 20, 7},
    {Puzzle::Goal::Win, Motif::Threats, 6, 8},
    {Puzzle::Goal::Win, Motif::FoulTrap, 50},
    {Puzzle::Goal::Defend, Motif::UnblockedFour, 15},
    {Puzzle::Goal::Defend, Motif::UnblockedThree, 25},
    {Puzzle::Goal::Defend, Motif::WrongEnd, 80},
    {Puzzle::Goal::Defend, Motif::FourThree, 55},
    {Puzzle::Goal::Defend, Motif::DoubleThree, 15},
    {Puzzle::Goal::Defend, Motif::Fours, 8},
    {Puzzle::Goal::Defend, Motif::CounterFour, 10},
}};

/// The same for a position however it is turned or shifted.
std::uint64_t fingerprint(const Board& board) {
    std::uint64_t sum = 0;
    for (const Point black : board.points_with(Colour::Black)) {
        for (const Point white : board.points_with(Colour::White)) {
            const Point way = black - white;
            const int squared_length = way.row * way.row + way.column * way.column;
            sum += Random(static_cast<std::uint64_t>(squared_length)).next();
        }
    }
    return sum;
}

/// By rating.
using Lines = std::set<std::pair<int, std::string>>;

void write(const Lines& puzzles, const std::filesystem::path& file) {
    std::string text =
        "# Made by `gomoku-lab puzzles`: goal length rating rule size mover black white motif\n";
    for (const auto& [rating, line] : puzzles) text += line + '\n';
    os::write_file(file, text);
}

/// The puzzles so far, shared by all threads.
class Collection {
  public:
    Collection(std::filesystem::path file, int percent) : file_(std::move(file)) {
        for (const Rule rule : coach::kPuzzleRules) {
            for (const Quota& quota : kQuotas) {
                if (quota.motif != Motif::FoulTrap || has_fouls(rule, Colour::Black))
                    missing_[{rule, quota.goal, quota.motif, quota.length}] = quota.count * percent / 100;
            }
        }
        if (!os::is_present(file_)) return;
        for (const Puzzle& puzzle : coach::puzzles_from(os::read_file(file_))) add(puzzle);
    }

    std::size_t size() const { return puzzles_.size(); }

    std::vector<Rule> open_rules() {
        const std::scoped_lock lock(mutex_);
        std::vector<Rule> rules;
        for (const auto& [kind, count] : missing_) {
            if (count > 0) rules.push_back(std::get<Rule>(kind));
        }
        return rules;
    }

    bool wants(const Puzzle& puzzle) {
        const std::scoped_lock lock(mutex_);
        return is_new_and_needed(puzzle);
    }

    void offer(const Puzzle& puzzle, std::ostream& log) {
        const std::scoped_lock lock(mutex_);
        if (!is_new_and_needed(puzzle)) return;
        add(puzzle);
        write(puzzles_, file_);
        log << "puzzle " << puzzles_.size() << ": " << to_line(puzzle) << std::endl;
    }

  private:
    using Kind = std::tuple<Rule, Puzzle::Goal, std::optional<Motif>, int>;

    static Kind kind_of(const Puzzle& puzzle) {
        const bool by_length = puzzle.goal == Puzzle::Goal::Win &&
                               (puzzle.motif == Motif::Fours || puzzle.motif == Motif::Threats);
        return {puzzle.game.rule(), puzzle.goal, puzzle.motif, by_length ? puzzle.length : 0};
    }

    bool is_new_and_needed(const Puzzle& puzzle) {
        return missing_[kind_of(puzzle)] > 0 && !known_.contains(fingerprint(puzzle.game.board()));
    }

    void add(const Puzzle& puzzle) {
        --missing_[kind_of(puzzle)];
        known_.insert(fingerprint(puzzle.game.board()));
        puzzles_.emplace(puzzle.rating, to_line(puzzle));
    }

    std::filesystem::path file_;
    Lines puzzles_;
    std::map<Kind, int> missing_;
    std::set<std::uint64_t> known_;
    std::mutex mutex_;
};

/// The positions of a game that are neither bare nor crowded.
std::vector<Game> positions_of_a_game(Rule rule, Random& random) {
    constexpr int kFewestStones = 12;
    constexpr int kMostStones = 46;
    // The first move is worth about a level.
    const int black = random.between(4, 7);
    PerColour<std::optional<bots::LevelBot>> players;
    players[Colour::Black].emplace(bots::level(black), random.next());
    players[Colour::White].emplace(bots::level(black + random.between(0, 1)), random.next());
    std::vector<Game> positions;
    for (Game game(rule); !game.outcome() && game.board().stone_count() <= kMostStones;) {
        if (game.board().stone_count() >= kFewestStones)
            positions.emplace_back(rule, game.board(), game.to_move());
        game.play(players[game.to_move()].value().choose(game, {}, {}));
    }
    return positions;
}

}  // namespace

void rate_puzzles(const std::filesystem::path& file, int threads) {
    std::vector<Puzzle> puzzles = coach::puzzles_from(os::read_file(file));
    os::run_jobs(static_cast<int>(puzzles.size()), threads, [&](int index) {
        Puzzle& puzzle = puzzles[static_cast<std::size_t>(index)];
        puzzle.rating = rating_of(puzzle);
        return true;
    });
    Lines lines;
    for (const Puzzle& puzzle : puzzles) lines.emplace(puzzle.rating, to_line(puzzle));
    write(lines, file);
}

void extend_puzzles(const std::filesystem::path& file, int percent, int most_games, int threads,
                    std::ostream& log) {
    Collection collection(file, percent);
    const std::uint64_t seed = Random(collection.size()).next();  // A resumed run plays other games.
    os::run_jobs(most_games, threads, [&](int index) {
        const std::vector<Rule> rules = collection.open_rules();
        if (rules.empty()) return false;
        Random random(Random(seed + static_cast<std::uint64_t>(index)).next());
        std::vector<Game> positions = positions_of_a_game(random.pick(rules), random);
        random.shuffle(positions);
        for (const Game& game : positions) {
            if (auto puzzle = puzzle_in(game, [&](const Puzzle& kind) { return collection.wants(kind); })) {
                puzzle->rating = rating_of(*puzzle);
                collection.offer(*puzzle, log);
                break;
            }
        }
        return true;
    });
}

}  // namespace gomoku::lab

#pragma once

// The engine's facade: all that the layers above it can see, with score.hpp.

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <string_view>
#include <vector>

#include "gomoku/engine/score.hpp"
#include "gomoku/rules/clock.hpp"
#include "gomoku/rules/game.hpp"

namespace gomoku::engine {

struct Network;
struct Tuning;

inline constexpr int kDeepest = 60;

/// When a search ends, and what it looks at. The first iteration always completes.
struct Limits {
    std::optional<Milliseconds> time{};
    /// No new iteration starts after this, which saves time on a game clock.
    std::optional<Milliseconds> soft_time{};
    std::optional<std::uint64_t> nodes{};
    int depth = kDeepest;
    /// How many of the best moves get an exact score (MultiPV).
    int lines = 1;
    int threads = 1;
    /// The only moves to consider, if any are given.
    std::vector<Point> among{};
    /// Whether a move with no alternative is searched for its score anyway.
    bool needs_score = false;
    /// Each move gets a bonus of up to this, drawn from `seed`, so that nearly equal moves take turns at
    /// being the best. Scores include it, unless they are decided.
    Score root_noise = 0;
    std::uint64_t seed = 0;

    template <class Archive>
    void serialize(Archive& archive) {
        archive(time, soft_time, nodes, depth, lines, threads, among, needs_score, root_noise, seed);
    }
};

/// The time that a player has for one move.
struct TimeBudget {
    std::optional<Milliseconds> for_move{};
    std::optional<Milliseconds> on_clock{};
    Milliseconds increment{};
    /// The move loses if it takes longer, whatever the above allow.
    std::optional<Milliseconds> deadline{};
};

/// Limits that keep within the budget, with a reserve for the answer to arrive.
Limits limits_for(const TimeBudget& budget, const Board& board);

struct Line {
    Score score = 0;
    std::vector<Point> moves;

    template <class Archive>
    void serialize(Archive& archive) {
        archive(score, moves);
    }
};

struct Report {
    /// Best first; empty if the game is over or there is no legal move.
    std::vector<Line> lines;
    int depth = 0;
    std::uint64_t nodes = 0;
    Milliseconds time{};
    /// Of the position, for `chances_of` a line's score.
    Score drawishness = -kLargestEstimate;

    Move best_move() const { return lines.empty() ? Move() : lines.front().moves.front(); }
    Score score() const { return lines.empty() ? 0 : lines.front().score; }

    template <class Archive>
    void serialize(Archive& archive) {
        archive(lines, depth, nodes, time, drawishness);
    }
};

/// Called on the searching thread after each iteration.
using ReportListener = std::function<void(const Report&)>;

/// How the network is computed. Both give the same bits.
enum class Arithmetic : std::uint8_t { Vector, Scalar };

/// The name of the best vector instructions that this machine has, such as "AVX2".
std::string_view instruction_set();

/// The search, with the transposition table that it keeps from move to move. It runs one search at a time.
class Engine {
  public:
    static constexpr std::size_t kDefaultTableBytes = std::size_t{16} << 20U;

    explicit Engine(std::size_t table_bytes = kDefaultTableBytes, Arithmetic arithmetic = Arithmetic::Vector);
    /// With other search numbers or weights, which must outlive it; for the lab.
    Engine(std::size_t table_bytes, const Network& network, const Tuning& tuning);
    Engine(const Engine&) = delete;
    Engine& operator=(const Engine&) = delete;
    ~Engine();

    /// Blocks until a limit is reached or a stop is requested. On one thread and without a time limit, the
    /// result is the same on every machine.
    Report search(const Game& game, const Limits& limits, const std::stop_token& stop = {},
                  const ReportListener& progress = {});

    void clear_table();

  private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

/// One search of `nodes` for a score and a best move, where no table is worth keeping.
Report assess(const Game& game, std::uint64_t nodes, const std::stop_token& stop = {});

/// Loads the weights and the rule's tables now, to keep that off a move's time.
void preload(Rule rule);

/// Tells the built-in weights from any others, and is the same on every system.
std::uint64_t network_id();

enum class Verdict : std::uint8_t { Win, None, Unknown };

struct Solution {
    Verdict verdict = Verdict::Unknown;
    /// For a win, both sides' moves through the five, with the longest defence that the proof holds.
    std::vector<Point> line{};
    /// For a win, the most moves that the attacker needs against any defence, the five included.
    int moves = 0;

    bool wins() const { return verdict == Verdict::Win; }
};

/// When a solver gives up.
struct SolverLimits {
    std::optional<Milliseconds> time{};
    std::optional<std::uint64_t> nodes{};
    std::stop_token stop{};
    /// A win that takes the attacker more moves than this, the five included, counts as none.
    int most_moves = kLargestSize * kLargestSize;
};

/// Whether the side to move has a VCF (victory by continuous fours), and the shortest that the limits allow.
Solution solve_vcf(const Game& game, const SolverLimits& limits);

/// Whether `attacker`, who need not be the side to move, has a VCT (victory by continuous threats): fours,
/// threes, and moves that threaten a VCF or a double three. Every defence is tried, so a win is a proof.
Solution solve_vct(const Game& game, Colour attacker, const SolverLimits& limits);

/// The VCT with the fewest moves that can be proved, against the defence that holds out longest. The limits
/// are for each of several proofs.
Solution solve_quickest(const Game& game, Colour attacker, const SolverLimits& limits);

/// Sets of moves of the side to move.
enum class Candidates : std::uint8_t {
    Legal,
    Nearby,     ///< Near the stones.
    Sensible,   ///< The five, the block or the defences where there is a threat, and otherwise those nearby.
    OpenFours,  ///< Those that make one.
};

/// The candidates in the order of the network's policy, without any search.
std::vector<Point> by_policy(const Game& game, Candidates candidates = Candidates::Legal);

/// What one side has standing on the board.
struct Tactics {
    bool four = false;
    bool open_three = false;
    /// An open three that is unbroken and lies along a row or a column.
    bool plain_open_three = false;
};

Tactics tactics_of(const Game& game, Colour owner);

/// Whether the side that has just moved has a four.
bool is_forcing(const Game& after);

}  // namespace gomoku::engine

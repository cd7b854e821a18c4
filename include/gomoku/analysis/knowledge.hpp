#pragma once

#include <unordered_map>

#include "gomoku/analysis/store.hpp"
#include "gomoku/engine/engine.hpp"
#include "gomoku/engine/prover.hpp"
#include "gomoku/rules/position_key.hpp"

namespace gomoku::analysis {

struct ForcedWin {
    /// No player sees a longer one, so a game with it is still worth playing.
    static constexpr int kMostSeen = 15;

    Colour winner;
    /// The most moves that the winner needs from the position in question, the five included.
    int moves;

    bool is_in_sight() const { return moves <= kMostSeen; }
    friend bool operator==(const ForcedWin&, const ForcedWin&) = default;
};

/// A search's opinion, for the side to move. Even a five that it sees is no proof.
struct Estimate {
    engine::Score score = 0;
    engine::Score drawishness = 0;
    int depth = 0;

    friend bool operator==(const Estimate&, const Estimate&) = default;
};

/// What is known of a position, or of a move in it.
struct Fact {
    std::optional<ForcedWin> proof{};
    std::optional<Estimate> estimate{};
    /// The proof's, if there is one.
    std::vector<Point> line{};

    bool is_won_by(Colour colour) const { return proof && proof->winner == colour; }
    friend bool operator==(const Fact&, const Fact&) = default;
};

/// What one piece of work knows, up to symmetry and the order of moves. It starts from the store, or from
/// entries that were recalled for it, and notes what it learns. It writes nothing itself.
class Knowledge {
  public:
    explicit Knowledge(std::string_view entries = {});
    /// The store must outlive it.
    explicit Knowledge(Store& store) : store_(&store) {}

    Fact of(const Game& game);
    /// As seen from `game`, so the line begins with the move.
    Fact of_move(const Game& game, Point move);
    /// Each legal move of which anything is known.
    std::vector<Fact> of_moves(const Game& game);
    Move plan(const Game& game);

    /// `is_whole` says that no move was left out that may be better.
    void learn(const Game& game, const engine::Report& report, bool is_whole);
    /// The line may be empty.
    void learn_win(const Game& game, Colour winner, const engine::WinningLine& win);
    void learn_plan(const Game& game, Point move);
    /// Proves the position from its moves, if one wins or all lose.
    void settle(const Game& game);
    /// Settles it, and then each position before it.
    void pass_up(Game game);

    /// Looks up all that a question about `game` can use, with the open lines of an unfinished proof.
    void recall_around(const Game& game);
    /// What it has taken from the store.
    const Entries& recalled() const { return recalled_; }
    /// It only ever grows.
    const Entries& learnt() const { return learnt_; }

  private:
    const Entry* find(const Game& game, const PositionKey& position, Entry::Kind kind);
    void keep(const Game& game, const PositionKey& position, Entry entry);
    std::optional<ForcedWin> stored_loss(const Game& game, const PositionKey& position);
    Fact fact_after(const Game& game, PositionKey position, Point move);
    void recall_plans(const Game& game, int& budget);

    Store* store_ = nullptr;
    std::unordered_map<std::uint64_t, Entry> entries_;
    Entries recalled_;
    Entries learnt_;
};

}  // namespace gomoku::analysis
